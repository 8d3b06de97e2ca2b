//! What surrounds the game: the page in front, the pause, the bot, and the wish to leave.

use std::time::{Duration, Instant};

use anyhow::Result;

use super::clock::Clock;
use super::controls::Control;
use super::destination::Destination;
use super::mouse::Gesture;
use super::table::{Action, Table};
use crate::chance::random;
use crate::engine::key::{Input, Key};
use crate::engine::state::Rules;
use crate::engine::state::{self, Deal, Status};
use crate::failure::describe;
use crate::levels::Level;
use crate::save::{Progress, Travel};
use crate::screen::{LevelList, Mode, Page, Scene, scroll_help};

/// Lets a watcher see the board before the bot moves on it.
const BOT_PAUSE: Duration = Duration::from_millis(350);

/// How long a signal or Ctrl-C waits for the last keys to be built. Those shown are in the
/// file either way.
const LAST_BUILDS: Duration = Duration::from_secs(2);

pub struct Session {
    pub table: Table,
    page: Page,
    clock: Clock,
    still: bool,
    paused: bool,
    pub suspending: bool,
    quitting: bool,
    give_up: Option<Instant>,
}

impl Session {
    pub fn new(table: Table, still: bool) -> Self {
        Self {
            table,
            page: Page::Board,
            clock: Clock::new(),
            still,
            paused: false,
            suspending: false,
            quitting: false,
            give_up: None,
        }
    }

    pub fn is_leaving(&self) -> bool {
        self.quitting || self.suspending
    }

    pub fn is_over(&self) -> bool {
        self.quitting && self.table.is_at_rest()
            || self.give_up.is_some_and(|it| it <= Instant::now())
    }

    pub fn quit_within(&mut self, patience: Duration) {
        self.quitting = true;
        self.give_up = Some(Instant::now() + patience);
    }

    pub fn control(&mut self, control: Control) -> Result<()> {
        match (control, &mut self.page) {
            (Control::Interrupt, _) if self.quitting => self.quit_within(Duration::ZERO),
            (Control::Interrupt, _) => self.quit_within(LAST_BUILDS),
            (Control::Redraw, _) => {}
            _ if self.quitting => {}
            (Control::Quit, _) => self.quitting = true,
            (Control::Suspend, _) => self.suspending = true,
            (Control::Mouse(Gesture::Drag(_) | Gesture::Release(_)), Page::Help { .. }) => {}
            (Control::Game(Input::Key(Key::Arrow(direction))), Page::Help { scrolled }) => {
                *scrolled = scroll_help(*scrolled, direction);
            }
            (_, Page::Help { .. }) | (Control::ESCAPE | Control::Levels, Page::Levels(_)) => {
                self.page = Page::Board
            }
            (Control::Help, _) => self.page = Page::Help { scrolled: 0 },
            (Control::Game(Input::Key(Key::Arrow(direction))), Page::Levels(list)) => {
                list.step(direction)
            }
            (Control::SPACE, Page::Levels(list)) => {
                let number = list.chosen + 1;
                self.leave(Destination::Level(number))?;
            }
            (Control::Endless, Page::Levels(_)) => self.leave(Destination::Deal(Deal::usual(
                Rules::Saga,
                state::Mode::Endless,
                random(),
            )))?,
            (Control::Classic, Page::Levels(_)) => self.leave(Destination::Deal(Deal::usual(
                Rules::Classic,
                state::Mode::Counted,
                random(),
            )))?,
            (_, Page::Levels(_)) => {}
            (_, Page::Board) => self.control_board(control)?,
        }
        Ok(())
    }

    fn control_board(&mut self, control: Control) -> Result<()> {
        let watching = std::mem::take(&mut self.table.bot);
        if matches!(control, Control::Pause | Control::Bot) {
            self.table.message = None;
        }
        if self.table.is_current() {
            self.table.save.warnings.clear();
        }
        match control {
            Control::Game(key) => {
                self.paused |=
                    key == Input::Key(Key::Tick) && self.table.view().frame().is_moving();
                self.table.act(Action::Key(key))?;
            }
            Control::Mouse(gesture) => self.table.act(Action::Mouse(gesture))?,
            Control::Undo => self.leave(Destination::Travel(Travel::Undo))?,
            Control::Redo => self.leave(Destination::Travel(Travel::Redo))?,
            Control::New => self.leave(Destination::Onward)?,
            Control::Restart => self.leave(Destination::Restart)?,
            Control::Pause => (self.paused, self.table.bot) = (!self.paused, watching),
            Control::Bot => self.table.bot = !watching,
            Control::Levels => self.open_levels(),
            _ => {}
        }
        Ok(())
    }

    fn leave(&mut self, destination: Destination) -> Result<()> {
        self.page = Page::Board;
        self.table.act(Action::Leave(destination))
    }

    fn open_levels(&mut self) {
        let warnings = &mut self.table.save.warnings;
        let progress = Progress::load(warnings).unwrap_or_else(|error| {
            warnings.push(describe(&error));
            Progress::default()
        });
        let levels = Level::all();
        let chosen =
            levels.iter().position(|level| progress.best(level.number).is_none()).unwrap_or(0);
        self.page = Page::Levels(LevelList { levels, progress, chosen });
    }

    /// When the game next presses a key by itself, and which.
    fn automatic(&self) -> Option<(Instant, Input)> {
        let (table, view) = (&self.table, self.table.view());
        let held = self.paused || self.is_leaving() || !matches!(self.page, Page::Board);
        if held || !table.is_current() {
            None
        } else if !view.frame().is_moving() {
            Some((self.clock.due(view, self.table.bot.then_some(BOT_PAUSE))?, Input::Auto))
        } else if self.still && !table.pipeline.is_endless() {
            Some((Instant::now(), Input::Key(Key::Settle)))
        } else {
            Some((self.clock.due(view, None)?, Input::Key(Key::Tick)))
        }
    }

    /// Lets time pass. Returns when to call again, at the latest.
    pub fn advance(&mut self) -> Result<Option<Instant>> {
        self.clock.watch(self.table.view());
        self.table.bot &= !matches!(self.table.view().frame().status, Status::Over(_));
        if let Some((_, key)) = self.automatic().filter(|(due, _)| *due <= Instant::now()) {
            self.table.act(Action::Automatic(key))?;
            self.clock.watch(self.table.view());
        }
        Ok(self.automatic().map(|(due, _)| due).or(self.give_up))
    }

    pub fn scene(&self) -> Scene<'_> {
        let table = &self.table;
        let mode = match () {
            () if self.quitting => Mode::Quitting,
            () if self.paused => Mode::Paused,
            () if self.table.bot => Mode::Bot,
            () => Mode::Playing,
        };
        let mut activity = table.activity;
        activity.waiting = !table.is_current() && table.pipeline.is_building();
        Scene {
            view: table.view(),
            page: &self.page,
            mode,
            message: table.message,
            trouble: table.trouble.iter().chain(&table.save.warnings).map(String::as_str).collect(),
            activity: Some(activity),
        }
    }
}
