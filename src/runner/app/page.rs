//! The pages, and what each of them lists.

use std::time::{Duration, Instant};

use jiff::civil::Date;

use crate::engine::Ending;
use crate::levels::{Contest, EPISODE, Level};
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
    /// What a level asks for. With `until`, it goes by itself.
    Card {
        level: Contest,
        until: Option<Instant>,
    },
    Result(Outcome),
    Calendar {
        chosen: Date,
    },
    /// The lines that share a win of that day.
    Share {
        day: Date,
    },
    Help {
        scrolled: u16,
    },
    Settings {
        chosen: usize,
    },
}

/// How a game that was played to its end came out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outcome {
    pub ending: Ending,
    /// When it shows. Until then the last step is still being drawn.
    pub since: Instant,
    pub new_best: bool,
}

/// What the title offers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Entry {
    Continue,
    Saga,
    Daily,
    Classic,
    Endless,
    Watch,
    Settings,
    Help,
    Quit,
}

impl Entry {
    pub const ALL: [Self; 9] = {
        use Entry::{Classic, Continue, Daily, Endless, Help, Quit, Saga, Settings, Watch};
        [Continue, Saga, Daily, Classic, Endless, Watch, Settings, Help, Quit]
    };
}

/// The level to play after `won`: the next, or from the last the first that is still to win.
pub fn level_after(won: usize, progress: &Progress) -> Option<&'static Level> {
    Level::numbered(won + 1).or_else(|| unwon(progress).find(|level| level.number() != Some(won)))
}

pub fn unwon(progress: &Progress) -> impl Iterator<Item = &'static Level> {
    Level::all().iter().filter(|level| progress.best(level.contest).is_none())
}

/// The column and the row of a level on the map, which has the episodes one below another.
pub fn place_on_map(place: usize) -> (usize, usize) {
    let (along, row) = ((place - 1) % MAP_COLUMNS, (place - 1) / MAP_COLUMNS);
    let backwards = row % (EPISODE / MAP_COLUMNS) % 2 == 1;
    (if backwards { MAP_COLUMNS - 1 - along } else { along }, row)
}
