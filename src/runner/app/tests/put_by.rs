//! Each mode keeps its game, and no stray key spoils one.

use super::page::{MenuItem, Question};
use super::*;
use crate::engine::Mode;
use crate::save::Help;

impl Bench {
    fn choose(&mut self, item: MenuItem) {
        self.press(&[Control::Menu, Control::Choose(item.index())]);
    }
}

#[test]
fn each_mode_offers_the_game_that_was_left_even_after_a_long_one_and_a_launch() {
    let mut bench = Bench::dealt(Mode::Counted);
    bench.swap(2);
    bench.play("settle");
    let classic = bench.shown();
    bench.press(&[Control::Levels, Control::Choose(9), Control::SPACE, Control::SPACE]);
    bench.swap(1);
    bench.play("settle");
    let ninth = bench.shown();
    // A try that is given up for one that wins is not put by.
    bench.press(&[Control::Go(Destination::Level(Level::all()[0].clone()))]);
    bench.swap(1);
    bench.press(&[Control::Go(Destination::Restart)]);
    bench.play(FIRST_SOLUTION);
    bench.edit(&format!("{SMALL}> rules: saga\n> mode: endless\n"));
    let mut ahead = bench.file.clone();
    for _ in 0..205 {
        let swap = swaps_of(&ahead)[0].to_string();
        bench.keys(&swap);
        ahead = frame(&ahead, &swap);
    }
    bench.finish_builds();
    bench.press(&[Control::Go(Destination::Restart)]);

    bench = bench.relaunched();
    bench.finish_builds();
    assert!(bench.model.put_by(GameId::Level(1)).is_none());
    bench.choose(MenuItem::Saga);
    assert_eq!(bench.model.page, Page::Map { chosen: 9 });
    bench.press(&[Control::SPACE]);
    assert_eq!(bench.model.page, Page::Question(Question::GoOn(GameId::Level(9))));
    bench.press(&[Control::SPACE]);
    assert_eq!([&bench.shown(), &bench.file], [&ninth; 2]);
    bench.choose(MenuItem::Dealt(Mode::Counted));
    bench.press(&[Control::SPACE]);
    assert_eq!((bench.shown(), bench.record().help), (classic, Help::None));
    bench.swap(28);
    assert!(bench.stored.best(GameId::Dealt(Mode::Counted)).is_some());
    bench.press(&[Control::ESCAPE]);
    bench.choose(MenuItem::Dealt(Mode::Counted));
    assert!(bench.shown().contains("> moves: 30"), "a finished game was offered");
}

#[test]
fn a_new_game_takes_the_place_of_the_old_with_its_first_swap_unless_it_does_not_count() {
    for (key, is_replaced) in [("left", false), ("auto", false), ("", true)] {
        let mut bench = Bench::dealt(Mode::Counted);
        bench.swap(1);
        let old = bench.record().opening.clone();
        bench.choose(MenuItem::Dealt(Mode::Counted));
        bench.press(&[Control::ONWARD]);
        if key.is_empty() {
            _ = bench.swap(1)
        } else {
            bench.play(key)
        }
        let offered = bench.model.put_by(GameId::Dealt(Mode::Counted)).unwrap();
        assert_eq!(offered.opening != old, is_replaced, "{key}");
    }
}

#[test]
fn watching_touches_nothing_and_leads_back_to_the_game() {
    let ways_back: [fn(&mut Bench); 3] = [
        |bench| bench.press(&[Control::ESCAPE, Control::SPACE]),
        |bench| bench.edit(&format!("{}\n", bench.file)),
        |bench| {
            bench.control(Control::Quit);
            *bench = bench.relaunched();
        },
    ];
    for way_back in ways_back {
        let mut bench = Bench::new(level(1), Request::Reel);
        bench.play("a4-b4 settle");
        let on_disk = |bench: &Bench| (bench.file.clone(), serde_json::json!(bench.history));
        bench.choose(MenuItem::Watch);
        let before = on_disk(&bench);
        while bench.model.show.reel().frame().position.score < 1_000 {
            bench.wait(400);
            bench.finish_builds();
        }
        bench.swap(1);
        bench.press(&[UNDO, Control::ONWARD]);
        bench.swap(1);
        assert!(on_disk(&bench) == before && bench.stored.is_empty());
        way_back(&mut bench);
        bench.finish_builds();
        assert_eq!(bench.shown(), frame(level(1), "a4-b4 settle"));
        bench.play("d3-d4 e3-e4");
        assert!(!bench.stored.best(GameId::Level(1)).unwrap().helped);
    }
}

#[test]
fn the_bot_and_a_new_game_ask_first_and_only_y_says_yes() {
    for (key, question) in
        [(Control::Bot, Question::HandToBot), (Control::ONWARD, Question::NewGame)]
    {
        let mut bench = Bench::new(level(1), Request::Reel);
        bench.play("a4-b4 settle");
        let before = bench.shown();
        for no in [key.clone(), Control::SPACE, Control::ESCAPE] {
            bench.press(std::slice::from_ref(&key));
            assert_eq!(bench.model.page, Page::Question(question));
            bench.press(&[no]);
            bench.wait(5_000);
            assert_eq!((bench.model.page, &bench.shown()), (Page::Board, &before));
        }
        bench.press(&[key, Control::YES]);
        bench.wait(5_000);
        assert!(bench.shown() != before && bench.model.unearned().is_some());
    }
}

#[test]
fn nothing_is_asked_where_nothing_is_lost_or_keys_are_literal() {
    let usual = Settings::default();
    let (plain, strict) = (Settings { plain: true, ..usual }, Settings { strict: true, ..usual });
    for (state, settings) in [(SMALL, usual), (level(1), plain), (level(1), strict)] {
        for key in [Control::Bot, Control::ONWARD] {
            let mut bench = Bench::new(state, Request::Reel);
            bench.model.settings = settings;
            bench.swap(1);
            bench.press(&[key]);
            assert_eq!(bench.model.page, Page::Board);
        }
    }
}

#[test]
fn n_on_a_typed_board_offers_the_game_that_its_deal_would_replace() {
    let mut bench = Bench::dealt(Mode::Counted);
    bench.swap(1);
    bench.edit(crate::levels::OPENING);
    bench.press(&[Control::ONWARD]);
    assert_eq!(bench.model.page, Page::Question(Question::GoOn(GameId::Dealt(Mode::Counted))));
}
