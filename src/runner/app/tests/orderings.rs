//! Things that happen at awkward moments.

use super::*;
use crate::levels::{Level, OPENING};

#[test]
fn a_key_is_shown_and_saved_before_its_build_ends() {
    let mut bench = Bench::new(OPENING, Request::Reel);
    assert!(bench.order.is_none() && bench.model.deadline().is_none(), "at rest, nothing runs");
    bench.keys("space up space");
    assert_eq!(bench.shown(), frame(OPENING, "e4-e3"));
    assert_eq!(bench.file, format!("{OPENING}> input: space up space\n"));
    bench.finish_builds();
    assert_eq!([bench.shown(), bench.file], [(); 2].map(|()| frame(OPENING, "e4-e3")));
}

#[test]
fn under_strict_each_key_waits_for_a_build_of_its_own() {
    let mut bench = Bench::new(OPENING, Request::Play);
    bench.keys("left up");
    for keys in ["show", "left"] {
        assert_eq!(bench.shown(), frame(OPENING, keys));
        bench.finish_build();
    }
    assert_eq!(bench.shown(), frame(OPENING, "left up"));
}

#[test]
fn an_edit_that_lands_during_a_build_wins_over_its_frame_and_over_what_waited() {
    for request in BOTH_WAYS {
        let mut bench = Bench::launched(OPENING, request);
        bench.keys("hint");
        bench.control(Control::Go(Destination::Level(Level::numbered(3).unwrap().clone())));
        bench.keys("left");
        bench.edit(SMALL);
        // The build ends by itself before it can be cancelled.
        assert!(std::mem::take(&mut bench.cancelled));
        bench.finish_build();
        assert_eq!(bench.shown(), OPENING, "the overtaken build was shown");
        bench.finish_builds();
        assert_eq!((bench.shown(), bench.file.as_str()), (frame(SMALL, "show"), SMALL));
    }
}

#[test]
fn an_edit_that_is_heard_of_late_is_not_overwritten_meanwhile() {
    let mut bench = Bench::new(OPENING, Request::Reel);
    bench.keys("left");
    let news = bench.save_unheard(SMALL);
    bench.finish_build();
    bench.keys("up");
    bench.send(news);
    bench.finish_builds();
    assert_eq!((bench.shown(), bench.file.as_str()), (frame(SMALL, "show"), SMALL));
    bench.keys("up");
    assert_eq!(frame(&bench.file, "show"), frame(SMALL, "up"));
}

#[test]
fn a_refused_edit_takes_no_keys_and_undo_leads_back_to_the_game() {
    let mut bench = Bench::new(OPENING, Request::Reel);
    bench.edit("a typo");
    bench.finish_builds();
    bench.keys("left");
    assert!(bench.game().trouble.as_ref().unwrap().contains("game.txt:1:1"));
    assert_eq!((bench.shown().as_str(), bench.file.as_str()), (OPENING, "a typo"));
    bench.control(UNDO);
    bench.finish_builds();
    assert_eq!((bench.file.as_str(), &bench.game().trouble), (OPENING, &None));
}

#[test]
fn after_a_failed_build_nothing_moves_and_nothing_is_lost_until_one_succeeds() {
    let mut bench = Bench::new(OPENING, Request::Reel);
    bench.keys("e4-e3");
    bench.fail_build();
    bench.wait(10_000);
    assert!(bench.order.is_none(), "a failed build is tried again unasked");
    assert!(bench.game().trouble.as_ref().unwrap().contains("out of order"));
    bench.keys("left");
    bench.fail_build();
    assert_eq!(bench.shown(), frame(OPENING, "e4-e3"), "the reel went on");
    assert_eq!(bench.file, format!("{OPENING}> input: e4-e3 left\n"));
    bench.keys("left");
    bench.finish_builds();
    assert_eq!((bench.shown(), &bench.game().trouble), (frame(OPENING, "e4-e3 left left"), &None));
}

#[test]
fn a_key_that_comes_during_a_failing_retry_is_worth_another() {
    let mut bench = Bench::new(OPENING, Request::Reel);
    bench.keys("left");
    bench.fail_build();
    bench.keys("left up");
    bench.fail_build();
    bench.finish_builds();
    assert_eq!(bench.shown(), frame(OPENING, "left left up"));
}

#[test]
fn undo_in_mid_cascade_takes_back_that_swap_and_redo_gives_it_again() {
    for request in BOTH_WAYS {
        let mut bench = Bench::new(OPENING, request);
        bench.keys("space up space");
        bench.wait(200);
        bench.control(UNDO);
        bench.keys("left");
        bench.finish_builds();
        assert_eq!([bench.shown(), bench.file.clone()], [(); 2].map(|()| frame(OPENING, "left")));
        bench.press(&[REDO]);
        bench.play("settle");
        assert_eq!(bench.shown(), frame(OPENING, "e4-e3 settle"));
        bench.control(REDO);
        assert_eq!(bench.game().message, Some(Message::Nowhere(HistoryStep::Redo)));
    }
}

#[test]
fn quitting_with_keys_on_their_way_builds_them_and_takes_no_more() {
    for request in BOTH_WAYS {
        let mut bench = Bench::launched(OPENING, request);
        bench.keys("left auto settle up");
        bench.control(Control::Quit);
        bench.keys("down");
        assert!(!bench.exited);
        bench.finish_builds();
        let recording = bench.recording();
        let swap = recording.split("> input: ").nth(1).unwrap().split(' ').next().unwrap();
        assert_eq!(
            (bench.exited, bench.file),
            (true, frame(OPENING, &format!("{swap} settle up")))
        );
    }
}

#[test]
fn a_cascade_keeps_its_pace_and_waits_while_paused_or_covered() {
    let mut bench = Bench::new(OPENING, Request::Reel);
    bench.play("e4-e3");
    bench.wait(199);
    assert_eq!(bench.shown(), frame(OPENING, "e4-e3"));
    for (stop, go) in [(Control::Pause, Control::Pause), (Control::Help, Control::ESCAPE)] {
        bench.control(stop);
        bench.wait(1_000);
        assert_eq!(bench.shown(), frame(OPENING, "e4-e3"));
        bench.control(go);
    }
    bench.wait(0);
    assert_eq!(bench.shown(), frame(OPENING, "e4-e3 tick"));
}

#[test]
fn a_level_is_won_once_whatever_its_tip_says_and_leads_on() {
    let level = &Level::numbered(1).unwrap().text.replace("Swap two", "Trade two");
    let mut bench = Bench::new(level, Request::Reel);
    bench.keys("a4-b4 d3-d4 e3-e4 settle left");
    bench.finish_builds();
    assert_eq!((bench.wins, bench.model.progress.best(GameId::Level(1)).unwrap().stars), (1, 3));
    bench.control(Control::Go(Destination::Onward));
    bench.finish_builds();
    assert_eq!(bench.file, Level::numbered(2).unwrap().text);
}
