//! A set of squares.

use super::lanes::{self, LANE, Lanes};
use super::{Size, Square};
use crate::engine::kit::{each, each_bit, min};

/// A set of rows for each column, so most operations take a whole column at a time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Area {
    columns: [Lanes; Size::MAX],
    /// A bit for each column that holds a square, so that a small area is cheap on a wide board.
    pub(crate) used: u32,
}

impl Area {
    pub const NONE: Self = Self { columns: [0; Size::MAX], used: 0 };

    pub const fn is_empty(&self) -> bool {
        self.used == 0
    }

    pub const fn len(&self) -> usize {
        let (mut used, mut count) = (self.used, 0);
        while used != 0 {
            count += self.columns[used.trailing_zeros() as usize].count_ones();
            used &= used - 1;
        }
        count as usize
    }

    /// Its rows in this column.
    pub const fn rows(&self, column: usize) -> Lanes {
        self.columns[column]
    }

    pub const fn contains(&self, square: Square) -> bool {
        self.columns[square.column] >> (square.row * LANE) & 1 != 0
    }

    pub const fn add(&mut self, square: Square) {
        self.columns[square.column] |= 1 << (square.row * LANE);
        self.used |= 1 << square.column;
    }

    pub const fn add_rows(&mut self, column: usize, rows: Lanes) {
        if rows != 0 {
            self.columns[column] |= rows;
            self.used |= 1 << column;
        }
    }

    pub const fn add_all(&mut self, other: Self) {
        self.used |= other.used;
        each_bit!(column, other.used, { self.columns[column] |= other.columns[column] });
    }

    /// Adds every square of the board that is within `across` columns and `down` rows of `centre`.
    pub const fn add_around(&mut self, size: Size, centre: Square, across: usize, down: usize) {
        let rows = lanes::above(min(centre.row + down + 1, size.height))
            & !lanes::above(centre.row.saturating_sub(down));
        let left = centre.column.saturating_sub(across);
        each!(column, left..min(centre.column + across + 1, size.width), {
            self.add_rows(column, rows);
        });
    }

    pub const fn remove(&mut self, square: Square) {
        self.columns[square.column] &= !(1 << (square.row * LANE));
        if self.columns[square.column] == 0 {
            self.used &= !(1 << square.column);
        }
    }

    /// The squares that are in both areas.
    pub const fn within(&self, other: &Self) -> Self {
        let mut both = Self::NONE;
        let mut used = self.used & other.used;
        while used != 0 {
            let column = used.trailing_zeros() as usize;
            both.add_rows(column, self.columns[column] & other.columns[column]);
            used &= used - 1;
        }
        both
    }

    /// The squares that touch a side of one of these. Some may lie just outside the board.
    pub const fn sides(mut self) -> Self {
        let mut sides = Self::NONE;
        while let Some((column, rows)) = self.pop_column() {
            sides.add_rows(column, rows << LANE | rows >> LANE);
            if column > 0 {
                sides.add_rows(column - 1, rows);
            }
            if column + 1 < Size::MAX {
                sides.add_rows(column + 1, rows);
            }
        }
        sides
    }

    /// The top square of the leftmost column.
    pub const fn first(&self) -> Option<Square> {
        if self.used == 0 {
            return None;
        }
        let column = self.used.trailing_zeros() as usize;
        Some(Square { column, row: lanes::top(self.columns[column]) })
    }

    /// Takes out [the first square](Self::first), for `while let Some(square) = area.pop()`.
    pub const fn pop(&mut self) -> Option<Square> {
        if self.used == 0 {
            return None;
        }
        let column = self.used.trailing_zeros() as usize;
        let rows = self.columns[column];
        self.columns[column] &= rows - 1;
        if rows & (rows - 1) == 0 {
            self.used &= self.used - 1;
        }
        Some(Square { column, row: rows.trailing_zeros() as usize / LANE })
    }

    /// Takes out the leftmost column that holds a square.
    pub const fn pop_column(&mut self) -> Option<(usize, Lanes)> {
        if self.used == 0 {
            return None;
        }
        let column = self.used.trailing_zeros() as usize;
        let rows = self.columns[column];
        self.columns[column] = 0;
        self.used &= self.used - 1;
        Some((column, rows))
    }
}
