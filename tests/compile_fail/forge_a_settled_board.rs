//! Only the rules can call a board settled.

use meta_crush_saga::engine::{rules::Settled, state::Position};

fn forge(settled: &mut Settled, position: Position) {
    settled.position = position; // error[E0616]
}

fn main() {}
