//! Step 11: what may change during const evaluation and after it, and what `unsafe` does there.

use std::cell::Cell;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

#[derive(Clone, Copy, Debug)]
#[repr(u8)]
pub enum Gem {
    Red,
    Green,
    Blue,
    Yellow,
}

/// Deals each colour in turn. It needs only a shared reference to the count.
const fn next_gem(dealt: &Cell<u8>) -> Gem {
    let number = dealt.replace(dealt.get() + 1) % 4;
    // SAFETY: `Gem` is one byte, and `number` is from 0 to 3.
    unsafe { std::mem::transmute::<u8, Gem>(number) }
}

static ROW: [Gem; 3] = {
    let dealt = Cell::new(2);
    [next_gem(&dealt), next_gem(&dealt), next_gem(&dealt)]
};

static FRAMES: AtomicU32 = AtomicU32::new(0);

fn main() {
    FRAMES.fetch_add(1, Relaxed);
    println!("frame {}: {ROW:?}", FRAMES.load(Relaxed));
}
