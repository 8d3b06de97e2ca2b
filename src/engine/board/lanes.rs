//! A column in one integer: four bits, a *lane*, for each row. The top row has the lowest bits.
//!
//! Const evaluation is an interpreter and pays by the step, whatever the width of the operands.
//! One `^` on a `u128` compares two whole columns for the price of comparing two cells.
//!
//! ```text
//! row      3    2    1    0
//! a      0001 0011 0010 0010     R B G G
//! b      0001 0100 0010 0011     R Y G B
//! equal  0001 0000 0001 0000     a set of rows: the lowest bit of each lane in it
//! ```

/// A value in each lane, or a set of rows. An alias, because each method of a wrapper would be
/// one more interpreted call.
pub type Lanes = u128;

/// Bits in a lane: `<< LANE` moves everything one row down.
pub const LANE: usize = 4;

/// The set of all rows. Times a value, it is that value in every lane.
pub const ALL: Lanes = 0x1111_1111_1111_1111_1111_1111_1111_1111;

/// A full lane. Times a set, it masks the values in those rows.
pub const FULL: Lanes = 0xf;

/// Added to values below 8, such as colours, it carries into the top bit of each lane that is not
/// 0. That is half the work of [`zero`], for the loops that run on every tick.
pub const SEVENS: Lanes = 7 * ALL;

/// The rows that hold 0.
pub const fn zero(values: Lanes) -> Lanes {
    let any = values | values >> 2;
    !(any | any >> 1) & ALL
}

/// The rows in which `a` and `b` hold the same value.
pub const fn equal(a: Lanes, b: Lanes) -> Lanes {
    zero(a ^ b)
}

/// The set of this one row.
pub const fn only(row: usize) -> Lanes {
    1 << (row * LANE)
}

/// The rows above `row`.
pub const fn above(row: usize) -> Lanes {
    ((1 << (row * LANE)) - 1) & ALL
}

/// The topmost row of a set that is not empty.
pub const fn top(rows: Lanes) -> usize {
    rows.trailing_zeros() as usize / LANE
}

/// The bottom row of a set that is not empty.
pub const fn bottom(rows: Lanes) -> usize {
    (127 - rows.leading_zeros() as usize) / LANE
}
