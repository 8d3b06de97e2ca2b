//! The rules are saved while a game is on.

use super::*;

const EDITED: AppEvent = AppEvent::RulesSaved { are_edited: true };
const RESTORED: AppEvent = AppEvent::RulesSaved { are_edited: false };

#[test]
fn nothing_that_was_baked_ahead_is_shown_afterwards() {
    let mut bench = Bench::new(level(1), Request::Reel);
    let before = bench.model.show.reel().frame().clone();
    bench.send(EDITED);
    bench.keys("a4-b4");
    assert_eq!(bench.model.show.reel().frame(), &before);
    bench.finish_builds();
    assert_eq!(bench.shown(), frame(level(1), "a4-b4"));
}

#[test]
fn a_game_that_went_on_under_edited_rules_earns_nothing_even_when_they_are_put_back() {
    for swaps_meanwhile in [true, false] {
        let mut bench = Bench::new(level(1), Request::Reel);
        bench.send(EDITED);
        bench.finish_builds();
        assert_eq!(bench.model.unearned(), Some(Unearned::EditedRules));
        if swaps_meanwhile {
            bench.play("a4-b4 settle");
        }
        bench.send(RESTORED);
        bench.finish_builds();
        bench.play(if swaps_meanwhile { "d3-d4 e3-e4 settle" } else { FIRST_SOLUTION });
        assert!(bench.model.show.reel().frame().stars().is_some());
        assert_eq!(bench.stars(GameId::Level(1)).is_none(), swaps_meanwhile);
    }
}

#[test]
fn keys_pressed_under_rules_that_do_not_compile_are_played_when_they_are_mended() {
    let mut bench = Bench::new(level(1), Request::Reel);
    bench.play("a4-b4 settle");
    bench.send(EDITED);
    bench.fail_build();
    bench.keys("d3-d4");
    bench.fail_build();
    assert!(bench.game().trouble.is_some() && !bench.exited);
    bench.send(RESTORED);
    bench.finish_builds();
    assert_eq!(bench.game().trouble, None);
    assert_eq!(bench.shown(), frame(level(1), "a4-b4 d3-d4"));
}

#[test]
fn edited_rules_that_disagree_with_what_was_baked_ahead_play_on_without_it() {
    let mut bench = Bench::new(level(1), Request::Reel);
    bench.send(EDITED);
    bench.finish_builds();
    bench.keys("a4-b4");
    bench.end_build(|_| {
        Err(Rejection { kind: AnswerKind::Mismatch, message: "differs".into() }.into())
    });
    bench.finish_builds();
    assert_eq!((bench.shown(), bench.exited), (frame(level(1), "a4-b4"), false));
    assert_eq!(bench.record().swaps(), 1);
    assert!(!bench.game().pipeline.has_baked(Input::Key(Key::Tick)));
    bench.send(RESTORED);
    bench.finish_builds();
    assert!(bench.game().pipeline.has_baked(Input::Key(Key::Tick)));
}

#[test]
fn a_level_that_edited_rules_call_won_at_its_opening_earns_nothing() {
    let mut bench = Bench::new(crate::levels::OPENING, Request::Play);
    bench.send(EDITED);
    bench.finish_builds();
    bench.edit(level(1));
    bench.end_build(|order| {
        let mut answer = answer(order);
        let mut won = answer.cascade[0].clone();
        won.status = crate::engine::Status::Over(crate::engine::Ending::Won { stars: 3 });
        answer.cascade = [won].into();
        Ok(answer)
    });
    assert!(bench.record().is_over());
    assert_eq!(bench.wins, 0);
}

#[test]
fn edited_rules_verify_no_card() {
    let mut bench = Bench::new(level(1), Request::Reel);
    bench.send(EDITED);
    bench.press(&[Control::Paste("mcs1-pv58cnjw3xp1svkpbjdjfg0w".into())]);
    assert!(bench.handed_over.is_empty() && matches!(bench.model.pasted, Some((_, Some(Err(_))))));
}
