//! Before the first frame, while the stage is being set.

use super::*;
use crate::levels::OPENING;

impl Bench {
    pub fn setting_the_stage() -> Self {
        let mut bench = Self::unbuilt(OPENING, Request::Reel);
        let Show::Game(game) = &mut bench.model.show else { unreachable!() };
        game.activity.wait = crate::wait::Wait::NewStage;
        bench.model.open_title();
        bench
    }
}

#[test]
fn a_level_that_is_chosen_meanwhile_follows_the_stage_and_does_not_interrupt_it() {
    let mut bench = Bench::setting_the_stage();
    bench.control(Control::SPACE);
    bench.wait(5_000);
    assert_eq!(
        (bench.model.page, bench.cancelled),
        (Page::Card { level: GameId::Level(1) }, false)
    );
    assert_eq!(bench.file, Level::all()[0].text);
    bench.finish_build();
    assert!(bench.game().pipeline.is_blank(), "the opening is not what was asked for");
    bench.finish_builds();
    assert_eq!(bench.shown(), frame(&Level::all()[0].text, "a4"));
    bench.press(&[UNDO]);
    assert_eq!(bench.shown(), OPENING);
}

#[test]
fn a_newcomer_is_still_one_when_the_opening_comes() {
    let mut bench = Bench::setting_the_stage();
    bench.finish_builds();
    assert!(bench.model.is_newcomer());
    assert_eq!(bench.shown(), OPENING);
}

#[test]
fn keys_that_are_pressed_meanwhile_are_played_or_saved() {
    for quits in [false, true] {
        let mut bench = Bench::setting_the_stage();
        bench.model.settings.two_key_swap = true;
        bench.control(Control::ESCAPE);
        bench.keys("space up");
        if quits {
            bench.control(Control::Quit);
            bench.wait(1_000);
        } else {
            bench.finish_builds();
        }
        assert_eq!((bench.exited, frame(&bench.file, "show")), (quits, frame(OPENING, "e4-e3")));
    }
}

#[test]
fn suspending_does_interrupt_it() {
    let mut bench = Bench::setting_the_stage();
    bench.control(Control::SPACE);
    bench.wait(1_000);
    bench.control(Control::Suspend);
    assert!(bench.cancelled);
    bench.finish_build();
    assert!(bench.suspended && !bench.exited);
}

#[test]
fn the_daily_level_waits_for_it() {
    let mut bench = Bench::setting_the_stage();
    assert_eq!(bench.making, None);
    bench.finish_build();
    assert_eq!(bench.making, Some(bench.model.today));
}

#[test]
fn a_failure_ends_the_game_but_a_refusal_does_not() {
    let mut bench = Bench::setting_the_stage();
    bench.edit("no board");
    bench.finish_builds();
    assert!(bench.game().trouble.is_some() && !bench.exited);
    bench.control(Control::Daily);
    assert!(bench.making.is_some(), "no frame is coming for the daily level to wait for");
    bench.edit(OPENING);
    bench.fail_build();
    assert!(bench.exited);
    assert_eq!(bench.game().failure.as_ref().unwrap().to_string(), "out of order");
}
