//! Only a moving board ticks.

use meta_crush_saga::engine::rules::Settled;

fn play(board: Settled) {
    board.tick(); // error[E0599]
}

fn main() {}
