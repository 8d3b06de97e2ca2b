//! Only a settled game offers a swap, and only a moving one ticks.

use meta_crush_saga::{Moving, Over, Settled, Swap};

fn play(moving: Moving, settled: Settled, over: Over, swap: Swap) {
    moving.swap(swap); // error[E0599]
    over.swap(swap); // error[E0599]
    settled.tick(); // error[E0599]
    over.tick(); // error[E0599]
}

fn main() {}
