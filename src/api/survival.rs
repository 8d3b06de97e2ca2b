//! Survival, and its waves.

use super::game::Game;
use super::position::Position;
use crate::engine::rules::{self, Phase};
use crate::engine::{self, Mode};

/// What survival adds to a [`Position`].
///
/// ```
/// # use meta_crush_saga::Game;
/// let Game::Settled(settled) = Game::survival(7) else { panic!() };
/// let game = settled.swaps().next().unwrap().play().0.settle();
/// let wave = game.position().wave().unwrap();
/// assert_eq!((wave.number, wave.next_in), (1, 19));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Wave {
    /// From 1. Points count so many times.
    pub number: u64,
    /// The swaps until the next wave. A swap is counted when its cascade has ended.
    pub next_in: u64,
}

impl Game {
    /// A new game of survival, as `meta-crush new --survival` deals it. A swap costs no move, and
    /// waves bring fuses until one runs out.
    ///
    /// ```
    /// # use meta_crush_saga::{Ending, Game};
    /// let mut game = Game::survival(7);
    /// while let Game::Settled(settled) = game {
    ///     game = settled.swaps().next().unwrap().play().0.settle();
    /// }
    /// assert!(matches!(game, Game::Over(over) if over.ending() == Ending::FuseRanOut));
    /// ```
    pub const fn survival(seed: u64) -> Self {
        let state = rules::new_game(Mode::Survival.deal(seed));
        Self::of(&Phase::of(&state.position), state)
    }
}

impl Position {
    /// The wave, or `None` if the game is not survival.
    ///
    /// ```
    /// # use meta_crush_saga::{Game, Rules};
    /// assert_eq!(const { Game::survival(7).position().wave().unwrap().number }, 1);
    /// assert_eq!(Game::deal(Rules::Saga, 7).position().wave(), None);
    /// ```
    pub const fn wave(&self) -> Option<Wave> {
        let engine::Wave { number, next_in } = self.0.position.wave;
        if self.0.position.mode.is(Mode::Survival) { Some(Wave { number, next_in }) } else { None }
    }
}
