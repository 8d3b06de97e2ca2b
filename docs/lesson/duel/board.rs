//! The rules of step 12: an 8×8 board, with one `u128` for each colour.
//!
//! The square in `column` and `row` is bit `16 * column + row`. The upper half of a column's bits is
//! never set, so a run cannot go on from the foot of one column to the top of the next.

pub const SIZE: usize = 8;
const LETTERS: [u8; 5] = *b"RGBYP";
const SQUARES: u128 = 0x00ff_00ff_00ff_00ff_00ff_00ff_00ff_00ff;

/// How far a bit moves to reach the next square.
const DOWN: usize = 1;
const RIGHT: usize = 16;

/// A row and a column, counted from 0 at the top left.
pub type Square = (usize, usize);

const fn bit((row, column): Square) -> u128 {
    1 << (column * RIGHT + row * DOWN)
}

/// Two neighbours, as a bit for each.
#[derive(Clone, Copy)]
pub struct Swap(u128);

impl Swap {
    /// `None` unless the squares are neighbours.
    pub const fn new(from: Square, to: Square) -> Option<Self> {
        let distance = from.0.abs_diff(to.0) + from.1.abs_diff(to.1);
        if distance == 1 { Some(Self(bit(from) | bit(to))) } else { None }
    }

    pub const fn squares(self) -> (Square, Square) {
        let (first, last) = (self.0.trailing_zeros() as usize, self.0.ilog2() as usize);
        ((first % RIGHT, first / RIGHT), (last % RIGHT, last / RIGHT))
    }
}

/// Every pair of neighbours, whether or not it makes a run.
pub const SWAPS: [Swap; 2 * SIZE * (SIZE - 1)] = {
    let (mut swaps, mut count) = ([Swap(0); _], 0);
    each!(line, 0..SIZE, {
        each!(along, 1..SIZE, {
            swaps[count] = Swap::new((line, along - 1), (line, along)).unwrap();
            swaps[count + 1] = Swap::new((along - 1, line), (along, line)).unwrap();
            count += 2;
        });
    });
    swaps
};

#[derive(Clone, Copy)]
pub struct Board {
    colours: [u128; LETTERS.len()],
}

impl Board {
    pub const EMPTY: Self = Self { colours: [0; _] };

    /// Fills every gap with a gem that makes no run. A gap has four sides, so some colour fits.
    pub const fn refill(&mut self, seed: &mut u64) {
        let mut gaps = SQUARES & !self.gems();
        while gaps != 0 {
            let square = 1 << gaps.trailing_zeros();
            *seed = seed.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
            let gems = &mut self.colours[(*seed >> 33) as usize % LETTERS.len()];
            if runs(*gems | square) == 0 {
                *gems |= square;
                gaps ^= square;
            }
        }
    }

    /// A board with these rows at its bottom left. Anything but a gem's letter is a gap.
    pub const fn of(rows: &[&str]) -> Self {
        let mut board = Self::EMPTY;
        each!(row, 0..rows.len(), {
            each!(column, 0..rows[row].len(), {
                each!(colour, 0..LETTERS.len(), {
                    if rows[row].as_bytes()[column] == LETTERS[colour] {
                        board.colours[colour] |= bit((SIZE - rows.len() + row, column));
                    }
                });
            });
        });
        board
    }

    /// The gem's letter, or a dot where there is none.
    pub const fn letter(&self, square: Square) -> u8 {
        each!(colour, 0..LETTERS.len(), {
            if self.colours[colour] & bit(square) != 0 {
                return LETTERS[colour];
            }
        });
        b'.'
    }

    /// The board after `swap` and its cascade, with no new gems, and a point for each gem cleared.
    /// `None` if the rules refuse the swap.
    pub const fn play(mut self, Swap(pair): Swap) -> Option<(Self, i32)> {
        let before = self.gems();
        if before & pair != pair {
            return None;
        }
        // A colour that has just one of the two squares gets the other one instead.
        let mut left = self.colours.as_mut_slice();
        while let [gems, rest @ ..] = left {
            if *gems & pair != 0 && *gems & pair != pair {
                *gems ^= pair;
            }
            left = rest;
        }
        if !self.clear() {
            return None;
        }
        while self.fall() || self.clear() {}
        Some((self, (before.count_ones() - self.gems().count_ones()) as i32))
    }

    const fn gems(&self) -> u128 {
        let [red, green, blue, yellow, purple] = self.colours;
        red | green | blue | yellow | purple
    }

    /// Takes away every run, and says whether there was one.
    const fn clear(&mut self) -> bool {
        let [red, green, blue, yellow, purple] = self.colours;
        let gone = runs(red) | runs(green) | runs(blue) | runs(yellow) | runs(purple);
        self.colours = [red & !gone, green & !gone, blue & !gone, yellow & !gone, purple & !gone];
        gone != 0
    }

    /// Lets each gem that is over a gap drop by a row, and says whether any did.
    const fn fall(&mut self) -> bool {
        let falling = self.gems() & (SQUARES & !self.gems()) >> DOWN;
        each!(colour, 0..LETTERS.len(), {
            let gems = self.colours[colour];
            self.colours[colour] = (gems & !falling) | (gems & falling) << DOWN;
        });
        falling != 0
    }
}

/// Those of one colour's `gems` that lie in a run of three or more.
const fn runs(gems: u128) -> u128 {
    let down = gems & gems >> DOWN & gems >> (2 * DOWN);
    let across = gems & gems >> RIGHT & gems >> (2 * RIGHT);
    down | down << DOWN | down << (2 * DOWN) | across | across << RIGHT | across << (2 * RIGHT)
}
