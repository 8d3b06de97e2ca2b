//! A position can be looked at, and no more.

use meta_crush_saga::Position;

fn cheat(position: &mut Position) {
    position.0.position.score = 1_000_000; // error[E0616]
}

fn main() {}
