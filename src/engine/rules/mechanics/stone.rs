//! Stone is fixed and not brittle, so a match beside it does nothing. One blast breaks it.

use crate::engine::{Aim, Board, Piece, Position, Square, Step};

pub const fn hit(board: &mut Board, square: Square) {
    board.mark_square(square);
}

/// Credits the broken stones to their goal, as they are about to be cleared away.
pub const fn credit(position: &Position, step: &mut Step) {
    let mut stones = position.board.find_kind(Piece::Stone);
    while let Some(square) = stones.pop() {
        if position.board.cell(square).marked {
            step.credits.add(Aim::Stones, square);
        }
    }
}

/// A broken one counts until it is cleared away.
pub const fn left(board: &Board) -> u64 {
    board.find_kind(Piece::Stone).len() as u64
}
