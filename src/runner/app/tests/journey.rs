//! Pages, results and what counts.

use super::*;
use crate::engine::Direction;
use crate::levels::{Level, OPENING};
use crate::save::Contest;

const FIRST_SOLUTION: &str = "a4-b4 d3-d4 e3-e4 settle";

fn on_level(number: usize) -> Bench {
    Bench::new(Level::numbered(number).unwrap().text, Request::Reel)
}

/// Presses each key and lets it be built.
fn play(bench: &mut Bench, keys: &str) {
    for key in keys.split(' ') {
        bench.keys(key);
        bench.finish_builds();
    }
}

fn solution(number: usize) -> String {
    let lines = Level::numbered(number).unwrap().text.lines();
    String::from_iter(lines.filter_map(|it| it.strip_prefix("> solution:"))).trim().to_owned()
        + " settle"
}

#[test]
fn the_map_opens_on_the_level_being_played_and_enter_goes_on_with_it() {
    let mut bench = on_level(9);
    play(&mut bench, solution(9).split(' ').next().unwrap());
    let before = bench.shown();
    bench.control(Control::Levels);
    assert_eq!(bench.model.page, Page::Map { chosen: 9 });
    bench.control(Control::SPACE);
    bench.finish_builds();
    assert_eq!((bench.model.page, bench.shown()), (Page::Board, before));
}

#[test]
fn the_arrows_reach_every_level_of_the_map() {
    let mut reached = vec![1];
    for index in 0..Level::all().len() {
        let beside =
            Direction::ALL.iter().filter_map(|&way| page::beside_on_map(reached[index], way));
        let new = Vec::from_iter(beside.map(|it| it.number).filter(|it| !reached.contains(it)));
        reached.extend(new);
        reached.dedup();
    }
    assert_eq!(page::beside_on_map(5, Direction::Right).unwrap().number, 6);
    assert_eq!(page::beside_on_map(6, Direction::Left).unwrap().number, 7);
    assert!(Level::all().iter().all(|level| reached.contains(&level.number)));
}

#[test]
fn a_win_leads_through_its_result_to_the_next_levels_card_and_a_hasty_space_skips_neither() {
    let mut bench = on_level(1);
    play(&mut bench, FIRST_SOLUTION);
    bench.control(Control::SPACE);
    assert!(
        matches!(bench.model.page, Page::Result(it) if it.new_best && it.since == bench.model.now)
    );
    bench.control(Control::SPACE);
    bench.finish_builds();
    assert_eq!(bench.model.page, Page::Card { level: 2, until: None });
    bench.control(Control::SPACE);
    assert_eq!(bench.shown(), frame(Level::numbered(2).unwrap().text, "show"));
}

#[test]
fn after_a_loss_both_space_and_n_retry() {
    let level =
        Level::numbered(1).unwrap().text.replace("moves: 19", "moves: 1").replace("1500", "99000");
    for control in [Control::SPACE, Control::Go(Destination::Onward)] {
        let mut bench = Bench::new(&level, Request::Reel);
        play(&mut bench, "a4-b4 settle");
        bench.wait(1_000);
        bench.control(control);
        bench.finish_builds();
        assert_eq!((bench.model.page, bench.shown()), (Page::Board, frame(&level, "show")));
    }
}

#[test]
fn the_last_level_leads_back_to_one_that_is_not_won() {
    let last = Level::all().len();
    let mut bench = on_level(last);
    play(&mut bench, &solution(last));
    assert_eq!(bench.model.onward(), Destination::Level(1));
}

#[test]
fn the_bots_win_is_not_the_players_and_a_hinted_one_is_marked() {
    let best = |keys: &str| {
        let mut bench = on_level(1);
        play(&mut bench, keys);
        assert!(bench.model.show.reel().frame().stars().is_some(), "{keys}");
        bench.model.progress.best(Contest::Level(1)).map(|best| best.helped)
    };
    assert_eq!(best(FIRST_SOLUTION), Some(false));
    assert_eq!(best(&format!("hint {FIRST_SOLUTION}")), Some(true));
    assert_eq!(best(&format!("{}settle", "auto ".repeat(12))), None);
}

#[test]
fn space_and_an_arrow_swap_unless_keys_are_literal() {
    let after = |settings: Settings, keys: &str| {
        let mut bench = Bench::new(OPENING, Request::Reel);
        bench.model.settings = settings;
        bench.wait(0);
        play(&mut bench, keys);
        bench.shown()
    };
    let usual = Settings::default();
    assert_eq!(after(usual, "space up"), frame(OPENING, "e4-e3"));
    assert_eq!(after(usual, "a1 space right down"), frame(OPENING, "a2"), "refused, it lets go");
    let three = Settings { two_key_swap: false, ..usual };
    assert_eq!(after(three, "space up up space"), frame(OPENING, "e2 space"));
    for literal in [Settings { plain: true, ..usual }, Settings { strict: true, ..usual }] {
        assert_eq!(after(literal, "space up up space"), frame(OPENING, "space up up space"));
    }
}
