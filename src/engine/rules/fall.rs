//! Gravity. Every move here takes a piece to a lower row, so falling always ends.

use crate::engine::board::lanes::{self, ALL, LANE, Lanes};
use crate::engine::board::pieces::FIXED;
use crate::engine::kit::{each, each_of};
use crate::engine::{Board, Column, Position, Square, Step, Swap};

/// Lowers every piece that has a gap below it by one cell, and drops a new gem into each column
/// whose top is then open.
pub(super) const fn straight(position: &mut Position, step: &mut Step) -> bool {
    let mut moved = false;
    each!(index, 0..position.board.size.width, {
        let column = &mut position.board.columns[index];
        let gaps = column.empty();
        if gaps == 0 {
            continue;
        }
        let holes = column.holes();
        let falling = above_a_gap(gaps, column.with(FIXED)) & !(gaps | holes);
        if falling != 0 {
            step.fell.add_rows(index, falling << LANE & !holes);
            if falling & holes >> LANE == 0 {
                column.lower(falling, 1);
            } else {
                leap_holes(column, index, falling, step);
            }
            moved = true;
        }
        let top = if holes & 1 == 0 { 0 } else { lanes::top(ALL & !holes) };
        if position.refill && (gaps | falling) >> (top * LANE) & 1 != 0 {
            let colour = position.next_colour();
            position.board.columns[index].drop_gem(top, colour);
            step.made.add_rows(index, 1 << (top * LANE));
            moved = true;
        }
    });
    moved
}

/// The rows that have a gap below them, with no blocker on the way.
const fn above_a_gap(mut gaps: Lanes, blockers: Lanes) -> Lanes {
    let mut rows = 0;
    while gaps != 0 {
        let higher = lanes::above(lanes::bottom(gaps));
        if blockers & higher == 0 {
            return rows | higher;
        }
        let cut_off = lanes::above(lanes::bottom(blockers & higher) + 1);
        rows |= higher & !cut_off;
        gaps &= cut_off;
    }
    rows
}

/// Moves each piece in `falling` to the next cell down, the lowest stack first.
const fn leap_holes(column: &mut Column, index: usize, mut falling: Lanes, step: &mut Step) {
    let holes = column.holes();
    while falling & holes >> LANE != 0 {
        let brink = lanes::bottom(falling & holes >> LANE);
        let landing = lanes::top(ALL & !holes & !lanes::above(brink + 1));
        column.lower(falling & !lanes::above(brink + 1), 1);
        column.lower(lanes::only(brink), landing - brink);
        let at = Square { column: index, row: brink };
        step.moved.add(at, Square { row: landing, ..at });
        falling &= lanes::above(brink);
    }
    column.lower(falling, 1);
}

/// Slides pieces into gaps that a blocker shelters: from the upper left where possible, into the
/// highest such gap of each column. Only for a board on which nothing can fall straight.
pub(super) const fn diagonally(board: &mut Board, step: &mut Step) -> bool {
    let width = board.size.width;
    // A column that gave or took a piece may have something to fall, so it sits out this tick.
    let mut disturbed = 0_u32;
    each_of!(from_the_left, &[true, false], {
        each!(left, 0..width - 1, {
            let (source, target) = if from_the_left { (left, left + 1) } else { (left + 1, left) };
            let gaps = sheltered_gaps(&board.columns[target]);
            if gaps == 0 || disturbed & 0b11 << left != 0 {
                continue;
            }
            let mut reachable = gaps & board.columns[source].loose() << LANE;
            if !from_the_left && target > 0 {
                // The upper left keeps its claim to a gap even while it sits out.
                reachable &= !(board.columns[target - 1].loose() << LANE);
            }
            if reachable != 0 {
                let row = lanes::top(reachable);
                let from = Square { column: source, row: row - 1 };
                let to = Square { column: target, row };
                board.exchange(Swap { from, to });
                step.moved.add(from, to);
                disturbed |= 0b11 << left;
            }
        });
    });
    disturbed != 0
}

const fn sheltered_gaps(column: &Column) -> Lanes {
    match column.with(FIXED) {
        0 => 0,
        blockers => column.empty() & !lanes::above(lanes::top(blockers)),
    }
}
