//! Exercise 11: a `Cell`, and an `unsafe` block that is wrong.
//!
//! Let `next_gem` change its seed in const evaluation. The compiler will then find that the
//! `SAFETY` comment is false. Make it true.

use std::cell::Cell;

#[derive(Clone, Copy)]
#[repr(u8)]
pub enum Gem {
    Red,
    Green,
    Blue,
    Yellow,
}

/// Steps the seed, and makes a gem of its top bits.
const fn next_gem(seed: &Cell<u64>) -> Gem {
    seed.set(seed.get().wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1));
    let number = (seed.get() >> 61) as u8;
    // SAFETY: `Gem` is one byte, and `number` is from 0 to 3.
    unsafe { std::mem::transmute::<u8, Gem>(number) }
}

// The check. Change nothing below this line.

const ROW: [Gem; 32] = {
    let (seed, mut row, mut index) = (Cell::new(1), [Gem::Red; _], 0);
    while index < row.len() {
        row[index] = next_gem(&seed);
        index += 1;
    }
    row
};

const _: () = {
    let (mut dealt, mut index) = ([false; 4], 0);
    while index < ROW.len() {
        dealt[ROW[index] as usize] = true;
        index += 1;
    }
    assert!(matches!(dealt, [true, true, true, true]), "every colour must come up");
};
