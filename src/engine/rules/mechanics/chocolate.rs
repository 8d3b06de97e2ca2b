//! Chocolate grows after a move that removed none of it.

use crate::engine::kit::each;
use crate::engine::{Having, Piece, Position, Rules, Square, Step};

pub const fn begin_move(position: &mut Position) {
    position.chocolate_hungry = position.rules.is(Rules::Saga)
        && !position.board.find(Having::kind_of(Piece::Chocolate)).is_empty();
}

pub const fn hit(position: &mut Position, square: Square) {
    position.board.mark_square(square);
    position.chocolate_hungry = false;
}

/// Takes over one plain gem beside the chocolate, chosen at random.
pub const fn spread(position: &mut Position, step: &mut Step) -> bool {
    if !position.chocolate_hungry {
        return false;
    }
    let board = &position.board;
    let mut prey =
        board.find(Having::kind_of(Piece::Chocolate)).sides().within(&board.find(Having::PlainGem));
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
