//! `play FILE`.

use super::*;

fn trying(text: &str, request: Request) -> Bench {
    let mut bench = Bench::new(text, request);
    let Show::Game(game) = &mut bench.model.show else { unreachable!() };
    game.tried_file = Some(TriedFile { name: "mine".into(), text: text.into() });
    bench
}

#[test]
fn a_win_counts_for_a_saga_level_only_if_it_is_that_level_unchanged() {
    let level = &Level::all()[0].text;
    for (text, counts) in [
        (level.clone(), true),
        (level.replace('\n', " // mine\r\n"), true),
        (level.replace("moves: 19", "moves: 99"), false),
        (level.replace("moves: 19", "moves: 99").replace("> id: saga-01\n", ""), false),
        (level.replace("saga-01", "saga-02"), false),
        (level.replace("> solution: a4-b4 d3-d4 e3-e4", "> input: a4-b4\n> claim: 60"), false),
    ] {
        let mut bench = trying(&text, Request::Reel);
        bench.play(FIRST_SOLUTION);
        assert!(bench.model.show.reel().frame().stars().is_some(), "{text}");
        assert_eq!(bench.stars(GameId::Level(1)).is_some(), counts, "{text}");
        assert_eq!(bench.wins, usize::from(counts), "{text}");
    }
}

#[test]
fn a_win_of_a_file_that_is_on_the_map_earns_its_stars() {
    let mut bench = trying(TINY, Request::Reel);
    bench.set_own_levels(&[("mine.txt", TINY)]);
    bench.edit(TINY);
    bench.play("b2-b1 settle");
    assert!(bench.stars(bench.model.catalog.places().pop().unwrap().1.level().unwrap().id) > None);
}

#[test]
fn going_on_and_retrying_start_the_last_save_again() {
    let saved = format!("{TINY}> id: saga-01\n> moves: 7");
    for request in BOTH_WAYS {
        for again in
            [Control::SPACE, Control::Go(Destination::Onward), Control::Go(Destination::Restart)]
        {
            let mut bench = trying(TINY, request);
            bench.edit(&saved);
            bench.play("b2-b1 settle");
            assert_eq!(bench.model.heading(), ("Your level".into(), "mine".into()));
            bench.press(&[again]);
            assert_eq!((bench.model.page, bench.shown()), (Page::Board, frame(&saved, "show")));
        }
    }
}

#[test]
fn a_level_of_the_map_leads_on_as_usual_until_the_next_save() {
    let mut bench = trying(TINY, Request::Reel);
    bench.press(&[Control::Levels, Control::SPACE, Control::SPACE]);
    bench.play(FIRST_SOLUTION);
    assert_eq!((bench.model.way_on().0, bench.wins), ("next level", 1));
    bench.edit(TINY);
    bench.finish_builds();
    assert_eq!((bench.model.page, bench.shown()), (Page::Board, frame(TINY, "show")));
}
