//! Cherries are collected at the foot of their column.

use crate::engine::board::lanes::{self, ALL};
use crate::engine::kit::each;
use crate::engine::{Aim, Having, Piece, Position, Step};

const POINTS: u64 = 10_000;

pub const fn collect(position: &mut Position, step: &mut Step) -> bool {
    let cherry = Having::kind_of(Piece::Cherry);
    each!(index, 0..position.board.size.width, {
        let column = &mut position.board.columns[index];
        let cherries = column.rows(cherry);
        if cherries == 0 {
            continue;
        }
        let foot = lanes::only(lanes::bottom(ALL & !column.holes()));
        if cherries & foot != 0 {
            column.mark(foot);
            position.goals.tally(Aim::Cherries);
            position.earn(POINTS);
            step.hit.add_rows(index, foot);
        }
    });
    !step.hit.is_empty()
}
