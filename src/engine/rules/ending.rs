//! How a game ends. Only a settled board is asked.

use super::mechanics::remaining;
use super::{duel, swaps};
use crate::engine::kit::each;
use crate::engine::{Ending, Mode, Position, Rules};

const SPARE_MOVE_POINTS: u64 = 3_000;

pub(super) const fn of(position: &Position, fuse_ran_out: bool) -> Option<Ending> {
    if let Mode::Duel = position.mode {
        let is_over = fuse_ran_out || position.moves == 0 || !swaps::any(&position.board);
        if is_over { Some(Ending::Duel(duel::result(position))) } else { None }
    } else if goals_met(position) {
        Some(Ending::Won { stars: stars(position, position.score) })
    } else if fuse_ran_out {
        Some(Ending::FuseRanOut)
    } else if position.moves == 0 {
        Some(Ending::OutOfMoves)
    } else if swaps::any(&position.board) {
        None
    } else if position.rules.is(Rules::Saga) && position.refill {
        Some(Ending::NoShuffle)
    } else {
        Some(Ending::NoLegalSwap)
    }
}

/// Whether there are goals, and all of them are met.
pub const fn goals_met(position: &Position) -> bool {
    each!(index, 0..position.goals.len, {
        if remaining(position, position.goals.list[index]) > 0 {
            return false;
        }
    });
    !position.goals.is_empty()
}

/// What the spare moves of a win are worth.
pub(super) const fn bonus(position: &Position) -> u64 {
    position.moves.saturating_mul(SPARE_MOVE_POINTS)
}

/// Within how many more swaps a win is sure of three stars, and if that is none, the points that
/// a win with the next swap lacks. The swaps on the way and a finale can only add to the score.
pub const fn prospect(position: &Position) -> (u64, u64) {
    let Some([.., three]) = position.stars else { return (0, 0) };
    let lacking = three.saturating_sub(position.score);
    let next = position.moves.saturating_sub(1).saturating_mul(SPARE_MOVE_POINTS);
    (
        position.moves.saturating_sub(lacking.div_ceil(SPARE_MOVE_POINTS)),
        lacking.saturating_sub(next),
    )
}

/// The score that a win needs for each star. Any win earns the first, whatever the file says.
pub const fn star_scores(position: &Position) -> Option<[u64; 3]> {
    match position.stars {
        Some([_, two, three]) => Some([0, two, three]),
        None => None,
    }
}

const fn stars(position: &Position, score: u64) -> u64 {
    match star_scores(position) {
        Some([_, _, three]) if score >= three => 3,
        Some([_, two, _]) if score >= two => 2,
        _ => 1,
    }
}
