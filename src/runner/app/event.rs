//! What comes into the loop, and what goes out of it.

use std::time::{Duration, Instant};

use anyhow::Result;
use jiff::civil::Date;

use crate::engine::{Direction, Input, Key, Mode, Rival, Square};
use crate::keymap::KeyAction;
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
    /// That pasted text has been verified, and this is what its build printed.
    Verified(String, Result<String>),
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
    /// Has a build verify the daily win in this text. It comes back as an [`AppEvent::Verified`].
    Verify(String),
    /// To the clipboard.
    Copy(String),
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
    /// Shows the card that shares a daily win, and there copies it.
    Share,
    /// Removes the result of what is chosen.
    Clear,
    Help,
    Records,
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

impl From<KeyAction> for Control {
    fn from(action: KeyAction) -> Self {
        let arrow = |direction: Direction| Self::Key(Input::Key(Key::Arrow(direction)));
        match action {
            KeyAction::Select | KeyAction::Confirm => Self::SPACE,
            KeyAction::Up => arrow(Direction::Up),
            KeyAction::Left => arrow(Direction::Left),
            KeyAction::Down => arrow(Direction::Down),
            KeyAction::Right => arrow(Direction::Right),
            KeyAction::Back => Self::ESCAPE,
            KeyAction::Hint => Self::Key(Input::Hint),
            KeyAction::Undo => Self::Go(Destination::HistoryStep(HistoryStep::Undo)),
            KeyAction::Redo => Self::Go(Destination::HistoryStep(HistoryStep::Redo)),
            KeyAction::Next => Self::ONWARD,
            KeyAction::Restart => Self::Go(Destination::Restart),
            KeyAction::NewGems => Self::Go(Destination::NewGems),
            KeyAction::Solution => Self::Go(Destination::Solution),
            KeyAction::Bot => Self::Bot,
            KeyAction::Pause => Self::Pause,
            KeyAction::Tick => Self::TICK,
            KeyAction::Compiler => Self::Compiler,
            KeyAction::Saga => Self::Levels,
            KeyAction::Daily => Self::Daily,
            KeyAction::Endless => Self::Go(Destination::Deal(Mode::Endless)),
            KeyAction::Records => Self::Records,
            KeyAction::Menu => Self::Menu,
            KeyAction::Settings => Self::Settings,
            KeyAction::Share => Self::Share,
            KeyAction::Clear => Self::Clear,
            KeyAction::NextPage => Self::Leaf(Direction::Right),
            KeyAction::PreviousPage => Self::Leaf(Direction::Left),
            KeyAction::Help => Self::Help,
            KeyAction::Quit => Self::Quit,
        }
    }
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
    /// The same board again, with other gems to come.
    NewGems,
    /// Wherever the game leads once the keys before are played: see `Model::way_on`.
    Onward,
    /// A new game like this one.
    Redeal,
    /// The game of this level or mode that was put by.
    Resume(GameId),
    /// An endless game that the bot plays, and that is kept nowhere.
    Watch,
    /// The level's own solution, to watch.
    Solution,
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
        matches!(self, Self::Go(Destination::Watch | Destination::Solution))
    }
}
