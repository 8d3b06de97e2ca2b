//! Jelly lies under the pieces, and loses a layer when the gem on it goes.

use crate::engine::board::lanes::ALL;
use crate::engine::kit::each;
use crate::engine::{Aim, Area, Board, Having, Position, Step};

const POINTS: u64 = 1_000;

/// Takes a layer from each of these squares that has one, and scores it.
pub const fn peel(position: &mut Position, mut under: Area, step: &mut Step) {
    while let Some((index, rows)) = under.pop_column() {
        let column = &mut position.board.columns[index];
        if column.floor != 0 {
            let peeled = rows & column.rows(Having::Jelly);
            column.floor -= peeled;
            position.earn(POINTS * peeled.count_ones() as u64, step);
            if position.goals.has(Aim::Jelly) {
                step.credits.add_rows(Aim::Jelly, index, peeled, u64::MAX);
            }
        }
    }
}

/// How many layers are left on the whole board.
pub const fn layers(board: &Board) -> u64 {
    let mut layers = 0;
    each!(column, 0..board.size.width, {
        let floor = board.columns[column].floor;
        layers += ((floor & ALL).count_ones() + 2 * (floor >> 1 & ALL).count_ones()) as u64;
    });
    layers
}
