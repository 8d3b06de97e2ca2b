//! The difficulty curve: a level's moves and stars, from how the players fare on it.

use crate::engine::state::Position;
use crate::players::{Outcome, Player};

/// No level is given more. One that needs them should have an easier board or goal.
const MOST_MOVES: u64 = 60;
/// Enough to look around in, however easy the level is.
const FEWEST_MOVES: u64 = 12;
/// The random and the casual player are quick, so they play many more games than the bot.
pub const QUICK_GAMES: u64 = 400;

/// The fewest moves with which the players win level `number` as often as the curve asks.
///
/// The casual player should win 99% of games on level 1, falling evenly to 55% on level 30. The
/// first levels should also forgive a player who has not yet seen what to look for.
pub fn moves(start: &Position, number: u64) -> u64 {
    let step = number.saturating_sub(1).min(29) as f64;
    let casual = moves_to_win(Player::Casual, start, 0.99 - 0.44 * step / 29.0);
    let random = moves_to_win(Player::Random, start, 0.99 - 0.015 * step * step);
    casual.max(random).max(FEWEST_MOVES)
}

fn moves_to_win(player: Player, start: &Position, share: f64) -> u64 {
    if share <= 0.0 {
        return 0;
    }
    let outcomes = player.play_many(&Position { moves: MOST_MOVES, ..*start }, QUICK_GAMES);
    let needed = outcomes.iter().map(|game| if game.won { game.swaps } else { MOST_MOVES });
    quantile(needed, share)
}

/// One star for any win, two for a middling casual one, and three halfway from there to a
/// middling one of the bot's. The scores are final: they hold the reward for spare moves.
///
/// Three stars never ask for more than `solved`, the solution's score, so they can be had.
pub fn stars(casual: &[Outcome], bot: &[Outcome], solved: u64) -> [u64; 3] {
    let thousands = |outcomes: &[Outcome], share| {
        quantile(outcomes.iter().filter(|game| game.won).map(|game| game.score), share) / 1_000
    };
    let middling = thousands(casual, 0.5);
    let three = middling.midpoint(thousands(bot, 0.5)).min(solved / 1_000).max(3);
    // Two spare moves apart at least, or one lucky cascade would skip the second star.
    let two = middling.min(three.saturating_sub(6)).max(2);
    let one = thousands(casual, 0.0).clamp(2, two) / 2;
    [one, two, three].map(|thousands| thousands * 1_000)
}

/// The value that `share` of `values` do not exceed, or 0 if there are none.
pub fn quantile(values: impl Iterator<Item = u64>, share: f64) -> u64 {
    let mut values: Vec<u64> = values.collect();
    values.sort_unstable();
    let rank = (values.len() as f64 * share).ceil() as usize;
    values.get(rank.saturating_sub(1)).copied().unwrap_or(0)
}
