//! Play that is paid for in ticks. With few colours a cascade may never end, so the bot plays
//! nothing without an allowance.

use super::worth::worth;
use crate::engine::rules::{Game, Phase, Settled};
use crate::engine::{Position, Size, State, Swap};

/// The ticks that may still be played.
#[derive(Clone, Copy)]
pub struct Ticks(pub usize);

impl Ticks {
    /// `ticks` on a board up to 9×9, and fewer on a larger one, where each takes longer.
    pub fn for_board(ticks: usize, size: Size) -> Self {
        Self(ticks * 9 / size.width().max(size.height()).max(9))
    }

    /// As many as one build may play on this board. A longer line could not be replayed.
    pub fn of_a_build(position: &Position) -> Self {
        Self(Game::new(&State::of(*position)).most_ticks() as usize)
    }

    /// Pays for work that was done on another allowance, as far as this one goes.
    pub fn spend(&mut self, ticks: usize) {
        self.0 = self.0.saturating_sub(ticks);
    }

    /// Makes the swap, for one tick. `None` if it is illegal or no tick is left.
    pub fn swap(&mut self, settled: &Settled, swap: Swap) -> Option<Phase> {
        self.0 = self.0.checked_sub(1)?;
        Some(settled.swap(swap)?.play().0)
    }

    /// For the same price, the worth of the swap's first step, as reached from `start`.
    pub fn glance(&mut self, start: &Position, settled: &Settled, swap: Swap) -> Option<f64> {
        self.0 = self.0.checked_sub(1)?;
        Some(settled.swap(swap)?.glance(|now| worth(start, now)))
    }

    /// Ticks until the board settles or no tick is left.
    pub fn settle(&mut self, phase: &mut Phase) {
        if let Phase::Moving(moving) = phase
            && self.0 > 0
        {
            let played;
            (*phase, played) = moving.run(self.0 as u64);
            self.0 -= played as usize;
        }
    }
}
