//! What a result is kept under, and a game is put by under.

use std::fmt;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use crate::engine::{Mode, Notes, Rival};

/// As text, a level's is its `> id:`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub enum GameId {
    /// Of the saga.
    Level(usize),
    /// One of the user's levels, by the digest of its opening.
    Own(u64),
    Daily(Date),
    Dealt(Mode),
    Duel(Rival),
}

impl GameId {
    /// For a game of this mode. Only a duel has a use for the rival.
    pub fn dealt(mode: Mode, rival: Rival) -> Self {
        if mode == Mode::Duel { Self::Duel(rival) } else { Self::Dealt(mode) }
    }

    /// The level that a game says it is.
    pub fn claimed(notes: &Notes) -> Option<Self> {
        Self::try_from(notes.id?.to_string())
            .ok()
            .filter(|id| !matches!(id, Self::Dealt(_) | Self::Duel(_)))
    }

    /// In the saga.
    pub fn number(self) -> Option<usize> {
        if let Self::Level(number) = self { Some(number) } else { None }
    }

    pub fn day(self) -> Option<Date> {
        if let Self::Daily(day) = self { Some(day) } else { None }
    }
}

impl fmt::Display for GameId {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Level(number) => write!(out, "saga-{number:02}"),
            Self::Own(digest) => write!(out, "own-{digest:016x}"),
            Self::Daily(day) => write!(out, "daily-{day}"),
            Self::Dealt(mode) => out.write_str(&mode.facts().title.to_lowercase()),
            Self::Duel(rival) => write!(out, "duel-{rival}"),
        }
    }
}

impl From<GameId> for String {
    fn from(id: GameId) -> Self {
        id.to_string()
    }
}

impl TryFrom<String> for GameId {
    type Error = &'static str;

    fn try_from(id: String) -> Result<Self, Self::Error> {
        let read = match id.split_once('-') {
            Some(("saga", number)) => number.parse().ok().map(Self::Level),
            Some(("own", digest)) => u64::from_str_radix(digest, 16).ok().map(Self::Own),
            Some(("daily", day)) => date(day).map(Self::Daily),
            Some(("duel", rival)) => Rival::named(rival.as_bytes()).map(Self::Duel),
            _ => Mode::ALL.iter().copied().map(Self::Dealt).find(|it| it.to_string() == id),
        };
        read.ok_or("no game has this id")
    }
}

/// Reads `YYYY-MM-DD`, and no other spelling.
pub fn date(text: &str) -> Option<Date> {
    text.parse().ok().filter(|date: &Date| date.year() >= 0 && date.to_string() == text)
}
