//! The pages, and what each of them lists.

use std::time::{Duration, Instant};

use jiff::civil::Date;

use crate::engine::{Ending, Mode, Rival};
use crate::levels::{EPISODE, GameId, Level};
use crate::save::Progress;

/// The map winds through an episode in rows of so many levels.
pub const MAP_COLUMNS: usize = 5;
/// How long a result takes to count up, land its stars and scatter its confetti.
pub const CELEBRATION: Duration = Duration::from_millis(2600);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    Board,
    Title {
        chosen: usize,
    },
    /// `chosen` is a place, which in the saga is a level's number.
    Map {
        chosen: usize,
    },
    /// What a level or survival asks for.
    Card {
        level: GameId,
    },
    Records,
    /// Survival's, as a second page of the records.
    BestRuns,
    /// What came of a card that was pasted.
    Verdict,
    Result(GameOver),
    /// The choice of a duel's rival.
    Rivals {
        chosen: usize,
    },
    Calendar {
        chosen: Date,
    },
    /// The card that shares a win of that day.
    Share {
        day: Date,
        is_copied: bool,
    },
    Help {
        scrolled: u16,
    },
    Settings {
        chosen: usize,
    },
    /// Over the page that it was asked on.
    Question(Question),
}

/// What is asked before something is lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    HandToBot,
    NewGame,
    Clear(GameId),
    /// Whether to go on with the game that was put by, or begin another.
    GoOn(GameId),
}

/// How a game that was played to its end came out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GameOver {
    pub ending: Ending,
    /// When it shows. Until then the last step is still being drawn.
    pub since: Instant,
    pub new_best: bool,
}

/// What the title offers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MenuItem {
    Continue,
    Saga,
    Daily,
    Dealt(Mode),
    Records,
    Watch,
    Settings,
    Help,
    Quit,
}

impl MenuItem {
    pub fn all() -> Vec<Self> {
        let modes = Mode::ALL.iter().copied().map(Self::Dealt);
        let last = [Self::Records, Self::Watch, Self::Settings, Self::Help, Self::Quit];
        [Self::Continue, Self::Saga, Self::Daily].into_iter().chain(modes).chain(last).collect()
    }

    pub fn index(self) -> usize {
        Self::all().iter().position(|&it| it == self).unwrap_or_default()
    }
}

/// The level to play after `won`: the next, or from the last the first that is still to win.
pub fn level_after(won: usize, progress: &Progress) -> Option<&'static Level> {
    Level::numbered(won + 1).or_else(|| unwon(progress).find(|level| level.number() != Some(won)))
}

pub fn unwon(progress: &Progress) -> impl Iterator<Item = &'static Level> {
    Level::all().iter().filter(|level| progress.best(level.id).is_none())
}

/// The column and the row of a level on the map, which has the episodes one below another.
pub fn place_on_map(place: usize) -> (usize, usize) {
    let (along, row) = ((place - 1) % MAP_COLUMNS, (place - 1) / MAP_COLUMNS);
    let backwards = row % (EPISODE / MAP_COLUMNS) % 2 == 1;
    (if backwards { MAP_COLUMNS - 1 - along } else { along }, row)
}

pub fn rival_name(rival: Rival) -> String {
    if rival == Rival::Friend { "a friend".into() } else { format!("rustc -{rival}") }
}
