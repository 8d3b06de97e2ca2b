//! Belts advance whatever is on them by one place after each move.

use crate::engine::kit::each;
use crate::engine::{Piece, Position, Step, Swap};

/// Says whether there is a belt, even one with nothing on it.
pub const fn advance(position: &mut Position, step: &mut Step) -> bool {
    position.belts_due = false;
    let (before, terrain) = (position.board, &position.terrain);
    each!(index, 0..terrain.belt_length, {
        let Swap { from, to } = terrain.link(index);
        let piece = before.piece(from);
        position.board.place(to, piece);
        if !matches!(piece, Piece::Empty) {
            step.moved.add(from, to);
        }
    });
    terrain.belt_length > 0
}
