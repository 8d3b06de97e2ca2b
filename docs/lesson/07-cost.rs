//! Step 7: two ways to look for runs, and what each costs the compiler.

/// `for index in range { … }`
macro_rules! each {
    ($index:pat, $range:expr, $body:block) => {{
        let std::ops::Range { mut start, end } = $range;
        while start < end {
            let $index = start;
            start += 1;
            $body
        }
    }};
}

const SIZE: usize = 26;

/// Column by column. A cell is a colour from 1 to 4.
type Cells = [[u8; SIZE]; SIZE];

/// How many cells have two more of their colour below them.
const fn by_cell(cells: &Cells) -> u32 {
    let mut count = 0;
    each!(column, 0..SIZE, {
        each!(row, 0..SIZE - 2, {
            let colour = cells[column][row];
            if cells[column][row + 1] == colour && cells[column][row + 2] == colour {
                count += 1;
            }
        });
    });
    count
}

/// Each column in one integer: four bits for each row, with the top row lowest.
type Packed = [u128; SIZE];

/// The lowest bit of each row.
const ROWS: u128 = 0x11_1111_1111_1111_1111_1111_1111;

/// The same count, a column at a time.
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

/// One board in both forms. There is no randomness at compile time, so it comes from a seed.
const fn deal(mut seed: u64) -> (Cells, Packed) {
    let (mut cells, mut packed) = ([[0; SIZE]; SIZE], [0; SIZE]);
    each!(column, 0..SIZE, {
        each!(row, 0..SIZE, {
            seed = seed.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
            cells[column][row] = (seed >> 62) as u8 + 1;
            packed[column] |= (cells[column][row] as u128) << (4 * row);
        });
    });
    (cells, packed)
}

const BOARD: (Cells, Packed) = deal(1);

const _: () = assert!(by_column(&BOARD.1) == by_cell(&BOARD.0));

/// As much looking as 500 ticks would need.
static FOUND: u32 = {
    let mut found = 0;
    each!(_, 0..500, {
        found += by_column(&BOARD.1);
    });
    found
};

fn main() {
    println!("{FOUND}");
}
