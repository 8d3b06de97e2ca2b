//! Turns in a duel. Points go to the side whose turn it is, which `Position::earn` sees to.

use crate::engine::{DuelResult, Position, Side, Step};

/// For a swap whose move is paid already. If its own `step` made a special it was free.
pub(super) const fn after_swap(position: &mut Position, step: &Step) {
    if step.made.is_empty() {
        position.duel.turn_due = true;
    } else {
        position.moves += 1;
    }
}

pub(super) const fn pass_turn(position: &mut Position) {
    position.duel.turn_due = false;
    position.duel.turn = match position.duel.turn {
        Side::You => Side::Rival,
        Side::Rival => Side::You,
    };
}

pub(super) const fn result(position: &Position) -> DuelResult {
    if position.score > position.duel.against {
        DuelResult::Won
    } else if position.score < position.duel.against {
        DuelResult::Lost
    } else {
        DuelResult::Drawn
    }
}
