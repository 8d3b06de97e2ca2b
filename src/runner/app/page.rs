//! The pages, and what each of them lists.

use std::time::{Duration, Instant};

use crate::engine::{Direction, Ending};
use crate::levels::{EPISODE, Level};
use crate::save::{Contest, Progress};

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
    /// `chosen` is a level's number.
    Map {
        chosen: usize,
    },
    /// What a level asks for. With `until`, it goes by itself.
    Card {
        level: usize,
        until: Option<Instant>,
    },
    Result(Outcome),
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
    Classic,
    Endless,
    Watch,
    Settings,
    Help,
    Quit,
}

impl Entry {
    pub const ALL: [Self; 8] = {
        use Entry::{Classic, Continue, Endless, Help, Quit, Saga, Settings, Watch};
        [Continue, Saga, Classic, Endless, Watch, Settings, Help, Quit]
    };
}

/// The level to play after `won`: the next, or from the last the first that is still to win.
pub fn level_after(won: &Level, progress: &Progress) -> Option<&'static Level> {
    won.next().or_else(|| unwon(progress).find(|level| level.number != won.number))
}

pub fn unwon(progress: &Progress) -> impl Iterator<Item = &'static Level> {
    Level::all().iter().filter(|level| progress.best(Contest::Level(level.number)).is_none())
}

/// The column and the row of a level on the map, which has the episodes one below another.
pub fn place_on_map(number: usize) -> (usize, usize) {
    let (along, row) = ((number - 1) % MAP_COLUMNS, (number - 1) / MAP_COLUMNS);
    let backwards = row % (EPISODE / MAP_COLUMNS) % 2 == 1;
    (if backwards { MAP_COLUMNS - 1 - along } else { along }, row)
}

/// Where an arrow leads on the map. Off the end of a row, it follows the road.
pub fn beside_on_map(number: usize, direction: Direction) -> Option<&'static Level> {
    let (column, row) = place_on_map(number);
    let at =
        |place: (usize, usize)| Level::all().iter().find(|it| place_on_map(it.number) == place);
    let round_the_bend = || {
        let turns = |other: &usize| *other > 0 && place_on_map(*other).1 != row;
        Level::numbered([number + 1, number - 1].into_iter().find(turns)?)
    };
    match direction {
        Direction::Up => at((column, row.checked_sub(1)?)),
        Direction::Down => at((column, row + 1)),
        Direction::Left => at((column.wrapping_sub(1), row)).or_else(round_the_bend),
        Direction::Right => at((column + 1, row)).or_else(round_the_bend),
    }
}
