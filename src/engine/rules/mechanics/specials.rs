//! Striped gems, wrapped gems and bombs. `strike.rs` sets them off.

use crate::engine::kit::each_of;
use crate::engine::{Aim, Area, Board, Colour, Form, Having, Piece};

/// How a piece blasts.
#[derive(Clone, Copy)]
pub enum Special {
    Striped {
        across: bool,
    },
    Wrapped(Colour),
    /// A wrapped gem between its blasts, the second of which reaches so far.
    Lit {
        reach: usize,
    },
    Bomb,
}

impl Special {
    /// The goal that it counts towards when it fires.
    pub const fn aim(self) -> Aim {
        match self {
            Self::Striped { .. } => Aim::Striped,
            Self::Wrapped(_) | Self::Lit { .. } => Aim::Wrapped,
            Self::Bomb => Aim::Bomb,
        }
    }
}

/// How `piece` blasts, if it does.
pub const fn special(piece: Piece) -> Option<Special> {
    Some(match piece {
        Piece::Gem(_, Form::StripedAcross) => Special::Striped { across: true },
        Piece::Gem(_, Form::StripedDown) => Special::Striped { across: false },
        Piece::Gem(colour, Form::Wrapped) => Special::Wrapped(colour),
        Piece::Gem(_, Form::Lit) => Special::Lit { reach: 1 },
        Piece::Gem(_, Form::LitWide) => Special::Lit { reach: 2 },
        Piece::Bomb => Special::Bomb,
        Piece::Gem(_, Form::Plain | Form::Locked | Form::Fuse(_) | Form::NewFuse(_)) => {
            return None;
        }
        Piece::Empty | Piece::Hole => return None,
        Piece::Cherry | Piece::Chocolate | Piece::Icing(_) | Piece::Stone => return None,
    })
}

/// The wrapped gems that are between their blasts.
pub const fn lit(board: &Board) -> Area {
    let mut lit = board.find_kind(Piece::Gem(Colour::Red, Form::Lit));
    lit.add_all(board.find_kind(Piece::Gem(Colour::Red, Form::LitWide)));
    lit
}

/// What a bomb takes when it is hit. On a tie, the first in [`Colour::ALL`].
pub const fn commonest_colour(board: &Board) -> Colour {
    let (mut commonest, mut most) = (Colour::Red, 0);
    each_of!(colour, Colour::ALL, {
        let count = board.count(Having::Colour(colour));
        if count > most {
            (commonest, most) = (colour, count);
        }
    });
    commonest
}
