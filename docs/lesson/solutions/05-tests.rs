//! Solution 5: find a bug with no `println!`.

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
            fell |= falls;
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
            let Ok(letters) = str::from_utf8(&got) else { panic!("a column is ASCII") };
            panic!("{}", Text::EMPTY.str("it settles as ").str(letters).as_str());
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
