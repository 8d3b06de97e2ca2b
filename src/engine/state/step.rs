//! What one swap or one tick did. The rules fill it in as they work, so that a trace or an
//! animation never has to find out again.

use super::{Blasts, Credits};
use crate::engine::kit::named;
use crate::engine::{Area, Size, Square, Swap};

named! {
    /// The kind of a step. The first two are swaps, and the others ticks.
    pub enum Event {
        Swap = "swap",
        /// A swap of two pieces that need no match.
        Combine = "combine",
        Fall = "fall",
        Clear = "clear",
        Mark = "mark",
        Collect = "collect",
        Slide = "slide",
        SecondBlast = "blast",
        /// The finale fires every special.
        Volley = "volley",
        /// A won level's spare moves become points.
        Reward = "reward",
        /// The belts advance.
        Convey = "convey",
        /// Chocolate takes a gem.
        Spread = "spread",
        /// The fuses burn down, and a wave brings new ones.
        Burn = "burn",
        Shuffle = "shuffle",
    }
}

/// Pieces move first, and the other squares are those of the board after that.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    pub event: Event,
    /// Where pieces landed that came from the square above: nearly all moves, kept as a set.
    pub fell: Area,
    /// Every other move.
    pub moved: Paths,
    /// The specials that went off.
    pub fired: Area,
    /// What was matched, blasted, collected, burnt down or cleared away.
    pub hit: Area,
    /// New pieces: specials, whatever drops in, chocolate.
    pub made: Area,
    pub blasts: Blasts,
    pub credits: Credits,
    /// A bit for each column whose cannon dropped its piece.
    pub shots: u64,
    pub points: u64,
    /// The spare moves that a reward paid for.
    pub spare_moves: u64,
    /// The round of matches since the swap. The classic rules count none.
    pub round: u64,
}

impl Step {
    /// For the rules to fill in. It is all zeroes, which is quicker to make than to copy.
    pub const BLANK: Self = Self {
        event: Event::Swap,
        fell: Area::NONE,
        moved: Paths::NONE,
        fired: Area::NONE,
        hit: Area::NONE,
        made: Area::NONE,
        blasts: Blasts::NONE,
        credits: Credits::NONE,
        shots: 0,
        points: 0,
        spare_moves: 0,
        round: 0,
    };
}

/// Where pieces came from and where they went. There is room for every piece to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Paths {
    /// The column and the row of each end. The compiler checks a flat array of bytes in one go,
    /// and any other an element at a time.
    pub(crate) ends: [u8; 4 * Size::MAX * Size::MAX],
    pub(crate) len: usize,
}

impl Paths {
    pub const NONE: Self = Self { ends: [0; _], len: 0 };

    pub const fn add(&mut self, from: Square, to: Square) {
        let at = 4 * self.len;
        (self.ends[at], self.ends[at + 1]) = (from.column as u8, from.row as u8);
        (self.ends[at + 2], self.ends[at + 3]) = (to.column as u8, to.row as u8);
        self.len += 1;
    }

    /// The path with this number. It is a move one way, though it has a swap's two ends.
    pub const fn get(&self, index: usize) -> Swap {
        Swap { from: self.end(2 * index), to: self.end(2 * index + 1) }
    }

    const fn end(&self, index: usize) -> Square {
        Square { column: self.ends[2 * index] as usize, row: self.ends[2 * index + 1] as usize }
    }

    pub fn iter(&self) -> impl Iterator<Item = Swap> {
        (0..self.len).map(|index| self.get(index))
    }
}
