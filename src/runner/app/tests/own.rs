//! The user's own levels.

use super::*;
use crate::engine::Direction;
use crate::levels::{EPISODE, OPENING, Stop};

const NEXT_PAGE: Control = Control::Leaf(Direction::Right);

/// The place of the first.
fn first() -> usize {
    Level::episodes().count() * EPISODE + 1
}

fn playing_the_first_of(files: &[(&str, &str)]) -> Bench {
    let mut bench = Bench::new(OPENING, Request::Reel);
    bench.set_own_levels(files);
    bench.press(&[Control::Levels, Control::Choose(first()), Control::SPACE, Control::SPACE]);
    bench
}

fn stars_at(bench: &Bench, place: usize) -> Option<u64> {
    bench.stars(bench.model.catalog.at(place)?.id)
}

#[test]
fn a_level_with_no_id_earns_stars_and_leads_past_a_refused_file_to_the_next_and_then_the_map() {
    let second = format!("{TINY}> moves: 5");
    let mut bench =
        playing_the_first_of(&[("one.txt", TINY), ("bad.txt", "> gaol: R"), ("two.txt", &second)]);
    assert_eq!(bench.model.heading(), ("Your level".into(), "one".into()));
    bench.play("b2-b1 settle");
    assert!(stars_at(&bench, first()).is_some() && stars_at(&bench, first() + 2).is_none());
    bench.press(&[Control::SPACE, Control::SPACE]);
    assert_eq!(bench.model.heading().1, "two");
    bench.play("b2-b1 settle");
    bench.press(&[Control::SPACE]);
    assert_eq!(bench.model.page, Page::Map { chosen: first() + 2 });
    assert_eq!(bench.wins, 2);
}

#[test]
fn a_copy_of_a_saga_level_earns_its_own_stars_and_not_that_levels() {
    let text = &Level::all()[0].text;
    for copy in [text.clone(), text.replace("> id: saga-01\n", "")] {
        let mut bench = playing_the_first_of(&[("copy.txt", &copy)]);
        bench.play(FIRST_SOLUTION);
        assert!(stars_at(&bench, first()).is_some());
        assert_eq!(bench.stars(GameId::Level(1)), None);

        let mut reopened = Bench::new(&bench.file, Request::Reel);
        reopened.play("settle");
        assert!(reopened.model.progress.is_empty(), "its saved game passes for the saga's");
    }
}

#[test]
fn a_level_that_is_made_easier_in_the_state_file_earns_nothing() {
    let mut bench = playing_the_first_of(&[("hard.txt", &TINY.replace("R 3", "R 99"))]);
    bench.edit(&bench.file.replace("R 99", "R 3"));
    bench.play("b2-b1 settle");
    assert!(bench.model.show.reel().frame().stars().is_some() && bench.model.progress.is_empty());
}

#[test]
fn a_refused_file_or_an_empty_folder_starts_nothing() {
    for files in [&[("bad.txt", "R G")][..], &[]] {
        let bench = playing_the_first_of(files);
        assert_eq!((bench.model.page, &*bench.file), (Page::Map { chosen: first() }, OPENING));
        let stop = bench.model.catalog.places().pop().unwrap().1;
        assert_eq!(matches!(stop, Stop::Vacant), files.is_empty());
    }
}

#[test]
fn the_map_stays_on_its_level_as_files_come_and_go() {
    let other = format!("{TINY}> moves: 5");
    let mut bench = playing_the_first_of(&[("b.txt", TINY)]);
    bench.press(&[Control::Levels]);
    bench.set_own_levels(&[("a.txt", &other), ("pack/b.txt", TINY)]);
    assert_eq!(bench.model.page, Page::Map { chosen: first() + EPISODE });
    bench.set_own_levels(&[]);
    assert_eq!(bench.model.page, Page::Map { chosen: first() });
    bench.press(&[NEXT_PAGE, NEXT_PAGE]);
    assert_eq!(bench.model.page, Page::Map { chosen: EPISODE + 1 });
}
