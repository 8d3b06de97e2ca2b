//! Only the rules can call a board settled.

use meta_crush_saga::engine::{rules::Settled, state::Position};

fn forge(position: Position) -> Settled {
    Settled { position }
}

fn main() {}
