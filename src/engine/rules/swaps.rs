//! Which swaps are legal on a board without runs, found a column at a time.

use crate::engine::board::lanes::{self, LANE, Lanes, SEVENS};
use crate::engine::board::pieces::ARMED;
use crate::engine::kit::{each, min};
use crate::engine::{Area, Board, Column, Having, Piece, Square, Swap};

/// A set of swaps, each kept as its left or upper square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Swaps {
    rightward: Area,
    downward: Area,
}

impl Swaps {
    pub const NONE: Self = Self { rightward: Area::NONE, downward: Area::NONE };

    pub(super) const fn on(board: &Board) -> Self {
        let mut swaps = Self::NONE;
        each!(column, 0..board.size.width, {
            swaps.rightward.add_rows(column, rightward(board, column));
            swaps.downward.add_rows(column, downward(board, column));
        });
        swaps
    }

    pub const fn is_empty(&self) -> bool {
        self.rightward.is_empty() && self.downward.is_empty()
    }

    pub const fn len(&self) -> usize {
        self.rightward.len() + self.downward.len()
    }

    /// Takes out a swap, those along rows first.
    pub const fn pop(&mut self) -> Option<Swap> {
        if let Some(from) = self.rightward.pop() {
            Some(Swap { from, to: Square { column: from.column + 1, ..from } })
        } else if let Some(from) = self.downward.pop() {
            Some(Swap { from, to: Square { row: from.row + 1, ..from } })
        } else {
            None
        }
    }
}

/// Whether the board has a legal swap. It stops at the first.
pub(super) const fn any(board: &Board) -> bool {
    each!(column, 0..board.size.width, {
        if rightward(board, column) != 0 || downward(board, column) != 0 {
            return true;
        }
    });
    false
}

pub(super) const fn is_legal(board: &Board, Swap { from, to }: Swap) -> bool {
    if !board.size.contains(from) || !board.size.contains(to) || from.distance(to) != 1 {
        return false;
    }
    let column = min(from.column, to.column);
    let rows = if from.row == to.row { rightward(board, column) } else { downward(board, column) };
    rows & lanes::only(min(from.row, to.row)) != 0
}

/// The rows in which `column` may swap with the one to its right.
const fn rightward(board: &Board, column: usize) -> Lanes {
    if column + 1 == board.size.width {
        return 0;
    }
    let (here, there) = (&board.columns[column], &board.columns[column + 1]);
    let runs = makes_run(board, column, 1, 0) | makes_run(board, column + 1, -1, 0);
    runs & here.loose() & there.loose() | combining(here, there, 0)
}

/// The rows in which `column` may swap with the cell below.
const fn downward(board: &Board, column: usize) -> Lanes {
    let here = &board.columns[column];
    let runs = makes_run(board, column, 0, 1) | makes_run(board, column, 0, -1) >> LANE;
    let loose = here.loose();
    runs & loose & loose >> LANE | combining(here, here, LANE)
}

/// The rows of `one` whose piece combines with that of `other`, `shift` bits lower, and so needs
/// no run.
const fn combining(one: &Column, other: &Column, shift: usize) -> Lanes {
    if (one.traits | other.traits) & (ARMED as Lanes * lanes::ALL) == 0 {
        return 0;
    }
    let (bomb, gem) = (Having::kind_of(Piece::Bomb), Having::LooseGem);
    one.with(ARMED) & other.with(ARMED) >> shift
        | one.rows(bomb) & other.rows(gem) >> shift
        | one.rows(gem) & other.rows(bomb) >> shift
}

/// The rows of `column` whose gem would make a run if moved one cell by `(x, y)`. For a gem `R`
/// that moves right, onto `_`, that takes the pair ahead, or two that line up with `_` in its
/// column:
///
/// ```text
///    r
///    r
/// R  _  r  r
///    r
///    r
/// ```
const fn makes_run(board: &Board, column: usize, x: isize, y: isize) -> Lanes {
    let ahead = alike(board, column, 2 * x, 2 * y) & alike(board, column, 3 * x, 3 * y);
    let one_side = alike(board, column, x + y, y + x);
    let other_side = alike(board, column, x - y, y - x);
    let beside = one_side & (other_side | alike(board, column, x + 2 * y, y + 2 * x))
        | other_side & alike(board, column, x - 2 * y, y - 2 * x);
    (ahead | beside) & board.columns[column].gems()
}

/// The rows of `column` that hold the same colour as the cell `(x, y)` away.
const fn alike(board: &Board, column: usize, x: isize, y: isize) -> Lanes {
    let other = column as isize + x;
    if other < 0 || other >= board.size.width as isize {
        return 0;
    }
    let other = board.columns[other as usize].colours;
    let other = if y < 0 { other << (-y * LANE as isize) } else { other >> (y * LANE as isize) };
    !((board.columns[column].colours ^ other) + SEVENS) >> 3 & lanes::ALL
}
