//! Exercise 7: runs along rows, a column at a time.
//!
//! `by_column` still counts the runs that go down. Have it count those that go across, as `by_cell`
//! does, but with no loop over the rows.

#[macro_use]
#[path = "../kit.rs"]
mod kit;

const SIZE: usize = 26;

/// Each column in one integer: four bits for each row, with the top row lowest.
type Packed = [u128; SIZE];

/// The lowest bit of each row.
const ROWS: u128 = 0x11_1111_1111_1111_1111_1111_1111;

/// How many cells have two more of their colour to their right.
const fn by_column(columns: &Packed) -> u32 {
    let mut count = 0;
    each!(column, 0..SIZE, {
        let gems = columns[column];
        let differ = (gems ^ gems >> 4) | (gems ^ gems >> 8);
        let any = differ | differ >> 2;
        count += (!(any | any >> 1) & ROWS).count_ones();
    });
    count
}

// The check. Change nothing below this line.

const fn by_cell(columns: &Packed) -> u32 {
    let mut count = 0;
    each!(column, 0..SIZE - 2, {
        each!(row, 0..SIZE, {
            let first = columns[column] >> (4 * row) & 0xf;
            let second = columns[column + 1] >> (4 * row) & 0xf;
            let third = columns[column + 2] >> (4 * row) & 0xf;
            count += (first == second && first == third) as u32;
        });
    });
    count
}

const fn deal(mut seed: u64) -> Packed {
    let mut columns = [0; SIZE];
    each!(column, 0..SIZE, {
        each!(row, 0..SIZE, {
            seed = seed.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
            columns[column] |= ((seed >> 62) as u128 + 1) << (4 * row);
        });
    });
    columns
}

const _: () = each!(seed, 1..4, {
    let board = deal(seed);
    assert!(by_column(&board) == by_cell(&board), "the two counts differ");
});
