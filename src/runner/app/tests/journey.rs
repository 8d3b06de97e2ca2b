//! Pages, results and what counts.

use super::*;
use crate::engine::Direction;
use crate::levels::OPENING;
use crate::save::{Best, Win};

fn on_level(number: usize) -> Bench {
    Bench::new(level(number), Request::Reel)
}

#[test]
fn the_map_opens_on_the_level_being_played_and_enter_goes_on_with_it() {
    let mut bench = on_level(9);
    bench.play(solution(9).split(' ').next().unwrap());
    let before = bench.shown();
    bench.control(Control::Levels);
    assert_eq!(bench.model.page, Page::Map { chosen: 9 });
    bench.control(Control::SPACE);
    bench.finish_builds();
    assert_eq!((bench.model.page, bench.shown()), (Page::Board, before));
}

#[test]
fn the_arrows_reach_every_stop_of_the_map() {
    let mut bench = on_level(1);
    bench.set_own_levels(&[[("a.txt", TINY); 17].as_slice(), &[("pack/b.txt", ""); 7]].concat());
    let mut beside = |chosen: usize, way: Direction| {
        bench.model.page = Page::Map { chosen };
        bench.control(Control::Key(Input::Key(Key::Arrow(way))));
        let Page::Map { chosen } = bench.model.page else { panic!("{:?}", bench.model.page) };
        chosen
    };
    assert_eq!([beside(5, Direction::Right), beside(6, Direction::Left)], [6, 7]);
    let mut reached = vec![1];
    for index in 0..Level::all().len() + 24 {
        for place in Vec::from_iter(Direction::ALL.iter().map(|&way| beside(reached[index], way))) {
            reached.extend(Some(place).filter(|place| !reached.contains(place)));
        }
    }
    reached.sort();
    assert!(bench.model.catalog.places().iter().map(|it| it.0).eq(reached));
}

#[test]
fn a_win_leads_through_its_result_to_the_next_levels_card_and_a_hasty_space_skips_neither() {
    let mut bench = on_level(1);
    bench.play(FIRST_SOLUTION);
    bench.control(Control::SPACE);
    assert!(
        matches!(bench.model.page, Page::Result(it) if it.new_best && it.since == bench.model.now)
    );
    bench.control(Control::SPACE);
    bench.finish_builds();
    assert_eq!(bench.model.page, Page::Card { level: GameId::Level(2) });
    bench.control(Control::SPACE);
    assert_eq!(bench.shown(), frame(&Level::numbered(2).unwrap().text, "show"));
}

#[test]
fn after_a_loss_both_space_and_n_retry() {
    let level = Level::numbered(1)
        .unwrap()
        .text
        .replace("moves: 19", "moves: 1")
        .replace("score 1500", "score 99000");
    for control in [Control::SPACE, Control::Go(Destination::Onward)] {
        let mut bench = Bench::new(&level, Request::Reel);
        bench.play("a4-b4 settle");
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
    bench.play(&solution(last));
    assert_eq!(bench.model.way_on().1, Control::Go(Destination::Level(Level::all()[0].clone())));
    assert!(!bench.model.is_saga_over());
}

#[test]
fn the_saga_is_over_with_the_win_that_leaves_no_level_whichever_that_is() {
    let with_wins = |bench: &mut Bench, from: usize| {
        for level in &Level::all()[from - 1..] {
            let best = Best { stars: 1, ..Best::default() };
            bench.model.progress.enter(&Win { id: level.id, best });
        }
    };
    for (won_from, is_over) in [(3, false), (2, true), (1, false)] {
        let mut bench = on_level(1);
        with_wins(&mut bench, won_from);
        bench.play(FIRST_SOLUTION);
        assert_eq!(bench.model.is_saga_over(), is_over, "{won_from}");
        assert_eq!(bench.model.way_on().0, if is_over { "endless play" } else { "next level" });
    }
}

#[test]
fn the_bots_win_is_not_the_players_and_a_hinted_one_is_marked() {
    let best = |keys: &str| {
        let mut bench = on_level(1);
        bench.play(keys);
        assert!(bench.model.show.reel().frame().stars().is_some(), "{keys}");
        bench.model.progress.best(GameId::Level(1)).map(|best| best.helped)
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
        bench.play(keys);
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
