//! How long each frame stays on screen. Falling obeys the equations of motion.

use crate::engine::rules::Event;

/// In cells per second squared.
const GRAVITY: u64 = 140;

/// The milliseconds that a gem takes to fall `cells` from rest: `s = ½gt²`, so `t = √(2s/g)`.
const fn fall_time(cells: u64) -> u64 {
    (2 * cells * 1_000_000 / GRAVITY).isqrt()
}

/// How long a frame stays before the tick that follows `fallen` ticks of falling.
pub const fn before_fall(fallen: usize) -> u64 {
    fall_time(fallen as u64 + 1) - fall_time(fallen as u64)
}

/// How long a frame stays before `event`. `None` for a fall, which depends on the ticks before it.
pub const fn before(event: Event) -> Option<u64> {
    match event {
        Event::Fall => None,
        Event::Slide => Some(40),
        Event::Mark | Event::Collect => Some(80),
        Event::Clear | Event::SecondBlast => Some(200),
        Event::Spread | Event::Reward => Some(300),
        Event::Shuffle => Some(700),
    }
}
