//! Stone is fixed and not brittle, so a match beside it does nothing. One blast breaks it.

use crate::engine::{Board, Piece, Square};

pub const fn hit(board: &mut Board, square: Square) {
    board.mark_square(square);
}

/// A broken one counts until it is cleared away.
pub const fn left(board: &Board) -> u64 {
    board.find_kind(Piece::Stone).len() as u64
}
