//! What comes into the loop, and what goes out of it.

use std::time::{Duration, Instant};

use anyhow::Result;
use jiff::civil::Date;

use crate::engine::{Direction, Input, Key, Mode, Rival, Square};
use crate::levels::{GameId, Level};
use crate::save::{DiskTask, HistoryStep, Report};
use crate::wait::Wait;
use crate::wire::{Answer, Order};

pub enum AppEvent {
    /// It is now this time.
    Time(Instant),
    /// It is now this day, where the player is.
    Date(Date),
    Control(Control),
    /// The build that was last asked for has ended, after so long.
    Built(Result<Box<Answer>>, Duration),
    /// What that build is now waiting for.
    Waiting(Wait),
    /// The making of that day's level has ended.
    Made(Date, Result<Level>),
    /// What it is now waiting for.
    Making(Wait),
    Disk(Report),
    /// The rules were saved. They are edited unless they are the runner's own again.
    RulesSaved {
        are_edited: bool,
    },
    /// Something went wrong without stopping the game.
    Warning(String),
}

pub enum Effect {
    /// One at a time. Each comes back as an [`AppEvent::Built`].
    Build(Order),
    /// Ends the build under way at once.
    Cancel,
    /// One at a time, beside the builds. Each comes back as an [`AppEvent::Made`].
    Make(Date),
    Disk(DiskTask),
    Suspend,
    Exit,
}

/// What the player, or a signal, asks for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Control {
    Key(Input),
    Mouse(Gesture),
    Go(Destination),
    Paste(String),
    /// A letter that no key could be matched to.
    OtherAlphabet,
    Pause,
    Bot,
    Levels,
    /// Opens or closes the calendar.
    Daily,
    /// Shows the lines that share a daily win.
    Share,
    /// Removes the result of what is chosen.
    Clear,
    Help,
    Menu,
    Settings,
    /// Opens or closes the compiler's pane.
    Compiler,
    /// A click on this line of a list, or on this place of the map.
    Choose(usize),
    /// A click on the calendar.
    Day(Date),
    /// To the next or the previous chapter or month.
    Leaf(Direction),
    /// The wheel.
    Scroll(Direction),
    Suspend,
    Quit,
}

impl Control {
    pub const ESCAPE: Self = Self::Key(Input::Key(Key::Deselect));
    pub const SPACE: Self = Self::Key(Input::Key(Key::Space));
    /// They share a key.
    pub const YES: Self = Self::Share;
    pub const ONWARD: Self = Self::Go(Destination::Onward);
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
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Destination {
    HistoryStep(HistoryStep),
    Restart,
    /// Wherever the game leads once the keys before are played: see `Model::way_on`.
    Onward,
    /// A new game like this one.
    Redeal,
    /// The game of this level or mode that was put by.
    Resume(GameId),
    /// An endless game that the bot plays, and that is kept nowhere.
    Watch,
    Level(Level),
    Deal(Mode),
    Duel(Rival),
    Pasted(String),
}

/// A control that has to wait its turn.
pub(super) enum Action {
    Key(Input),
    /// A key that the game pressed by itself.
    Unasked(Input),
    Mouse(Gesture),
    Go(Destination),
}

impl Action {
    pub fn is_watch(&self) -> bool {
        matches!(self, Self::Go(Destination::Watch))
    }
}
