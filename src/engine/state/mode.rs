//! The two sets of rules, and the one table of modes: what each is called, how it is dealt, and what is
//! kept of it.

use crate::engine::Size;
use crate::engine::kit::named;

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

named! {
    pub enum Mode {
        Counted = "counted",
        Endless = "endless",
    }
}

/// A row of the table.
#[derive(Clone, Copy)]
pub struct ModeFacts {
    /// What the menu calls its usual deal. In lower case, that is also what its best is kept under.
    pub title: &'static str,
    pub about: &'static str,
    /// The rules and the moves of its usual deal.
    pub rules: Rules,
    pub moves: u64,
    /// Each swap costs a move, and the game ends with the last.
    pub counts_moves: bool,
    pub keeps: Keeps,
}

/// Which score of a dealt game can be a best.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Keeps {
    FinalScore,
    EveryScore,
}

impl Mode {
    pub const fn facts(self) -> ModeFacts {
        match self {
            Self::Counted => ModeFacts {
                title: "Classic",
                about: "thirty moves, for a high score",
                rules: Rules::Classic,
                moves: 30,
                counts_moves: true,
                keeps: Keeps::FinalScore,
            },
            Self::Endless => ModeFacts {
                title: "Endless",
                about: "every special, and no end",
                rules: Rules::Saga,
                moves: 1_000_000_000,
                counts_moves: false,
                keeps: Keeps::EveryScore,
            },
        }
    }

    /// Its usual deal: the only kind that can set a best score.
    pub const fn deal(self, seed: u64) -> Deal {
        Deal::usual(self.facts().rules, self, seed)
    }
}

/// What a new game is dealt from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Deal {
    pub size: Size,
    pub rules: Rules,
    pub mode: Mode,
    pub moves: u64,
    pub seed: u64,
}

impl Deal {
    /// On the board that these rules usually have.
    pub const fn usual(rules: Rules, mode: Mode, seed: u64) -> Self {
        let size = match rules {
            Rules::Classic => Size { width: 8, height: 6 },
            Rules::Saga => Size { width: 9, height: 9 },
        };
        Self { size, rules, mode, moves: mode.facts().moves, seed }
    }
}
