//! Only a settled board offers a swap.

use meta_crush_saga::engine::{board::Swap, rules::Moving};

fn play(board: Moving, swap: Swap) {
    board.swap(swap); // error[E0599]
}

fn main() {}
