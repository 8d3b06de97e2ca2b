//! What comes into the loop, and what goes out of it.

use std::time::{Duration, Instant};

use anyhow::Result;

use crate::engine::{Input, Key, Mode, Rules, Square};
use crate::save::{Chore, Report, Travel};
use crate::wire::{Answer, Order};

pub enum Event {
    /// It is now this time.
    Time(Instant),
    Control(Control),
    /// The build that was last asked for has ended, after so long.
    Built(Result<Box<Answer>>, Duration),
    /// Whether that build is waiting for a lock.
    Blocked(bool),
    Disk(Report),
    /// Something went wrong without stopping the game.
    Warning(String),
}

pub enum Effect {
    /// One at a time. Each comes back as an [`Event::Built`].
    Build(Order),
    Disk(Chore),
    Suspend,
    Exit,
}

/// What the player, or a signal, asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Control {
    Key(Input),
    Mouse(Gesture),
    Go(Destination),
    Pause,
    Bot,
    Levels,
    Help,
    Suspend,
    Quit,
    /// Quit without waiting long.
    Interrupt,
    /// Quit at once: there is no terminal any more.
    HangUp,
}

impl Control {
    pub const ESCAPE: Self = Self::Key(Input::Key(Key::Deselect));
    pub const SPACE: Self = Self::Key(Input::Key(Key::Space));
    pub const TICK: Self = Self::Key(Input::Key(Key::Tick));
}

/// What the left button did, and over which square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gesture {
    Press(Square),
    Drag(Square),
    Release(Option<Square>),
}

/// Where a player can go from a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Destination {
    Travel(Travel),
    Restart,
    /// The next level after a win, else a new game like this one.
    Onward,
    Level(usize),
    Deal(Rules, Mode),
}
