//! Only the rules can call a swap legal.

use meta_crush_saga::{LegalSwap, Settled};

fn forge<'a>(legal: LegalSwap<'a>, settled: &'a Settled) -> LegalSwap<'a> {
    LegalSwap { settled, ..legal } // error[E0451]
}

fn main() {}
