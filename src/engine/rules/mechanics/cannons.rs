//! A cannon loads its piece on every so many swaps, and drops it when its column next has room.

use crate::engine::kit::each;
use crate::engine::{Form, Piece, Position, Square, Step, Terrain};

/// Brings each cannon a swap nearer to loading. One that is still loaded takes no second piece.
pub const fn count_swap(terrain: &mut Terrain) {
    each!(index, 0..terrain.cannon_count, {
        let cannon = &mut terrain.cannon_list[index];
        cannon.wait -= 1;
        if cannon.wait == 0 {
            (cannon.wait, cannon.loaded) = (cannon.every, true);
        }
    });
}

/// Drops a piece on the empty `top` of a column, if a cannon is loaded there.
pub const fn shoot(position: &mut Position, top: Square, step: &mut Step) -> bool {
    each!(index, 0..position.terrain.cannon_count, {
        let cannon = &mut position.terrain.cannon_list[index];
        if cannon.loaded && cannon.column == top.column {
            cannon.loaded = false;
            let piece = match (cannon.piece, position.fuses_due) {
                (Piece::Gem(colour, Form::Fuse(moves)), true) => {
                    Piece::Gem(colour, Form::NewFuse(moves))
                }
                (piece, _) => piece,
            };
            position.board.place(top, piece);
            step.shots |= 1 << top.column;
            return true;
        }
    });
    false
}
