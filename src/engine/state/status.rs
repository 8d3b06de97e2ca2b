//! How a game stands.

use super::{DuelResult, Event};
use crate::engine::kit::{Part, Text, display, put};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// With what the next tick does.
    Moving(Event),
    /// At rest, with a swap to make.
    Settled,
    Over(Ending),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Won {
        stars: u64,
    },
    FuseRanOut,
    OutOfMoves,
    NoLegalSwap,
    /// No legal swap, and the shuffles that were tried gave none.
    NoShuffle,
    /// However a duel comes to its end, the points decide it.
    Duel(DuelResult),
}

impl Ending {
    pub const ALL: &[Self] = &[
        Self::Won { stars: 1 },
        Self::Won { stars: 2 },
        Self::Won { stars: 3 },
        Self::FuseRanOut,
        Self::OutOfMoves,
        Self::NoLegalSwap,
        Self::NoShuffle,
        Self::Duel(DuelResult::Won),
        Self::Duel(DuelResult::Lost),
        Self::Duel(DuelResult::Drawn),
    ];

    /// Its place in [`Ending::ALL`].
    pub const fn index(self) -> usize {
        match self {
            Self::Won { stars } => stars as usize - 1,
            Self::FuseRanOut => 3,
            Self::OutOfMoves => 4,
            Self::NoLegalSwap => 5,
            Self::NoShuffle => 6,
            Self::Duel(result) => 7 + result as usize,
        }
    }

    /// `None` unless a level is won.
    pub const fn stars(self) -> Option<u64> {
        if let Self::Won { stars } = self { Some(stars) } else { None }
    }
}

impl Part<Ending> {
    pub const fn put<const N: usize>(self, out: &mut Text<N>) {
        match self.0 {
            Ending::Won { stars: 1 } => put!(out, "won, 1 star"),
            Ending::Won { stars } => put!(out, "won, ", stars, " stars"),
            Ending::FuseRanOut => put!(out, "a fuse ran out"),
            Ending::OutOfMoves => put!(out, "out of moves"),
            Ending::NoLegalSwap => put!(out, "no legal swap"),
            Ending::NoShuffle => put!(out, "no legal swap, and no shuffle gives one"),
            Ending::Duel(result) => put!(out, result.name()),
        }
    }
}

display!(Ending; 64);
