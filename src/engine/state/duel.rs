//! What a duel adds to a position, and what its rival tells of a choice.

use crate::engine::Swap;
use crate::engine::kit::named;

named! {
    /// Who plays the other side: the compiler at one of four strengths, or a second person.
    pub enum Rival {
        O0 = "O0",
        O1 = "O1",
        O2 = "O2",
        O3 = "O3",
        Friend = "friend",
    }
}

impl Rival {
    /// [`Rival::named`] for a lower-case word, with or without the dash that the screen gives it.
    pub const fn spelt(name: &[u8]) -> Option<Self> {
        match name {
            [b'o', digit] | [b'-', b'o', digit] => Self::named(&[b'O', *digit]),
            name => Self::named(name),
        }
    }
}

named! {
    pub enum Side {
        You = "you",
        Rival = "rival",
    }
}

named! {
    /// For the side that is `you`.
    pub enum DuelResult {
        Won = "won",
        Lost = "lost",
        Drawn = "drawn",
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Duel {
    pub rival: Rival,
    /// The rival's points.
    pub against: u64,
    /// The side that is to swap, or whose cascade is under way.
    pub turn: Side,
    /// The swap under way was not free, so the turn passes once the board is at rest.
    pub turn_due: bool,
}

impl Duel {
    /// As a duel starts, and as it stays in any other mode.
    pub const START: Self = Self { rival: Rival::O1, against: 0, turn: Side::You, turn_due: false };

    pub const fn is_compilers_turn(&self) -> bool {
        matches!(self.turn, Side::Rival) && !matches!(self.rival, Rival::Friend)
    }
}

/// A swap that the rival weighed, and the points that it expects to gain on the other side by it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Candidate {
    pub swap: Swap,
    pub worth: i64,
}

/// What came of the rival's search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Choice {
    pub swap: Swap,
    /// The best that it weighed, from the best down.
    pub candidates: [Option<Candidate>; Choice::LISTED],
    /// How many positions it reached.
    pub positions: u64,
}

impl Choice {
    pub const LISTED: usize = 5;
}
