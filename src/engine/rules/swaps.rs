//! Which swaps are legal on a board without runs, found a column at a time.

use crate::engine::board::lanes::{self, LANE, Lanes, SEVENS};
use crate::engine::board::pieces::ARMED;
use crate::engine::kit::{each, min};
use crate::engine::{Area, Board, Column, Having, Piece, Size, Square, Swap};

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
    let ([far_left, left, a, b, right, far_right], [one, two]) =
        (around(board, column), [LANE, 2 * LANE]);
    let runs = makes_run(a, [right, far_right], [b << two, b << one, b >> one, b >> two])
        | makes_run(b, [left, far_left], [a << two, a << one, a >> one, a >> two]);
    if runs | here.traits | there.traits == 0 {
        return 0;
    }
    runs & here.loose() & there.loose() | combining(here, there, 0)
}

/// The rows in which `column` may swap with the cell below.
const fn downward(board: &Board, column: usize) -> Lanes {
    let (here, [far_left, left, a, right, far_right, _]) =
        (&board.columns[column], around(board, column));
    let below = [far_left >> LANE, left >> LANE, right >> LANE, far_right >> LANE];
    let runs = makes_run(a, [a >> (2 * LANE), a >> (3 * LANE)], below)
        | makes_run(a >> LANE, [a << LANE, a << (2 * LANE)], [far_left, left, right, far_right]);
    if runs | here.traits == 0 {
        return 0;
    }
    let loose = here.loose();
    runs & loose & loose >> LANE | combining(here, here, LANE)
}

/// The colours of the columns from two left of this one to three right of it. Beside the board there are none.
const fn around(board: &Board, column: usize) -> [Lanes; 6] {
    let columns = &board.columns;
    [
        if column >= 2 { columns[column - 2].colours } else { 0 },
        if column >= 1 { columns[column - 1].colours } else { 0 },
        columns[column].colours,
        if column < Size::MAX - 1 { columns[column + 1].colours } else { 0 },
        if column < Size::MAX - 2 { columns[column + 2].colours } else { 0 },
        if column < Size::MAX - 3 { columns[column + 3].colours } else { 0 },
    ]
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

/// The rows in which the `gem` would make a run if moved one cell. All the colours are shifted to
/// lie in that row. For a gem `R` that moves right, onto `_`, it takes the two `ahead`, or two of
/// the four `beside` that line up with `_`:
///
/// ```text
///    r
///    r
/// R  _  r  r
///    r
///    r
/// ```
const fn makes_run(gem: Lanes, ahead: [Lanes; 2], beside: [Lanes; 4]) -> Lanes {
    let ([next, far], [a, b, c, d]) = (ahead, beside);
    // Adding `SEVENS` sets the top bit of each lane in which one of a pair has another colour.
    let (b, c) = (gem ^ b, gem ^ c);
    let no_pair = ((gem ^ next | gem ^ far) + SEVENS)
        & ((gem ^ a | b) + SEVENS)
        & ((b | c) + SEVENS)
        & ((c | gem ^ d) + SEVENS);
    (!no_pair & (gem + SEVENS)) >> 3 & lanes::ALL
}
