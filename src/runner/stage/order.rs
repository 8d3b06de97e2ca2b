//! What the runner asks of a build.

use std::hash::{BuildHasher, RandomState};

use crate::engine::board::{Size, Swap};
use crate::engine::key::{Input, Key};
use crate::engine::protocol::{APPENDED, Request, digest};
use crate::engine::state::{Position, Rules};

/// One state text and one request: a build's whole input.
pub struct Order {
    pub(super) text: Vec<u8>,
    pub(super) line: String,
    /// What messages call the text.
    pub(super) name: String,
}

/// The kind of board that a new game has.
#[derive(Clone, Copy)]
pub struct Deal {
    pub size: Size,
    pub rules: Rules,
    pub moves: u64,
}

impl Order {
    /// For a copy of `text` with `keys` appended.
    pub fn new(request: Request, name: &str, text: &[u8], keys: &str) -> Self {
        let mut text = crate::files::decode(text).map_or(text.to_vec(), String::into_bytes);
        let line = format!("{} {}", request.name(), text.len());
        if !keys.is_empty() {
            text.extend([APPENDED, keys].concat().bytes());
        }
        Self { text, line, name: name.into() }
    }

    /// Leaves these swaps out of the reel.
    pub fn without(mut self, swaps: &[Swap]) -> Self {
        for &swap in swaps {
            self.line += &format!(" {}", Input::Key(Key::Swap(swap)).name().as_str());
        }
        self
    }

    pub fn deal(Deal { size, rules, moves }: Deal, seed: Option<u64>) -> Self {
        let (width, height, seed) = (size.width(), size.height(), seed.unwrap_or_else(random));
        let mut order = Self::new(Request::New, "", &[], "");
        order.line += &format!(" {width} {height} {} {seed} {moves}", rules.name());
        order
    }

    pub(super) fn digest(&self) -> u64 {
        digest(&[&self.text, self.line.as_bytes()])
    }
}

impl Deal {
    /// More moves than anyone will make.
    pub const ENDLESS: u64 = 1_000_000_000;

    pub fn usual(rules: Rules) -> Self {
        let size = match rules {
            Rules::Classic => const { Size::new(8, 6).unwrap() },
            Rules::Saga => const { Size::new(9, 9).unwrap() },
        };
        Self { size, rules, moves: Position::DEFAULT_MOVES }
    }

    pub fn endless() -> Self {
        Self { moves: Self::ENDLESS, ..Self::usual(Rules::Saga) }
    }
}

/// `std` seeds its hash maps from the system's generator, and that is all the chance needed here.
pub(super) fn random() -> u64 {
    RandomState::new().hash_one(())
}
