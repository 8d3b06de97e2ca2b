//! Belts advance whatever is on them by one place after each move.

use crate::engine::kit::each;
use crate::engine::{Piece, Position, Square, Step};

/// Says whether there is a belt, even one with nothing on it.
pub const fn advance(position: &mut Position, step: &mut Step) -> bool {
    position.belts_due = false;
    let (before, terrain) = (position.board, &position.terrain);
    let mut start = Square { column: 0, row: 0 };
    each!(index, 0..terrain.belt_length, {
        let (from, first) = terrain.belt_cell(index);
        start = if first { from } else { start };
        let to = if index + 1 < terrain.belt_length
            && let (next, false) = terrain.belt_cell(index + 1)
        {
            next
        } else {
            start
        };
        let piece = before.piece(from);
        position.board.place(to, piece);
        if !matches!(piece, Piece::Empty) {
            step.moved.add(from, to);
        }
    });
    terrain.belt_length > 0
}
