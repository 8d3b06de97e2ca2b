//! Two squares cannot be played until the rules have found them legal.

use meta_crush_saga::Swap;

fn play(swap: Swap) {
    swap.play(); // error[E0599]
}

fn main() {}
