//! Exercise 5: find a bug with no `println!`.
//!
//! One test fails, and its message does not say how. Have `check` show the letters of the column
//! that it got. Then find the bug in `settle`, and mend it.

#[macro_use]
#[path = "../kit.rs"]
mod kit;

use kit::Text;

/// From the top down, with a dot for each gap.
type Column = [u8; 5];

/// Lets the gems drop until none is over a gap.
const fn settle(mut column: Column) -> Column {
    let mut fell = true;
    while fell {
        fell = false;
        each!(row, 1..column.len(), {
            let falls = column[row] == b'.' && column[row - 1] != b'.';
            if falls {
                column.swap(row - 1, row);
            }
            fell = falls;
        });
    }
    column
}

/// Fails the build unless `given` settles as `then`.
#[track_caller]
const fn check(given: &Column, then: &Column) {
    let got = settle(*given);
    each!(row, 0..got.len(), {
        if got[row] != then[row] {
            panic!("{}", Text::EMPTY.str("the column is wrong").as_str());
        }
    });
}

// The check. Change nothing below this line.

const _: () = check(b"R....", b"....R");
const _: () = check(b"RGB..", b"..RGB");
const _: () = check(b"RG.BY", b".RGBY");

// This must fail with: ...GY
#[cfg(must_fail)]
const _: () = check(b"G..Y.", b".....");
