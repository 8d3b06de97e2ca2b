//! What a level asks for, and how a game ends.

use core::fmt;
use core::str::FromStr;

use super::cell::Colour;
use super::text::{Refusal, parse};
use crate::engine::{self, Aim};

/// Something that a level asks for. In text it is its word in the `> goal:` line.
///
/// ```
/// # use meta_crush_saga::{Colour, Game, Goal};
/// let game: Game = "B Y G
///                   G G Y
///                   R B R
///                   > rules: saga
///                   > goal: G 20".parse()?;
/// let (goal, left) = game.position().goals().next().unwrap();
/// assert_eq!(goal, Goal::Gems(Colour::Green));
/// assert_eq!(format!("{goal} {left}"), "G 20");
/// # Ok::<(), meta_crush_saga::Refusal>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Goal {
    /// Clear so many gems of a colour.
    Gems(Colour),
    /// Reach a score.
    Score,
    /// Clear every layer of jelly.
    Jelly,
    /// Bring down so many cherries.
    Cherries,
    /// Fire so many striped gems.
    Striped,
    /// Fire so many wrapped gems.
    Wrapped,
    /// Fire so many bombs.
    Bombs,
    /// Break every stone.
    Stones,
}

impl Goal {
    pub(super) const fn of(aim: Aim) -> Self {
        match aim {
            Aim::Red | Aim::Green | Aim::Blue | Aim::Yellow | Aim::Purple | Aim::Orange => {
                Self::Gems(Colour::of(aim.colour().expect("these aims are colours")))
            }
            Aim::Score => Self::Score,
            Aim::Jelly => Self::Jelly,
            Aim::Cherries => Self::Cherries,
            Aim::Striped => Self::Striped,
            Aim::Wrapped => Self::Wrapped,
            Aim::Bomb => Self::Bombs,
            Aim::Stones => Self::Stones,
        }
    }

    pub(super) const fn inner(self) -> Aim {
        match self {
            Self::Gems(colour) => Aim::gems(colour.inner()),
            Self::Score => Aim::Score,
            Self::Jelly => Aim::Jelly,
            Self::Cherries => Aim::Cherries,
            Self::Striped => Aim::Striped,
            Self::Wrapped => Aim::Wrapped,
            Self::Bombs => Aim::Bomb,
            Self::Stones => Aim::Stones,
        }
    }
}

impl fmt::Display for Goal {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.inner().fmt(formatter)
    }
}

impl FromStr for Goal {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        parse(text, Aim::spelt, "a goal", "jelly").map(Self::of)
    }
}

/// Why a game is [`Over`](crate::Over). It prints as the `> status:` line begins.
///
/// ```
/// # use meta_crush_saga::{Ending, Game};
/// let Game::Over(over) = "B Y G
///                         G G Y
///                         R B R
///                         > moves: 0".parse()? else { panic!() };
/// assert_eq!(over.ending(), Ending::OutOfMoves);
/// assert_eq!(over.ending().to_string(), "out of moves");
/// # Ok::<(), meta_crush_saga::Refusal>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Ending {
    /// Every goal is met.
    Won {
        /// From 1 to 3.
        stars: u8,
    },
    /// The last move is made.
    OutOfMoves,
    /// No swap is legal, and no shuffle will change that.
    NoLegalSwap,
    /// A fuse has burnt down to 0.
    FuseRanOut,
    /// A duel has ended, and the side that is `you` has more points.
    DuelWon,
    /// A duel has ended, and the rival has more points.
    DuelLost,
    /// A duel has ended level.
    DuelDrawn,
}

impl Ending {
    pub(super) const fn of(ending: engine::Ending) -> Self {
        match ending {
            engine::Ending::Won { stars } => Self::Won { stars: stars as u8 },
            engine::Ending::OutOfMoves => Self::OutOfMoves,
            engine::Ending::NoLegalSwap | engine::Ending::NoShuffle => Self::NoLegalSwap,
            engine::Ending::FuseRanOut => Self::FuseRanOut,
            engine::Ending::Duel(engine::DuelResult::Won) => Self::DuelWon,
            engine::Ending::Duel(engine::DuelResult::Lost) => Self::DuelLost,
            engine::Ending::Duel(engine::DuelResult::Drawn) => Self::DuelDrawn,
        }
    }
}

impl fmt::Display for Ending {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let ending = match *self {
            Self::Won { stars } => engine::Ending::Won { stars: stars.into() },
            Self::OutOfMoves => engine::Ending::OutOfMoves,
            Self::NoLegalSwap => engine::Ending::NoLegalSwap,
            Self::FuseRanOut => engine::Ending::FuseRanOut,
            Self::DuelWon => engine::Ending::Duel(engine::DuelResult::Won),
            Self::DuelLost => engine::Ending::Duel(engine::DuelResult::Lost),
            Self::DuelDrawn => engine::Ending::Duel(engine::DuelResult::Drawn),
        };
        ending.fmt(formatter)
    }
}
