//! The duel, and the rivals that the compiler plays it with.

use super::game::{Game, Settled};
use super::mirror::mirror;
use super::position::Position;
use super::square::Swap;
use super::swaps::LegalSwap;
use crate::engine::rules::{self, Phase, rival};
use crate::engine::{Deal, Mode};

mirror! {
    /// Who plays the other side of a duel.
    ///
    /// ```
    /// # use meta_crush_saga::Rival;
    /// assert_eq!("O3".parse(), Ok(Rival::O3));
    /// ```
    pub enum Rival, "a rival" {
        /// Swaps at random.
        O0,
        /// Takes the best first step.
        O1,
        /// Plays each cascade out, and looks at the answers to the best two.
        O2,
        /// Looks at the answers to every swap, and further for the best five.
        O3,
        /// A second person.
        Friend,
    }
}

mirror! {
    /// One of a duel's two sides.
    ///
    /// ```
    /// # use meta_crush_saga::{Game, Rival, Side};
    /// assert_eq!(Game::duel(Rival::O1, 7).position().duel().unwrap().turn, Side::You);
    /// ```
    pub enum Side, "a side" {
        /// Its points are the [`score`](Position::score).
        You,
        /// Its points are [`against`](Duel::against).
        Rival,
    }
}

/// What a duel adds to a [`Position`].
///
/// ```
/// # use meta_crush_saga::{Game, Rival};
/// let duel = Game::duel(Rival::O2, 7).position().duel().unwrap();
/// assert_eq!((duel.rival, duel.against), (Rival::O2, 0));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Duel {
    /// Who plays the other side.
    pub rival: Rival,
    /// The rival's points.
    pub against: u64,
    /// The side that is to swap, or whose cascade is under way.
    pub turn: Side,
}

impl Game {
    /// A new duel of 20 turns, as `meta-crush new --duel` deals it. Each swap is made for the side
    /// whose turn it is.
    ///
    /// ```
    /// # use meta_crush_saga::{Game, Rival};
    /// assert_eq!(Game::duel(Rival::O3, 7).position().moves(), Some(20));
    /// ```
    pub const fn duel(rival: Rival, seed: u64) -> Self {
        let state = rules::new_game(Deal::duel(rival.inner(), seed));
        Self::of(&Phase::of(&state.position), state)
    }
}

impl Position {
    /// The rival, its points and the turn, or `None` if the game is no duel.
    ///
    /// ```
    /// # use meta_crush_saga::{Game, Rules};
    /// assert_eq!(Game::deal(Rules::Saga, 7).position().duel(), None);
    /// ```
    pub const fn duel(&self) -> Option<Duel> {
        let (mode, duel) = (self.0.position.mode, self.0.position.duel);
        let (rival, turn) = (Rival::of(duel.rival), Side::of(duel.turn));
        if mode.is(Mode::Duel) { Some(Duel { rival, against: duel.against, turn }) } else { None }
    }
}

impl Settled {
    /// The swap that `rival` would make for the side whose turn it is, or `None` for a friend. It
    /// cannot see the gems to come. Its choice may change from one release to the next.
    ///
    /// ```
    /// # use meta_crush_saga::{Game, Rival, Swap};
    /// const fn opening(rival: Rival) -> Swap {
    ///     let Game::Settled(settled) = Game::duel(rival, 7) else { panic!() };
    ///     settled.reply(rival).unwrap().swap()
    /// }
    /// assert_eq!(const { opening(Rival::O1) }, opening(Rival::O1));
    /// ```
    pub const fn reply(&self, rival: Rival) -> Option<LegalSwap<'_>> {
        let Some(choice) = rival::choose(&self.phase, rival.inner()) else { return None };
        match self.swap(Swap::of(choice.swap)) {
            Ok(legal) => Some(legal),
            Err(_) => panic!("a rival makes only legal swaps"),
        }
    }
}
