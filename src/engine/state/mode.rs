//! The two sets of rules, and the one table of modes: what each is called, how it is dealt, and what is
//! kept of it.

use super::{Duel, Rival};
use crate::engine::Size;
use crate::engine::kit::named;

named! {
    pub enum Rules {
        Classic = "classic",
        Saga = "saga",
    }
}

impl Rules {
    /// The board that they usually have.
    pub const fn size(self) -> Size {
        match self {
            Self::Classic => Size { width: 8, height: 6 },
            Self::Saga => Size { width: 9, height: 9 },
        }
    }

    /// How many colours drop, unless a saga file says otherwise.
    pub const fn colours(self) -> usize {
        match self {
            Self::Classic => 4,
            Self::Saga => 5,
        }
    }
}

named! {
    pub enum Mode {
        Counted = "counted",
        Endless = "endless",
        Duel = "duel",
        Survival = "survival",
    }
}

/// A row of the table.
#[derive(Clone, Copy)]
pub struct ModeFacts {
    /// What the menu calls its usual deal. In lower case, that is also what its best is kept under.
    pub title: &'static str,
    pub about: &'static str,
    /// The rules, the board and the moves of its usual deal.
    pub rules: Rules,
    pub size: Size,
    pub moves: u64,
    /// Each swap costs a move, and the game ends with the last.
    pub counts_moves: bool,
    pub keeps: Keeps,
}

/// What is kept of a dealt game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Keeps {
    FinalScore,
    EveryScore,
    /// The ten best final scores.
    BestRuns,
    /// Whether it was won, lost or drawn, for each rival.
    Result,
}

impl Mode {
    pub const fn facts(self) -> ModeFacts {
        match self {
            Self::Counted => ModeFacts {
                title: "Classic",
                about: "thirty moves, for a high score",
                rules: Rules::Classic,
                size: Rules::Classic.size(),
                moves: 30,
                counts_moves: true,
                keeps: Keeps::FinalScore,
            },
            Self::Endless => ModeFacts {
                title: "Endless",
                about: "every special, and no end",
                rules: Rules::Saga,
                size: Rules::Saga.size(),
                moves: 1_000_000_000,
                counts_moves: false,
                keeps: Keeps::EveryScore,
            },
            Self::Duel => ModeFacts {
                title: "Duel",
                about: "take turns with rustc or a friend",
                rules: Rules::Saga,
                size: Size { width: 8, height: 8 },
                moves: 20,
                counts_moves: true,
                keeps: Keeps::Result,
            },
            Self::Survival => ModeFacts {
                title: "Survival",
                about: "waves of fuses, until one runs out",
                keeps: Keeps::BestRuns,
                ..Self::Endless.facts()
            },
        }
    }

    /// Its usual deal: the only kind that can set a best score.
    pub const fn deal(self, seed: u64) -> Deal {
        let ModeFacts { rules, size, moves, .. } = self.facts();
        Deal { size, rules, mode: self, rival: Duel::START.rival, moves, seed }
    }
}

/// What a new game is dealt from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Deal {
    pub size: Size,
    pub rules: Rules,
    pub mode: Mode,
    pub rival: Rival,
    pub moves: u64,
    pub seed: u64,
}

impl Deal {
    /// On the board that these rules usually have.
    pub const fn usual(rules: Rules, mode: Mode, seed: u64) -> Self {
        Self { size: rules.size(), rules, ..mode.deal(seed) }
    }

    pub const fn duel(rival: Rival, seed: u64) -> Self {
        Self { rival, ..Mode::Duel.deal(seed) }
    }

    /// Whether it is its mode's usual one, against any rival.
    pub fn is_usual(self) -> bool {
        self == Self { rival: self.rival, ..self.mode.deal(self.seed) }
    }
}
