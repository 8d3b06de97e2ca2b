//! Everything that a frame shows. There is nothing else: a frame reads back to exactly this.

mod goals;
mod pointer;
mod random;

pub use goals::{Aim, Goal, Goals};
pub use pointer::{Effect, Pointer, Reach};
pub use random::Random;

use super::board::{Board, Colour, Swap};
use super::kit::{Text, named};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct State {
    pub position: Position,
    pub pointer: Pointer,
    pub notes: Notes,
}

impl State {
    /// With the cursor in the middle and nothing noted.
    pub const fn of(position: Position) -> Self {
        Self {
            position,
            pointer: Pointer { cursor: position.board.size.centre(), selection: None },
            notes: Notes { level: None, tip: Text::new(), hint: None },
        }
    }
}

named! {
    pub enum Rules {
        Classic = "classic",
        Saga = "saga",
    }
}

impl Rules {
    /// How many colours drop, unless a saga file says otherwise.
    pub const fn colours(self) -> usize {
        match self {
            Self::Classic => 4,
            Self::Saga => 5,
        }
    }
}

/// The part of a state that the rules change.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    pub board: Board,
    pub rules: Rules,
    pub score: u64,
    pub moves: u64,
    pub random: Random,
    pub refill: bool,
    /// New gems take one of the first so many colours.
    pub colours: usize,
    pub goals: Goals,
    /// The scores for one, two and three stars.
    pub stars: Option<[u64; 3]>,
    /// Rounds of matches since the swap. 0 on a settled board, and under the classic rules.
    pub round: u64,
    /// The move under way has removed no chocolate so far.
    pub chocolate_hungry: bool,
}

impl Position {
    pub const DEFAULT_MOVES: u64 = 30;

    pub const fn new(board: Board, rules: Rules) -> Self {
        Self {
            board,
            rules,
            score: 0,
            moves: Self::DEFAULT_MOVES,
            random: Random { seed: 0 },
            refill: true,
            colours: rules.colours(),
            goals: Goals::NONE,
            stars: None,
            round: 0,
            chocolate_hungry: false,
        }
    }

    pub(crate) const fn earn(&mut self, points: u64) {
        self.score = self.score.saturating_add(points);
    }

    pub(crate) const fn next_colour(&mut self) -> Colour {
        Colour::ALL[self.random.below(self.colours)]
    }
}

/// Lines for the player, which no rule reads.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Notes {
    pub level: Option<u64>,
    pub tip: Text<{ Notes::TIP_ROOM }>,
    /// Stays in the frame until a swap is made.
    pub hint: Option<Swap>,
}

impl Notes {
    pub const TIP_ROOM: usize = 400;
}
