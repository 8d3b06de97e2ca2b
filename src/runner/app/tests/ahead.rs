//! What is baked before it is asked for, and what that baking gives way to. No build ends unless a
//! test says so: whatever shows without one was baked ahead.

use super::*;
use crate::levels::OPENING;
use crate::save::Help;
use crate::wire::order::Ahead;

const RESTART: Control = Control::Go(Destination::Restart);

impl Bench {
    /// Lets the next thing that is due happen, and says whether a frame had to be waited for.
    fn go_on(&mut self) -> bool {
        self.send(AppEvent::Time(self.model.deadline().unwrap()));
        !self.game().is_current()
    }

    fn is_baking(&self, ahead: Ahead) -> bool {
        self.order.as_ref().is_some_and(|order| order.ahead == ahead)
    }
}

#[test]
fn the_first_reel_of_a_level_begins_every_swap() {
    let state = level(30);
    for swap in swaps_of(state).into_iter().map(Swap::reversed) {
        let mut bench = Bench::launched(state, Request::Reel);
        bench.keys(&swap.to_string());
        assert_eq!(bench.shown(), frame(state, &swap.to_string()));
    }
}

#[test]
fn undo_redo_and_restart_show_at_once_and_so_does_the_swap_after_them() {
    let (mut bench, mut frames) = (Bench::new(level(30), Request::Reel), Vec::new());
    for _ in 0..3 {
        frames.push(frame(&bench.shown(), &swaps_of(&bench.shown())[0].from.to_string()));
        bench.play(&format!("{} settle", swaps_of(&bench.shown())[0]));
    }
    for (control, expected) in [(UNDO, 2), (UNDO, 1), (REDO, 2), (UNDO, 1)] {
        bench.control(control);
        assert_eq!([&bench.shown(), &bench.file], [&frames[expected]; 2]);
    }
    let other = swaps_of(&frames[1]).pop().unwrap().to_string();
    bench.keys(&other);
    assert_eq!(bench.shown(), frame(&frames[1], &other));
    bench.finish_builds();
    bench.control(RESTART);
    assert_eq!((bench.shown(), bench.file.as_str()), (frame(level(30), "show"), level(30)));
    assert!(bench.game().is_current() && bench.record().opening == level(30));
}

#[test]
fn undo_does_not_wait_for_the_cascade_that_it_takes_back() {
    let (mut bench, swap) = (Bench::launched(OPENING, Request::Reel), swaps_of(OPENING)[0]);
    bench.keys(&swap.to_string());
    bench.control(UNDO);
    assert_eq!(bench.shown(), frame(OPENING, &swap.from.to_string()));
    assert!(bench.recording().contains("> input: settle"));
    bench.finish_builds();
    bench.press(&[REDO]);
    assert_eq!(bench.shown(), frame(OPENING, &swap.to_string()));
}

#[test]
fn the_turns_of_an_earlier_launch_are_baked_before_they_are_asked_for() {
    let mut earlier = Bench::new(OPENING, Request::Reel);
    earlier.play("e4-e3 settle");
    let mut bench = earlier.relaunched();
    bench.finish_builds();
    bench.control(UNDO);
    bench.keys("e4-e3");
    assert_eq!(bench.shown(), frame(OPENING, "e4-e3"));
}

#[test]
fn a_game_that_began_with_keys_is_not_played_again_in_case_of_a_restart() {
    let mut bench = Bench::launched(&format!("{SMALL}> input: b2-b1 settle\n"), Request::Reel);
    while let Some(Order { subject: Subject::Text { text, .. }, .. }) = &bench.order {
        assert!(!text.contains("> input:"));
        bench.finish_build();
    }
    bench.press(&[UNDO, RESTART]);
    assert_eq!(bench.shown(), frame(SMALL, "b2-b1 settle"));
}

#[test]
fn the_game_that_a_result_leads_to_is_baked_while_it_shows() {
    let mut bench = Bench::new(level(1), Request::Reel);
    bench.play(FIRST_SOLUTION);
    bench.control(Control::Go(Destination::Onward));
    assert_eq!((bench.shown(), bench.file.as_str()), (frame(level(2), "show"), level(2)));

    let mut bench = Bench::new(&format!("{SMALL}> moves: 1\n"), Request::Reel);
    bench.play("b2-b1 settle");
    bench.press(&[Control::ONWARD]);
    assert!(bench.shown().contains("> moves: 30") && bench.file == bench.shown());
    assert_eq!(bench.record().opening, bench.file);
}

#[test]
fn a_baked_hint_is_the_one_that_a_build_gives_and_counts_only_once_it_is_asked_for() {
    for (key, help) in [("hint", Help::Some), ("auto", Help::Bot)] {
        let (mut bench, mut strict) = BOTH_WAYS.map(|it| Bench::new(SMALL, it)).into();
        assert_eq!(bench.record().help, Help::None);
        bench.keys(key);
        strict.play(key);
        assert_eq!((bench.shown(), bench.record().help), (strict.shown(), help));
    }
    let mut bench = Bench::new(SMALL, Request::Reel);
    bench.keys("hint b2-b1");
    assert_eq!(bench.shown(), frame(SMALL, "b2-b1"), "a hint hides the swaps of its board");
}

#[test]
fn the_bot_never_waits_and_has_no_swap_baked_but_its_own() {
    let mut bench = Bench::new(level(1), Request::Reel);
    bench.control(Control::Bot);
    bench.control(Control::YES);
    while bench.model.show.reel().frame().stars().is_none() {
        assert!(!bench.go_on(), "it waited after\n{}", bench.shown());
        if let Some(order) = bench.order.as_ref().filter(|_| bench.game().player == Player::Bot) {
            assert!(order.ahead == Ahead::Hint || order.request == Request::Play);
            bench.finish_build();
        }
    }
}

#[test]
fn baking_ahead_gives_way_to_a_key_unless_it_is_baking_that_keys_frame() {
    let mut bench = Bench::launched(OPENING, Request::Reel);
    assert!(bench.is_baking(Ahead::Hint));
    bench.keys("left hint");
    assert!(!bench.cancelled);
    bench.finish_build();
    assert!(bench.shown().contains("> hint: "));

    let mut bench = Bench::launched(OPENING, Request::Reel);
    let swap = swaps_of(OPENING)[0];
    bench.keys(&swap.to_string());
    assert!(bench.cancelled, "it went on baking for the board that was left");
    bench.finish_build();
    bench.keys("settle");
    assert!(!bench.cancelled && !bench.game().is_current());
    bench.keys("hint");
    bench.finish_build();
    assert_eq!(bench.shown(), frame(OPENING, &format!("{swap} settle")));

    let mut bench = Bench::new(OPENING, Request::Reel);
    bench.keys("e4-e3 settle hint");
    bench.finish_build();
    bench.finish_build();
    assert!(bench.shown().contains("> hint: "), "the hint waited behind another build");
}

#[test]
fn the_next_build_checks_the_keys_that_were_looked_up_and_a_wrong_frame_ends_the_game() {
    let mut bench = Bench::new(OPENING, Request::Reel);
    bench.keys("left");
    let checked = bench.order.as_ref().unwrap().looked_up.as_ref().unwrap();
    assert_eq!((&checked.text, &checked.shown), (&bench.file, &frame(OPENING, "left")));
    bench.finish_build();
    assert!(bench.order.is_none() && bench.file == frame(OPENING, "left"));

    let mut bench = Bench::unbuilt(OPENING, Request::Reel);
    bench.end_build(|order| {
        let mut answer = answer(order);
        let other = answer.baked[0].1.clone();
        answer.baked.iter_mut().for_each(|baked| baked.1 = other.clone());
        Ok(answer)
    });
    let swap = swaps_of(OPENING)[0];
    bench.keys(&swap.to_string());
    assert_ne!(bench.shown(), frame(OPENING, &swap.to_string()));
    bench.finish_builds();
    let failure = bench.game().failure.as_ref().unwrap().to_string();
    assert!(bench.exited && failure.contains(&frame(OPENING, &swap.to_string())), "{failure}");
    assert_eq!(bench.file, format!("{OPENING}> input: {swap}\n"));
}

#[test]
fn a_cascade_that_is_baked_to_its_end_starts_no_build_before_that() {
    let mut bench = Bench::new(OPENING, Request::Reel);
    bench.play("e4-e3");
    while bench.model.show.reel().frame().is_moving() {
        assert!(bench.order.is_none() && !bench.go_on());
    }
    bench.finish_build();
    assert!(bench.order.is_none() && bench.file == frame(OPENING, "e4-e3 settle"));
}

#[test]
fn a_cascade_without_end_is_baked_only_so_far_ahead() {
    let state = ("R ".repeat(12) + "\n").repeat(12) + "> rules: saga\n> colours: 3\n";
    let mut bench = Bench::new(&state, Request::Reel);
    assert!((300..400).contains(&bench.game().activity.frames));
    for _ in 0..400 {
        bench.keys("tick");
        assert!(bench.game().is_current());
        bench.finish_builds();
    }
    assert_eq!(bench.shown(), frame(&state, &"tick ".repeat(400)));
}

#[test]
fn a_reel_is_as_short_as_its_frames_are_dear() {
    let state = ("@ ".repeat(26) + "\n").repeat(26) + "> rules: saga\n";
    let subject = Subject::Text { name: String::new(), text: state };
    let first = answer(&Order::new(Request::Reel, subject, &[Input::Key(Key::Show)]));
    assert_eq!((first.frames_baked(), first.legal.unwrap().len()), (2, 2 * 25 * 26));
}

#[test]
fn after_a_failed_prefetch_not_even_an_undo_shows_a_baked_frame() {
    let mut bench = Bench::new(OPENING, Request::Reel);
    bench.play("e4-e3");
    bench.play("settle");
    let last = bench.shown();
    bench.keys("left");
    bench.fail_build();
    for _ in 0..2 {
        bench.control(UNDO);
        bench.wait(1_000);
        while bench.order.is_some() {
            bench.fail_build();
        }
        assert_eq!(bench.shown(), frame(&last, "left"));
    }
}

#[test]
fn a_prefetch_that_fails_before_any_key_leaves_a_typed_file_as_it_is() {
    let mut bench = Bench::launched(SMALL, Request::Reel);
    bench.fail_build();
    assert!(bench.game().trouble.is_some() && bench.order.is_none() && bench.file == SMALL);
    bench.play("left");
    assert_eq!((bench.shown(), &bench.game().trouble), (frame(SMALL, "left"), &None));
}

#[test]
fn strict_bakes_nothing_ahead_and_shows_nothing_twice() {
    let mut bench = Bench::launched(OPENING, Request::Play);
    assert!(bench.order.is_none());
    bench.play("e4-e3 settle");
    bench.control(UNDO);
    assert_eq!(bench.shown(), frame(OPENING, "e4-e3 settle"));
    bench.finish_builds();
    assert_eq!((bench.shown().as_str(), bench.game().activity.builds), (OPENING, 4));
}
