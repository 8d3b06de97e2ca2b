//! Reads the compiler's pane and the panel. Nothing else in the benchmark knows how they look.

use std::time::Duration;

use crate::engine::board::Square;
use crate::engine::key::Pointer;
use crate::mirror::Effect;

/// A screen with a board on it and the pane open, too small for the count of moves to be in dots.
#[derive(Clone, Copy)]
pub struct Sight {
    pub effect: Effect,
    /// No tick is to come, though the last may still be being drawn.
    pub settled: bool,
    /// A key or a tick is waiting for its frame.
    pub waiting: bool,
    pub builds: u64,
    pub last_build: Duration,
    pub keys_from_reel: u64,
}

impl Sight {
    pub fn of(screen: &vt100::Screen) -> Option<Self> {
        let text = Vec::from_iter(screen.rows(0, screen.size().1)).join("\n");
        let word_after = |label: &str| {
            let rest = text.split_once(label)?.1.trim_start_matches(' ');
            rest.split(|it: char| !it.is_ascii_alphanumeric()).next()
        };
        let number_after = |label| word_after(label)?.parse::<u64>().ok();
        let square_after = |label| Square::named(word_after(label)?.as_bytes());

        let pointer =
            Pointer { cursor: square_after("cursor ")?, selection: square_after(", holds ") };
        Some(Self {
            effect: Effect { pointer, moves: number_after("Moves ")? },
            settled: word_after("board  ")? == "settled",
            waiting: text.contains("building"),
            builds: number_after("builds ")?,
            last_build: Duration::from_millis(number_after("build  ")?),
            keys_from_reel: number_after("keys from reel ")?,
        })
    }
}
