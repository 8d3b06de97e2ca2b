//! The swaps that a player can tell apart.

use crate::engine::board::Swap;
use crate::engine::rules::{Settled, combines};

/// Every legal swap. One that combines two specials comes in both directions, because its blast
/// centres on the cell swapped to.
pub fn choices(settled: &Settled) -> impl Iterator<Item = Swap> {
    let mut swaps = settled.swaps();
    std::iter::from_fn(move || swaps.pop()).flat_map(|swap| {
        let reversed = combines(&settled.position().board, swap).then(|| swap.reversed());
        std::iter::once(swap).chain(reversed)
    })
}
