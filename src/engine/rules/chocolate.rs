//! Chocolate grows after a move that removed none of it.

use crate::engine::board::{Having, Piece};
use crate::engine::kit::each;
use crate::engine::state::{Position, Rules, Step};

pub(super) const fn begin_move(position: &mut Position) {
    position.chocolate_hungry =
        position.rules.is(Rules::Saga) && !position.board.find(Having::Chocolate).is_empty();
}

/// Takes over one plain gem beside the chocolate, chosen at random.
pub(super) const fn spread(position: &mut Position, step: &mut Step) -> bool {
    if !position.chocolate_hungry {
        return false;
    }
    let board = &position.board;
    let mut prey = board.find(Having::Chocolate).sides().within(&board.find(Having::PlainGem));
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
