//! The bot.

use crate::engine::board::Swap;
use crate::engine::rules::{Phase, Settled};

/// What [`winning_line`] may spend, in words.
pub const SEARCH_BUDGET: &str = "one greedy game";

/// The swap that the bot would make, or `None` if there is no legal one.
pub fn best_swap(settled: &Settled) -> Option<Swap> {
    let mut swaps = settled.swaps();
    std::iter::from_fn(|| swaps.pop())
        .max_by_key(|&swap| settled.swap(swap).map(|legal| legal.play().position().score))
}

/// Swaps that win from `phase`.
pub fn winning_line(phase: &Phase) -> Option<Vec<Swap>> {
    let (mut phase, mut line) = (*phase, Vec::new());
    loop {
        match &phase {
            Phase::Moving(moving) => phase = moving.tick(),
            Phase::Settled(settled) if crate::engine::rules::goals_met(settled.position()) => {
                return Some(line);
            }
            Phase::Settled(settled) => {
                let swap = best_swap(settled)?;
                line.push(swap);
                phase = settled.swap(swap)?.play();
            }
        }
    }
}
