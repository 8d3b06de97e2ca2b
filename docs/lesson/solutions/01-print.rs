//! Solution 1: the compiler counts gems.

/// How many of the gems in `row` have this colour.
const fn count(row: &[u8], colour: u8) -> usize {
    let (mut found, mut index) = (0, 0);
    while index < row.len() {
        if row[index] == colour {
            found += 1;
        }
        index += 1;
    }
    found
}

// The check. Change nothing below this line.

const _: () = assert!(count(b"RRYRB", b'R') == 3);
const _: () = assert!(count(b"RRYRB", b'B') == 1);
const _: () = assert!(count(b"", b'G') == 0);
