//! Each kind of step is drawn as its own kind of motion.

use crate::app::tests::Bench;
use crate::engine::{Colour, Form, Piece};
use crate::ui::effects::{Effects, Light};
use crate::ui::scene::{self, Actor};
use crate::wire::Request;

/// `c2-c3` lines up three reds, with `SPECIAL` among them.
const BOARD: &str = "G B Y G B
                     B Y R B Y
                     SPECIAL R G Y G
                     Y G B G B
                     G B Y B Y
                     > rules: saga
                     > goal: R 9";

fn after(special: &str, swap: &str, milliseconds: u64) -> Bench {
    let mut bench = Bench::new(&BOARD.replace("SPECIAL", special), Request::Reel);
    bench.keys(swap);
    bench.finish_builds();
    (0..milliseconds / 5).for_each(|_| bench.wait(5));
    bench
}

/// How far down each piece of the middle column is, where it is not in the middle of a cell.
fn astray(bench: &Bench) -> Vec<f32> {
    let astray = |it: &Actor| it.at.0 == 2.5 && it.at.1.fract() != 0.5;
    scene::actors(&bench.model).into_iter().filter(astray).map(|it| it.at.1).collect()
}

fn lights(special: &str, swap: &str) -> Vec<Light> {
    Effects::of(&after(special, swap, 300).model).lights
}

#[test]
fn swapped_gems_slide_and_refused_ones_come_back() {
    assert!(astray(&after("R", "c2-c3", 30)).iter().all(|y| (1.5..2.5).contains(y)));
    assert_eq!(astray(&after("R", "c2-c3", 30)).len(), 2);
    assert_eq!(astray(&after("R", "c4-c5", 100)).len(), 2);
    assert_eq!(astray(&after("R", "c4-c5", 300)).len(), 0);
}

#[test]
fn a_match_pops_its_points_float_and_its_gems_are_counted_as_they_arrive() {
    let popping = after("R", "c2-c3", 290);
    let shrunk = scene::actors(&popping.model).into_iter().filter(|it| it.size < 0.5);
    assert_eq!(
        Vec::from_iter(shrunk.map(|it| it.cell.piece)),
        [Piece::Gem(Colour::Red, Form::Plain); 3]
    );
    let [early, late] = [popping, after("R", "c2-c3", 820)].map(|it| Effects::of(&it.model));
    assert!(early.labels[0].1 == "+60" && late.labels[0].0.1 < early.labels[0].0.1);
    assert_eq!((early.uncounted[0], late.uncounted[0]), (3, 1));
    assert!(early.lights.is_empty() && early.praise.is_none(), "a plain three is a small thing");
}

#[test]
fn a_fall_is_seen_between_cells() {
    let top = |time| astray(&after("R", "c2-c3", time)).into_iter().fold(0.0, f32::max);
    assert!(0.0 < top(330) && top(330) < top(400), "{} {}", top(330), top(400));
}

#[test]
fn each_special_has_its_own_blast() {
    let [across, down, wrapped] = ["R-", "R!", "R+"].map(|it| lights(it, "c2-c3").remove(0));
    assert_eq!(across.line, ((0.0, 2.5), (5.0, 2.5)));
    assert_eq!(down.line, ((0.5, 0.0), (0.5, 5.0)));
    assert!(wrapped.line.0 == wrapped.line.1 && wrapped.radius > 1.0);
    let rays = lights("@", "a3-a4").into_iter().filter(|it| it.line.0 != it.line.1);
    assert_eq!(rays.count(), BOARD.matches('Y').count());
}
