//! A build can always be left, and a long cascade holds nothing up.

use super::*;
use crate::levels::{Level, OPENING};
use crate::wait::Wait;

/// It comes to rest, but only after several pieces' worth of ticks.
fn long_cascade() -> String {
    let state =
        format!("{}\n", ".".repeat(9)).repeat(9) + "> rules: saga\n> colours: 3\n> seed: SEED\n";
    let ticks = |state: &String| {
        crate::engine::playback::play(state, "settle").map_or(0, |it| it.ticks_played())
    };
    (1..)
        .map(|seed| state.replace("SEED", &seed.to_string()))
        .find(|it| (700..1_200).contains(&ticks(it)))
        .unwrap()
}

#[test]
fn what_the_reel_has_shown_is_saved_on_quitting_with_no_wait_for_its_build() {
    let mut bench = Bench::new(OPENING, Request::Reel);
    bench.play("e4-e3");
    bench.keys(&format!("settle {}up", "left right ".repeat(400)));
    bench.control(Control::Quit);
    assert_eq!((bench.exited, &bench.file), (true, &frame(OPENING, "e4-e3 settle up")));
    assert!(bench.recording().contains("> input: e4-e3 settle\n"));
}

#[test]
fn quitting_gives_up_on_a_stuck_build_within_a_second_and_leaves_every_key_in_the_file() {
    let keys = format!("e4-e3 {}up", "left right ".repeat(400));
    let mut bench = Bench::new(OPENING, Request::Play);
    bench.keys(&keys);
    bench.control(Control::Quit);
    bench.wait(100);
    assert!(!bench.exited);
    bench.wait(800);
    assert_eq!((bench.exited, frame(&bench.file, "show")), (true, frame(OPENING, &keys)));
}

#[test]
fn keys_for_a_level_that_was_not_built_in_time_are_saved_with_it() {
    let mut bench = Bench::new(OPENING, Request::Reel);
    bench.control(Control::Go(Destination::Level(Level::numbered(2).unwrap().clone())));
    bench.keys("left space");
    bench.control(Control::Quit);
    bench.control(Control::Quit);
    assert!(bench.exited, "asked twice, it does not wait");
    assert_eq!(frame(&bench.file, "show"), frame(&Level::numbered(2).unwrap().text, "left space"));
}

#[test]
fn undo_of_a_swap_from_the_reel_cancels_its_build_at_once() {
    let mut bench = Bench::new(OPENING, Request::Reel);
    bench.keys("e4-e3");
    bench.control(UNDO);
    assert_eq!((bench.cancelled, bench.file.as_str()), (true, OPENING));
    bench.finish_builds();
    bench.press(&[REDO]);
    bench.play("settle");
    assert_eq!(bench.shown(), frame(OPENING, "e4-e3 settle"));
}

#[test]
fn leaving_a_stuck_build_cancels_it_and_the_way_back_has_its_keys() {
    for (away, back) in [(UNDO, REDO), (Control::Go(Destination::Onward), UNDO)] {
        let mut bench = Bench::new(OPENING, Request::Play);
        bench.keys("e4-e3 left");
        bench.control(away.clone());
        bench.wait(100);
        assert!(!bench.cancelled);
        bench.wait(800);
        assert!(bench.cancelled);
        bench.finish_builds();
        assert_eq!(bench.shown() == OPENING, away == UNDO);
        bench.press(&[back]);
        bench.play("settle");
        assert_eq!(bench.shown(), frame(OPENING, "e4-e3 left settle"));
    }
}

#[test]
fn suspending_cancels_the_build_and_it_is_made_again_afterwards() {
    let mut bench = Bench::new(OPENING, Request::Play);
    bench.keys("left up");
    bench.control(Control::Suspend);
    assert!(bench.cancelled && !bench.suspended);
    bench.finish_build();
    assert!(bench.suspended && bench.order.is_none());
    bench.wait(0);
    bench.finish_builds();
    assert_eq!(bench.shown(), frame(OPENING, "left up"));
}

#[test]
fn a_wait_is_spoken_of_after_half_a_second_and_only_if_a_key_waits() {
    for (request, shown) in [(Request::Play, Some(Wait::OtherGame)), (Request::Reel, None)] {
        let mut bench = Bench::new(OPENING, request);
        bench.keys("left");
        bench.send(AppEvent::Waiting(Wait::OtherGame));
        bench.wait(499);
        assert_eq!(bench.model.long_wait(), None);
        bench.wait(1);
        assert_eq!(bench.model.long_wait().map(|it| it.0), shown);
        assert_eq!(bench.model.deadline().is_some(), shown.is_some(), "the spinner must turn");
    }
}

#[test]
fn a_long_cascade_comes_in_pieces_while_the_pointer_moves_and_ends_where_it_would_whole() {
    let state = long_cascade();
    for request in BOTH_WAYS {
        let mut bench = Bench::new(&state, request);
        bench.keys("space");
        bench.finish_build();
        bench.keys("left left");
        bench.wait(500);
        bench.finish_build();
        let reel = bench.model.show.reel();
        let pointer =
            (reel.pointer.cursor.to_string(), reel.pointer.selection.unwrap().to_string());
        assert_eq!(
            (pointer.0.as_str(), pointer.1.as_str(), reel.frame().is_moving()),
            ("c5", "e5", true)
        );
        assert_eq!(bench.model.long_wait().unwrap().0, Wait::LongCascade);
        let end = frame(&state, "space left left");
        assert_eq!(frame(&bench.file, "show"), end, "the file has lost a key");
        bench.finish_builds();
        assert_eq!([bench.shown(), bench.file], [end.clone(), end]);
    }
}

#[test]
fn a_file_that_was_left_in_a_long_cascade_opens_on_its_first_piece() {
    let state = long_cascade() + "> input: a1 space hint\n";
    let mut bench = Bench::launched(&state, Request::Reel);
    assert!(bench.model.show.reel().frame().is_moving());
    bench.finish_builds();
    let (shown, hint) =
        (bench.model.show.reel().frame().text_with(bench.model.show.reel().pointer), "> hint: ");
    let without_hint =
        String::from_iter(shown.split_inclusive('\n').filter(|line| !line.starts_with(hint)));
    assert!(shown.contains(hint));
    assert_eq!(without_hint, frame(&long_cascade(), "a1 space"));
}

#[test]
fn a_click_in_a_long_cascade_holds_up_no_key() {
    let mut bench = Bench::new(&long_cascade(), Request::Reel);
    let corner = crate::engine::Square { column: 0, row: 0 };
    bench.keys("settle");
    bench.control(Control::Mouse(Gesture::Press(corner)));
    bench.control(Control::Mouse(Gesture::Release(Some(corner))));
    bench.keys("right");
    assert!(bench.file.ends_with("a1 space right\n"), "{}", bench.file);
}

#[test]
fn a_level_that_was_not_built_in_time_is_the_one_that_restarts() {
    let level = &Level::numbered(2).unwrap().text;
    let mut bench = Bench::new(OPENING, Request::Reel);
    bench.control(Control::Go(Destination::Level(Level::numbered(2).unwrap().clone())));
    bench.keys("left space");
    bench.control(Control::Go(Destination::Restart));
    bench.wait(800);
    bench.finish_builds();
    assert_eq!(bench.shown(), frame(level, "show"));
}

#[test]
fn undo_takes_back_the_swap_though_a_hint_is_on_its_way() {
    let mut bench = Bench::new(OPENING, Request::Reel);
    bench.keys("e4-e3 settle");
    bench.finish_builds();
    bench.keys("hint");
    bench.control(UNDO);
    bench.wait(800);
    bench.finish_builds();
    assert!(bench.shown().contains("> moves: 27"));
}

#[test]
fn a_game_whose_build_fails_can_be_left() {
    let mut bench = Bench::new(OPENING, Request::Play);
    bench.keys("left");
    bench.fail_build();
    bench.control(Control::Go(Destination::Level(Level::numbered(2).unwrap().clone())));
    bench.fail_build();
    bench.finish_builds();
    assert_eq!(bench.shown(), frame(&Level::numbered(2).unwrap().text, "show"));
}

#[test]
fn a_win_that_the_first_build_plays_counts_once() {
    let level = &Level::numbered(1).unwrap().text;
    let mut bench = Bench::new(&format!("{level}> input: a4-b4 d3-d4 e3-e4 settle"), Request::Reel);
    bench.keys("left");
    assert_eq!(bench.wins, 1);
}

#[test]
fn a_win_is_earned_though_its_game_was_left_before_a_build_had_played_it() {
    let elsewhere = Destination::Level(Level::numbered(2).unwrap().clone());
    for (request, away) in BOTH_WAYS.into_iter().zip([Destination::Restart, elsewhere]) {
        for relaunch in [false, true] {
            let mut bench = Bench::new(level(1), request);
            bench.keys(FIRST_SOLUTION);
            bench.control(Control::Go(away.clone()));
            bench.wait(800);
            if relaunch {
                bench = bench.relaunched();
            }
            assert_eq!(bench.wins, 0);
            bench.finish_builds();
            assert_eq!((bench.wins, bench.stars(GameId::Level(1))), (1, Some(3)));
            assert!(bench.shown().contains("> score: 0\n"));
        }
    }
}

#[test]
fn a_win_in_the_file_is_earned_though_the_game_is_left_in_its_first_build() {
    let mut bench =
        Bench::unbuilt(&format!("{}> input: {FIRST_SOLUTION}\n", level(1)), Request::Reel);
    bench.control(Control::Go(Destination::Level(Level::numbered(2).unwrap().clone())));
    bench.wait(800);
    bench.finish_builds();
    assert_eq!(bench.stars(GameId::Level(1)), Some(3));
}
