//! Stone is fixed and not brittle, so a match beside it does nothing. One blast breaks it.

use crate::engine::{Board, Having, Piece, Square};

pub const fn hit(board: &mut Board, square: Square) {
    board.mark_square(square);
}

/// A broken one counts until it is cleared away.
pub const fn left(board: &Board) -> u64 {
    board.find(Having::kind_of(Piece::Stone)).len() as u64
}
