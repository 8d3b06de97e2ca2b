//! Runs: three or more gems of one colour in a line.

use crate::engine::board::lanes::{self, FULL, LANE, Lanes, SEVENS};
use crate::engine::kit::{each, min};
use crate::engine::{Area, Board, Direction, Square};

/// The squares that lie in a run. Where two runs cross, a square is in both areas.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Runs {
    pub across: Area,
    pub down: Area,
    /// Two threes share a square, so they may be worth more than their own points.
    overlap: bool,
    threes: u32,
}

impl Runs {
    pub const fn on(board: &Board) -> Self {
        Self::through(board, u32::MAX)
    }

    /// For a board on which each run passes through one of the `columns`, and so lies near them.
    ///
    /// It takes one pass. Each column is compared with itself one and two rows lower, and with the two
    /// to its left.
    pub(super) const fn through(board: &Board, columns: u32) -> Self {
        let first = columns.trailing_zeros().saturating_sub(2) as usize;
        let end = min(u32::BITS as usize + 2 - columns.leading_zeros() as usize, board.size.width);
        let mut runs = Self { across: Area::NONE, down: Area::NONE, overlap: false, threes: 0 };
        let (rows, mut left, mut far_left) = (lanes::above(board.size.height) << 3, 0, 0);
        each!(column, first..end, {
            let colours = board.columns[column].colours;
            // A lane is 0 where the three colours agree. Adding `SEVENS` sets the top bit of every
            // other lane, and `rows` has those top bits, so most columns need only the test.
            let next = colours ^ colours >> LANE;
            let down = (next | next >> LANE) + SEVENS;
            let across = (colours ^ left | colours ^ far_left) + SEVENS;
            if down & across & rows != rows {
                runs.add(column, !down >> 3, !across >> 3, board.columns[column].gems());
            }
            far_left = left;
            left = colours;
        });
        runs
    }

    /// Adds the threes that begin at `tops` and go down, and that end at `ends` from the left.
    const fn add(&mut self, column: usize, tops: Lanes, ends: Lanes, gems: Lanes) {
        let (tops, ends) = (tops & gems, ends & gems);
        if tops != 0 {
            self.threes += tops.count_ones();
            self.overlap |= tops & tops << LANE != 0;
            self.down.add_rows(column, tops | tops << LANE | tops << (2 * LANE));
        }
        if ends != 0 {
            self.threes += ends.count_ones();
            self.overlap |= ends & self.across.rows(column - 1) != 0;
            each!(column, column - 2..column + 1, {
                self.across.add_rows(column, ends);
            });
        }
    }

    pub const fn is_empty(&self) -> bool {
        self.across.is_empty() && self.down.is_empty()
    }

    /// How many there are, if each is a three that touches no other run.
    pub(super) const fn lone_threes(&self) -> Option<u32> {
        if self.overlap
            || self.across.used & self.down.used != 0 && !self.across.within(&self.down).is_empty()
        {
            return None;
        }
        Some(self.threes)
    }

    /// The squares of all the runs.
    pub const fn squares(&self) -> Area {
        let mut squares = self.across;
        squares.add_all(self.down);
        squares
    }

    /// Takes out a run, those along rows first.
    pub const fn pop(&mut self, board: &Board) -> Option<Run> {
        match (self.across.first(), self.down.first()) {
            (Some(square), _) | (_, Some(square)) => self.take_through(board, square),
            _ => None,
        }
    }

    /// Takes out a run that passes through `square`.
    pub(super) const fn take_through(&mut self, board: &Board, square: Square) -> Option<Run> {
        let (area, back, forth) = if self.across.contains(square) {
            (&mut self.across, Direction::Left, Direction::Right)
        } else if self.down.contains(square) {
            (&mut self.down, Direction::Up, Direction::Down)
        } else {
            return None;
        };
        let run = Run { first: reach(board, square, back), last: reach(board, square, forth) };
        each!(index, 0..run.length(), {
            area.remove(run.square(index));
        });
        Some(run)
    }
}

/// The last square in `direction` that continues the colour of the gem on `from`.
pub(super) const fn reach(board: &Board, mut from: Square, direction: Direction) -> Square {
    let colour = board.columns[from.column].colours >> (from.row * LANE) & FULL;
    while let Some(next) = board.size.beside(from, direction)
        && board.columns[next.column].colours >> (next.row * LANE) & FULL == colour
    {
        from = next;
    }
    from
}

/// Whether the gem on `square` is part of a run.
pub(super) const fn passes_through(board: &Board, square: Square) -> bool {
    reach(board, square, Direction::Left).distance(reach(board, square, Direction::Right)) >= 2
        || reach(board, square, Direction::Up).distance(reach(board, square, Direction::Down)) >= 2
}

/// One run, from its left or upper end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Run {
    pub first: Square,
    pub last: Square,
}

impl Run {
    pub const fn length(&self) -> usize {
        self.last.column - self.first.column + self.last.row - self.first.row + 1
    }

    pub const fn is_across(&self) -> bool {
        self.first.row == self.last.row
    }

    /// The square so many places on from its first.
    pub const fn square(&self, index: usize) -> Square {
        let Square { column, row } = self.first;
        if self.is_across() {
            Square { column: column + index, row }
        } else {
            Square { column, row: row + index }
        }
    }
}
