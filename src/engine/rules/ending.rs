//! How a game ends. Only a settled board is asked.

use super::swaps;
use crate::engine::board::Having;
use crate::engine::kit::each_of;
use crate::engine::state::{Aim, Position, Rules};

const SPARE_MOVE_POINTS: u64 = 3_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Won {
        stars: u64,
    },
    OutOfMoves,
    NoLegalSwap,
    /// No legal swap, and the shuffles that were tried gave none.
    NoShuffle,
}

impl Ending {
    pub(super) const fn of(position: &Position) -> Option<Self> {
        if goals_met(position) {
            Some(Self::Won { stars: stars(position) })
        } else if position.moves == 0 {
            Some(Self::OutOfMoves)
        } else if swaps::any(&position.board) {
            None
        } else if position.rules.is(Rules::Saga) && position.refill {
            Some(Self::NoShuffle)
        } else {
            Some(Self::NoLegalSwap)
        }
    }
}

/// Whether there are goals, and all of them are met.
pub const fn goals_met(position: &Position) -> bool {
    each_of!(goal, position.goals.as_slice(), {
        let met = match goal.aim {
            Aim::Score => position.score >= goal.count,
            Aim::Jelly => position.board.find(Having::Jelly).is_empty(),
            _ => goal.count == 0,
        };
        if !met {
            return false;
        }
    });
    !position.goals.is_empty()
}

/// Trades a won level's spare moves for points. They are gone afterwards, so a won frame that is
/// read back is not paid again.
pub(super) const fn reward(position: &mut Position) -> bool {
    if !goals_met(position) {
        return false;
    }
    let spare = position.moves;
    position.earn(spare.saturating_mul(SPARE_MOVE_POINTS));
    position.moves = 0;
    position.chocolate_hungry = false;
    spare > 0
}

/// A win earns at least one.
const fn stars(position: &Position) -> u64 {
    match position.stars {
        Some([_, _, three]) if position.score >= three => 3,
        Some([_, two, _]) if position.score >= two => 2,
        _ => 1,
    }
}
