//! What one square holds.

use crate::engine::kit::named;

named! {
    pub enum Colour {
        Red = "R",
        Green = "G",
        Blue = "B",
        Yellow = "Y",
        Purple = "P",
        Orange = "O",
    }
}

/// What sets a gem apart from others of its colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    Plain,
    /// Blasts its row.
    StripedAcross,
    /// Blasts its column.
    StripedDown,
    /// Blasts 3×3 and becomes [`Form::Lit`].
    Wrapped,
    /// A wrapped gem between its two blasts.
    Lit,
    /// The same, after a swap of two wrapped gems: the second blast is 5×5.
    LitWide,
    /// Matches, but neither swaps nor falls.
    Locked,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Piece {
    Empty,
    /// No cell at all: gems fall through it.
    Hole,
    Gem(Colour, Form),
    Bomb,
    Cherry,
    Chocolate,
    /// One to three layers.
    Icing(u8),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cell {
    pub piece: Piece,
    /// The piece is already scored, and vanishes when the board is next cleared.
    pub marked: bool,
    /// Zero to two layers, which stay when the piece moves.
    pub jelly: u8,
}

impl Cell {
    pub const EMPTY: Self = Self::of(Piece::Empty);

    pub const fn of(piece: Piece) -> Self {
        Self { piece, marked: false, jelly: 0 }
    }
}
