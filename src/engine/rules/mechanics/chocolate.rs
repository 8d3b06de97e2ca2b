//! Chocolate grows after a move that removed none of it.

use crate::engine::kit::each;
use crate::engine::{Having, Piece, Position, Square, Step};

/// Breaks one piece, which keeps the rest from growing in this move.
pub const fn hit(position: &mut Position, square: Square) {
    position.board.mark_square(square);
    position.chocolate_hungry = false;
}

/// Takes over one plain gem beside the chocolate, chosen at random.
pub const fn spread(position: &mut Position, step: &mut Step) -> bool {
    let board = &position.board;
    let mut prey = board.find_kind(Piece::Chocolate).sides().within(&board.find(Having::PlainGem));
    if prey.is_empty() {
        return false;
    }
    each!(_, 0..position.random.below(prey.len()), {
        prey.pop();
    });
    if let Some(square) = prey.first() {
        position.board.place(square, Piece::Chocolate);
        step.made.add(square);
    }
    position.chocolate_hungry = false;
    true
}
