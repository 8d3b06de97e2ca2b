//! How much better the bot scores than chance, on boards without a goal.

use crate::engine::board::Size;
use crate::engine::rules::deal;
use crate::engine::state::{Position, Rules};
use crate::players::Player;

/// The mean score of 20 moves on 9×9 with five colours, over the seeds from 1 to `games`.
pub fn mean_score(player: Player, games: u64) -> f64 {
    let size = Size::new(9, 9).expect("a legal size");
    let score = |seed| player.play(&Position { moves: 20, ..deal(size, Rules::Saga, seed) }).score;
    (1..=games).map(score).sum::<u64>() as f64 / games as f64
}
