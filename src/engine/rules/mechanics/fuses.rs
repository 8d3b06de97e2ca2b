//! A fuse burns down by one after each move, and ends the game at 0.

use crate::engine::{Board, Form, Piece, Position, Step};

/// Burns those that were on the board before the swap, and lights those that came since.
pub const fn burn(position: &mut Position, step: &mut Step) -> bool {
    position.fuses_due = false;
    let board = &mut position.board;
    step.hit = board.find_kind(Piece::FUSE);
    step.hit.add_all(board.find_kind(Piece::NEW_FUSE));
    let mut fuses = step.hit;
    while let Some(square) = fuses.pop() {
        if let Piece::Gem(colour, form @ (Form::Fuse(moves) | Form::NewFuse(moves))) =
            board.piece(square)
        {
            let left = moves.saturating_sub(matches!(form, Form::Fuse(_)) as u8);
            board.place(square, Piece::Gem(colour, Form::Fuse(left)));
        }
    }
    !step.hit.is_empty()
}

/// Whether any fuse is at 0.
pub const fn ran_out(board: &Board) -> bool {
    let mut fuses = board.find_kind(Piece::FUSE);
    while let Some(square) = fuses.pop() {
        if let Some(0) = board.piece(square).fuse() {
            return true;
        }
    }
    false
}
