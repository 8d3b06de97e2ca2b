//! All that the loop knows, and all that the screen is drawn from.

use std::time::{Duration, Instant};

use super::clock::Clock;
use super::{Game, Player, Reel};
use crate::engine::{Input, Key};
use crate::save::{Progress, Win};
use crate::wait::{NOTICEABLE, TURN, Wait};

/// The list of levels has columns of so many.
pub const LEVELS_PER_COLUMN: usize = 15;

pub struct Model {
    pub show: Show,
    pub page: Page,
    pub pace: Pace,
    pub life: Life,
    pub progress: Progress,
    /// Shown until the next key. Those left at the end are printed.
    pub warnings: Vec<String>,
    /// `--still`: a swap shows its result.
    pub(super) still: bool,
    pub(super) now: Instant,
    pub(super) clock: Clock,
    /// The last win that went into the progress.
    pub(super) entered: Option<Win>,
}

pub enum Show {
    Game(Box<Game>),
    /// A recording, every frame of which one build has baked.
    Replay(Reel),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    Board,
    Help { scrolled: u16 },
    Levels { chosen: usize },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pace {
    Running,
    Paused,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Life {
    Alive,
    /// Waits for the build to be cancelled: stopped halfway, it would keep the stage locked.
    Suspending,
    /// Waits for the last keys to be built, but no longer than until then.
    Quitting(Instant),
}

impl Show {
    pub fn reel(&self) -> &Reel {
        match self {
            Self::Game(game) => &game.pipeline.reel,
            Self::Replay(reel) => reel,
        }
    }
}

impl Model {
    pub fn new(show: Show, still: bool, now: Instant) -> Self {
        let (page, pace, life) = (Page::Board, Pace::Running, Life::Alive);
        let (progress, clock) = (Progress::default(), Clock::new(show.reel().frame(), now));
        Self {
            show,
            page,
            pace,
            life,
            progress,
            warnings: Vec::new(),
            still,
            now,
            clock,
            entered: None,
        }
    }

    pub fn game(&self) -> Option<&Game> {
        if let Show::Game(game) = &self.show { Some(game) } else { None }
    }

    /// When the model next wants to be told the time.
    pub fn deadline(&self) -> Option<Instant> {
        let quitting = if let Life::Quitting(until) = self.life { Some(until) } else { None };
        let spinner = self.game().filter(|game| game.is_waiting()).map(|_| self.now + TURN);
        let unasked = self.next_unasked().map(|(due, _)| due);
        [quitting, spinner, unasked, self.game().and_then(Game::deadline)]
            .into_iter()
            .flatten()
            .min()
    }

    /// What a key has been waiting for, and how long, once that is noticeable.
    pub fn long_wait(&self) -> Option<(Wait, Duration)> {
        let activity = &self.game().filter(|game| game.is_waiting())?.activity;
        Some((activity.wait, self.now - activity.since?))
            .filter(|(_, waited)| *waited >= NOTICEABLE)
    }

    /// When the game next presses a key by itself, and which.
    pub(super) fn next_unasked(&self) -> Option<(Instant, Input)> {
        if (self.life, self.page, self.pace) != (Life::Alive, Page::Board, Pace::Running) {
            return None;
        }
        let tick = (self.clock.due(), Input::Key(Key::Tick));
        match &self.show {
            Show::Replay(reel) => reel.next_of_replay(self.still).map(|_| tick),
            Show::Game(game) if !game.is_current() => None,
            Show::Game(game) if !game.pipeline.reel.frame().is_moving() => {
                (game.player == Player::Bot).then_some((tick.0, Input::Auto))
            }
            Show::Game(game) if self.still && game.pipeline.can_settle() => {
                Some((self.now, Input::Key(Key::Settle)))
            }
            Show::Game(_) => Some(tick),
        }
    }
}
