//! Cherries are collected at the foot of their column, unless a portal leads on from there.

use super::portals;
use crate::engine::board::lanes::{self, ALL};
use crate::engine::{Aim, Piece, Position, Square, Step};

const POINTS: u64 = 10_000;

/// Marks and scores each cherry that has arrived, and says whether there was one.
pub const fn collect(position: &mut Position, step: &mut Step) -> bool {
    let mut cherries = position.board.find_kind(Piece::Cherry);
    while let Some((column, rows)) = cherries.pop_column() {
        let row = lanes::bottom(ALL & !position.board.columns[column].holes());
        let foot = Square { column, row };
        if rows & lanes::only(row) != 0 && !portals::is_entry(&position.terrain, foot) {
            position.board.mark_square(foot);
            position.credit(Aim::Cherries, foot, step);
            position.earn(POINTS, step);
            step.hit.add(foot);
        }
    }
    !step.hit.is_empty()
}
