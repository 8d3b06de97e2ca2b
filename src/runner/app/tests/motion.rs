//! Motion holds up no key, and ends.

use super::*;
use crate::levels::OPENING;
use crate::settings::Speed;

/// Lets time pass until the model wants no more of it, and says how often it woke.
fn run_out(bench: &mut Bench) -> usize {
    let mut wakes = 0;
    while let Some(due) = bench.model.deadline() {
        bench.send(AppEvent::Time(due));
        bench.finish_builds();
        wakes += 1;
        assert!(wakes < 5_000, "it never rests");
    }
    wakes
}

#[test]
fn a_key_in_mid_motion_skips_to_where_the_board_will_be() {
    let mut bench = Bench::new(OPENING, Request::Reel);
    bench.play("e4-e3");
    bench.wait(30);
    assert_eq!(bench.model.animations().count(), 1);
    bench.keys("space");
    assert_eq!(bench.shown(), frame(OPENING, "e4-e3 space"));
    assert!(bench.model.motion.is_still());
}

#[test]
fn the_speed_stretches_a_cascade_and_still_has_no_pictures_between() {
    let wakes = [Speed::Off, Speed::Fast, Speed::Normal, Speed::Slow].map(|motion| {
        let mut bench = Bench::new(OPENING, Request::Reel);
        bench.model.settings = Settings { motion, idle_hint: false, ..bench.model.settings };
        bench.keys("e4-e3");
        let wakes = run_out(&mut bench);
        assert_eq!(bench.shown(), frame(OPENING, "e4-e3 settle"));
        wakes
    });
    assert!(wakes[0] == 1 && wakes.is_sorted_by(|a, b| a < b), "{wakes:?}");
}

#[test]
fn at_rest_it_wakes_once_for_a_hint_that_is_legal_and_touches_no_file() {
    let mut bench = Bench::new(OPENING, Request::Reel);
    bench.model.settings.idle_hint = true;
    let builds = bench.game().activity.builds;
    bench.wait(9_900);
    assert_eq!(bench.model.hint(), None);
    assert_eq!(run_out(&mut bench), 1);
    assert!(frame(OPENING, &bench.model.hint().unwrap().to_string()).contains("> moves: 26"));
    assert_eq!((bench.file.as_str(), bench.game().activity.builds), (OPENING, builds));
    assert!(bench.order.is_none());
    bench.model.settings.idle_hint = false;
    assert_eq!(bench.model.hint(), None);
}
