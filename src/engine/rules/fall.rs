//! Gravity. Every move here takes a piece to a lower row or past a portal, so falling always ends.

use super::finale::LAST_REFILL;
use super::mechanics::cannons;
use super::mechanics::portals::{self, Cuts};
use crate::engine::board::lanes::{self, ALL, FULL, LANE, Lanes, SEVENS};
use crate::engine::board::pieces::FIXED;
use crate::engine::kit::{each, each_bit, each_of};
use crate::engine::{Column, Piece, Portal, Position, Size, Square, Step, Swap, Terrain};

/// The cuts of a board with no portal.
pub(super) static UNCUT: Cuts = [0; _];

/// Lowers every piece that has a gap below it by one cell, and drops a new piece into each column
/// whose top is then open. It looks only at the `columns` whose bit is set.
pub(super) const fn straight(
    position: &mut Position,
    columns: u32,
    cuts: &Cuts,
    step: &mut Step,
) -> bool {
    let Size { width, height } = position.board.size;
    // `rows` and `gems` have the top bit of each lane, which is where `SEVENS` carries to.
    let (rows, plain) = (lanes::above(height) << 3, Column::plain_kinds(height));
    let mut moved = false;
    each_bit!(index, columns & ((1 << width) - 1), {
        let column = &mut position.board.columns[index];
        let gems = (column.colours + SEVENS) & rows;
        if gems == rows {
            continue;
        }
        let mut top = 0;
        if column.kinds == plain && column.traits | cuts[index] == 0 {
            // Only plain gems and gaps: all that is above the lowest gap moves as one.
            let upper = Lanes::MAX >> (rows ^ gems).leading_zeros();
            if gems & upper != 0 {
                column.colours = column.colours & !upper | (column.colours & upper) << LANE;
                step.fell.add_rows(index, (gems & upper) << 1);
                moved = true;
            }
        } else {
            let gaps = column.empty();
            if gaps == 0 {
                continue;
            }
            let holes = column.holes();
            moved |= lower(column, index, [gaps, holes, cuts[index]], step);
            top = if holes & 1 == 0 { 0 } else { lanes::top(ALL & !holes) };
            if (column.colours | column.kinds | cuts[index]) >> (top * LANE) & FULL != 0 {
                continue;
            }
        }
        if position.terrain.cannon_count == 0
            || !cannons::shoot(position, Square { column: index, row: top }, step)
        {
            if !position.refill || position.encore >= LAST_REFILL {
                continue;
            }
            let colour = position.next_colour();
            position.board.columns[index].drop_gem(top, colour);
        }
        step.made.add_rows(index, 1 << (top * LANE));
        moved = true;
    });
    moved
}

/// Lowers the pieces of any column, whatever is in it. Says whether one moved.
const fn lower(
    column: &mut Column,
    index: usize,
    [gaps, holes, cuts]: [Lanes; 3],
    step: &mut Step,
) -> bool {
    let falling = above_a_gap(gaps, column.with(FIXED) << LANE | cuts) & !(gaps | holes);
    if falling == 0 {
        return false;
    }
    step.fell.add_rows(index, falling << LANE & !holes);
    if falling & holes >> LANE == 0 {
        column.lower(falling, 1);
    } else {
        leap_holes(column, index, falling, step);
    }
    true
}

/// [`straight`], on a board that may have portals. The pieces that go through them are lifted off
/// first, so that what lies on those follows in the same tick.
pub(super) const fn through_portals(
    position: &mut Position,
    columns: u32,
    step: &mut Step,
) -> bool {
    let count = position.terrain.portal_count;
    if count == 0 {
        return straight(position, columns, &UNCUT, step);
    }
    let cuts = portals::cuts(&position.terrain);
    let (mut lifted, mut again) = ([None; Terrain::MOST_PORTALS], true);
    while again {
        // Each lift makes room, which may open the portal before it.
        again = false;
        each!(index, 0..count, {
            if lifted[index].is_none() {
                lifted[index] = lift(position, &cuts, position.terrain.portal(index));
                again |= lifted[index].is_some();
            }
        });
    }
    let moved = straight(position, columns, &cuts, step);
    each!(index, 0..count, {
        if let Some(piece) = lifted[index] {
            let Portal { entry, exit } = position.terrain.portal(index);
            position.board.place(exit, piece);
            step.moved.add(entry, exit);
        }
    });
    moved || step.moved.len > 0
}

/// Takes the piece off a portal's entry, if it can fall and the exit is empty or about to be.
const fn lift(
    position: &mut Position,
    cuts: &Cuts,
    Portal { entry, exit }: Portal,
) -> Option<Piece> {
    let beyond = &position.board.columns[exit.column];
    let gaps = beyond.empty();
    let open = gaps | above_a_gap(gaps, beyond.with(FIXED) << LANE | cuts[exit.column]);
    let column = &mut position.board.columns[entry.column];
    if open & lanes::only(exit.row) == 0 || column.loose() & lanes::only(entry.row) == 0 {
        return None;
    }
    let piece = column.piece(entry.row);
    column.remove(lanes::only(entry.row));
    Some(piece)
}

/// The rows that have a gap below them. Nothing falls into the rows that are `covered`.
const fn above_a_gap(mut gaps: Lanes, covered: Lanes) -> Lanes {
    let mut rows = 0;
    while gaps != 0 {
        let higher = lanes::above(lanes::bottom(gaps));
        if covered & higher << LANE == 0 {
            return rows | higher;
        }
        let cut_off = lanes::above(lanes::bottom(covered & higher << LANE));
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
pub(super) const fn diagonally(position: &mut Position, step: &mut Step) -> bool {
    let (width, has_portals) = (position.board.size.width, position.terrain.portal_count > 0);
    if !has_portals && position.board.find_trait(FIXED).is_empty() {
        return false;
    }
    // A column that gave or took a piece may have something to fall, so it sits out this tick.
    let mut disturbed = 0_u32;
    each_of!(from_the_left, &[true, false], {
        each!(left, 0..width - 1, {
            let (source, target) = if from_the_left { (left, left + 1) } else { (left + 1, left) };
            let mut gaps = sheltered_gaps(&position.board.columns[target]);
            if has_portals && position.board.columns[target].empty() != 0 {
                gaps = portals::shelter(position, target, gaps);
            }
            if gaps == 0 || disturbed & 0b11 << left != 0 {
                continue;
            }
            let mut reachable = within_reach(position, source, target, gaps);
            if !from_the_left && target > 0 {
                // The upper left keeps its claim to a gap even while it sits out.
                reachable &= !within_reach(position, target - 1, target, gaps);
            }
            if reachable != 0 {
                let row = lanes::top(reachable);
                let from = Square { column: source, row: row - 1 };
                let to = Square { column: target, row };
                position.board.exchange(Swap { from, to });
                step.moved.add(from, to);
                disturbed |= 0b11 << left;
            }
        });
    });
    disturbed != 0
}

/// Those `gaps` of column `target` that a piece of column `source` can slide into.
const fn within_reach(position: &Position, source: usize, target: usize, gaps: Lanes) -> Lanes {
    let gaps = gaps & position.board.columns[source].loose() << LANE;
    match position.terrain.portal_count {
        0 => gaps,
        _ => portals::safe_slides(&position.terrain, source, target, gaps),
    }
}

/// The gaps that have a blocker somewhere above them.
const fn sheltered_gaps(column: &Column) -> Lanes {
    match column.with(FIXED) {
        0 => 0,
        blockers => column.empty() & !lanes::above(lanes::top(blockers)),
    }
}
