//! Only the rules can call a swap legal.

use meta_crush_saga::engine::{board::Swap, rules::LegalSwap};

fn forge(legal: LegalSwap<'_>, swap: Swap) -> LegalSwap<'_> {
    let mut forged = legal;
    forged.swap = swap; // error[E0616]
    forged
}

fn main() {}
