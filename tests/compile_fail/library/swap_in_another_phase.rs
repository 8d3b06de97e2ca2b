//! Only a settled game offers a swap, and only a moving one ticks.

use meta_crush_saga::{Moving, Over, Settled, Swap};

fn play(moving: Moving, settled: Settled, over: Over, swap: Swap) {
    moving.swap(swap);
    over.swap(swap);
    settled.tick();
    over.tick();
}

fn main() {}
