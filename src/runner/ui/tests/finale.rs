//! The finale is a show, which a key skips and `--still` turns off.

use crate::app::tests::Bench;
use crate::engine::{Event, Form, Piece};
use crate::settings::Speed;
use crate::ui::effects::Effects;
use crate::ui::scene::{self, Actor};
use crate::wire::Request;

/// `c3-d3` wins with six moves to spare, and leaves no special.
const LAST_MOVE: &str = "G B Y P O
                         B Y P O G
                         R R B R O
                         G B Y P B
                         > rules: saga
                         > refill: off
                         > goal: R 3
                         > moves: 7
                         > finale: on";

fn won(motion: Speed) -> Bench {
    let mut bench = Bench::new(LAST_MOVE, Request::Reel);
    bench.model.settings.motion = motion;
    bench.keys("c3-d3");
    bench
}

fn pass(bench: &mut Bench) {
    bench.finish_builds();
    bench.wait(10);
}

fn at_the_banner() -> Bench {
    let mut bench = won(Speed::Normal);
    for _ in 0..300 {
        pass(&mut bench);
        if Effects::of(&bench.model).banner.is_some() {
            return bench;
        }
    }
    panic!("no banner showed")
}

#[test]
fn after_the_banner_each_spare_move_stripes_a_gem_and_scores() {
    let (mut bench, mut counts) = (at_the_banner(), Vec::new());
    let striped = |it: &&Actor| !matches!(it.cell.piece, Piece::Gem(_, Form::Plain));
    while let frame = bench.model.show.reel().frame()
        && frame.step.is_some_and(|step| step.event == Event::Reward)
    {
        let (effects, hud) = (Effects::of(&bench.model), &frame.hud);
        let gems = scene::actors(&bench.model).iter().filter(striped).count() as u64;
        assert!(effects.banner.is_none() || gems == 0);
        counts.push((gems, hud.moves + effects.unspent, (hud.score - effects.unscored) / 1_000));
        pass(&mut bench);
    }
    counts.dedup();
    assert_eq!(counts, Vec::from_iter((0..=6).map(|gems| (gems, 6 - gems, 3 * gems))));
}

#[test]
fn any_key_skips_to_the_win_that_waiting_would_bring() {
    let mut patient = at_the_banner();
    (0..1_000).for_each(|_| pass(&mut patient));
    let end = patient.model.show.reel().frame();
    assert!(end.stars().is_some());
    for key in ["left", "space", "hint"] {
        let mut bench = at_the_banner();
        bench.keys(key);
        bench.finish_builds();
        assert_eq!(bench.model.show.reel().frame().text, end.text, "{key}");
        assert!(Effects::of(&bench.model).banner.is_none());
    }
}

#[test]
fn still_goes_straight_to_the_win() {
    let mut bench = won(Speed::Off);
    (0..3).for_each(|_| pass(&mut bench));
    assert!(bench.model.show.reel().frame().stars().is_some() && bench.model.motion.is_still());
}
