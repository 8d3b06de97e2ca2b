//! How long each frame stays on screen. Falling obeys the equations of motion.

use super::board::Size;
use super::kit::{each, min};
use super::state::{Event, Step};

/// In cells per second squared.
const GRAVITY: u64 = 140;

/// The milliseconds that a gem takes to fall `cells` from rest: `s = ½gt²`, so `t = √(2s/g)`.
const fn fall_time(cells: usize) -> u64 {
    (2 * cells as u64 * 1_000_000 / GRAVITY).isqrt()
}

/// The milliseconds that the first, second, … cell of a fall takes, as the compiler solved them.
static FALLS: [u64; Size::MAX] = {
    let mut falls = [0; _];
    each!(cell, 0..falls.len(), {
        falls[cell] = fall_time(cell + 1) - fall_time(cell);
    });
    falls
};

/// The milliseconds for which a frame stays before `event`, after `fallen` ticks of falling.
pub const fn before(event: Event, fallen: usize) -> u64 {
    match event {
        Event::Swap | Event::Combine => 0,
        Event::Fall => FALLS[min(fallen, Size::MAX - 1)],
        Event::Slide => 40,
        Event::Mark | Event::Collect => 80,
        Event::Clear | Event::SecondBlast => 200,
        Event::Convey | Event::Burn => 150,
        Event::Spread | Event::Reward | Event::Volley => 300,
        Event::Shuffle => 700,
    }
}

/// The milliseconds for which pieces are seen on their way in a step, after `fallen` ticks of
/// falling. A fall or a slide that is shown as motion needs no wait before it.
pub const fn during(step: &Step, fallen: usize) -> u64 {
    match step.event {
        Event::Swap | Event::Combine => 110,
        Event::Convey => 380,
        // The finale stripes its gems one after another.
        Event::Reward => min(110 * step.made.len(), 1_600) as u64,
        Event::Fall | Event::Slide => before(step.event, fallen),
        Event::Mark | Event::Collect | Event::Clear | Event::SecondBlast => 0,
        Event::Spread | Event::Shuffle | Event::Volley | Event::Burn => 0,
    }
}

/// A step in which a special fired stays this much longer, for its blast to be seen.
pub const BLAST: u64 = 180;

/// The finale's first step waits this long, behind a banner.
pub const BANNER: u64 = 900;
