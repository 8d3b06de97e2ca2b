//! All that the loop knows, and all that the screen is drawn from.

use std::time::{Duration, Instant};

use jiff::civil::Date;

use super::actions::PATIENCE;
use super::activity::Activity;
use super::clock::Clock;
use super::input::SwapStyle;
use super::maker::DailyMaker;
use super::motion::{Animation, Motion};
use super::page::{CELEBRATION, MenuItem, Page};
use super::{CurrentGame, Effect, Player, Reel, Replay};
use crate::engine::{Input, Key, Mode, Status, Swap};
use crate::levels::{Catalog, GameId, OPENING};
use crate::save::{Earned, Origin, Progress, Record, Share};
use crate::settings::{Settings, Speed};
use crate::wait::{NOTICEABLE, TURN, Wait};

/// Sixty pictures a second.
const REFRESH: Duration = Duration::from_micros(16_667);
/// After so long with no key, a swap is pointed out.
const IDLE: Duration = Duration::from_secs(10);

/// How much longer than any other frame at rest the rival's swap is pointed out before it is made.
const REPLY_SHOWN: Duration = Duration::from_millis(450);

pub struct Model {
    pub show: Show,
    pub page: Page,
    /// Whether the compiler's pane is open.
    pub pane: bool,
    pub pace: Pace,
    pub run_state: RunState,
    pub settings: Settings,
    pub progress: Progress,
    pub catalog: Catalog,
    pub maker: DailyMaker,
    pub earned: Option<Earned>,
    /// The card that was last offered. It is printed at the end.
    pub share: Option<Share>,
    /// The card that was last pasted, and once a build has verified it, what that said.
    pub pasted: Option<(String, Option<Result<String, String>>)>,
    /// Shown until the next key. Those left at the end are printed.
    pub warnings: Vec<String>,
    pub motion: Motion,
    pub now: Instant,
    pub today: Date,
    /// What a question is drawn over, and leads back to.
    pub behind: Page,
    /// What the host has yet to be asked for.
    pub(super) effects: Vec<Effect>,
    /// Where Esc leads from the map, the calendar, the help and the settings.
    pub(super) home: Page,
    /// When the player last did anything, or the board did.
    pub(super) stirred: Instant,
    /// When the next picture of an animation is due.
    pub(super) beat: Instant,
    pub(super) clock: Clock,
    /// The level whose win left none of the saga to win.
    pub(super) last_to_fall: Option<GameId>,
}

pub enum Show {
    Game(Box<CurrentGame>),
    Replay(Replay),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pace {
    Running,
    Paused,
}

impl std::ops::Not for Pace {
    type Output = Self;

    fn not(self) -> Self {
        if self == Self::Running { Self::Paused } else { Self::Running }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RunState {
    Running,
    /// Waits for the build to be cancelled: stopped halfway, it would keep the stage locked.
    Suspending,
    /// Waits for the last keys to be built, but no longer than until then.
    Quitting(Instant),
}

impl Show {
    pub fn reel(&self) -> &Reel {
        match self {
            Self::Game(game) => &game.pipeline.reel,
            Self::Replay(replay) => &replay.reel,
        }
    }
}

impl Model {
    pub fn new(show: Show, settings: Settings, now: Instant) -> Self {
        Self {
            clock: Clock::new(show.reel().frame(), now),
            motion: Motion::new(show.reel().frame()),
            show,
            page: Page::Board,
            pane: false,
            pace: Pace::Running,
            run_state: RunState::Running,
            settings,
            progress: Progress::default(),
            catalog: Catalog::default(),
            maker: DailyMaker::default(),
            earned: None,
            behind: Page::Board,
            effects: Vec::new(),
            share: None,
            pasted: None,
            warnings: Vec::new(),
            now,
            today: Date::ZERO,
            home: Page::Board,
            stirred: now,
            beat: now,
            last_to_fall: None,
        }
    }

    /// Enter then goes on with the saved game, or takes a newcomer to the first level.
    pub fn open_title(&mut self) {
        let first = if self.is_newcomer() { MenuItem::Saga } else { MenuItem::Continue };
        self.page = Page::Title { chosen: first.index() };
    }

    /// Opens the card of a level or of survival, if that is on the board and has not been begun.
    pub fn open_card(&mut self) {
        let is_fresh = |it: &&Record| it.swaps() == 0 && it.origin == Origin::Fair;
        let id = self.record().filter(is_fresh).and_then(|record| record.id);
        let has_card = |id: &GameId| self.level().is_some() || *id == GameId::Dealt(Mode::Survival);
        let is_played = self.game().is_some_and(|game| game.played || game.tried_file.is_some());
        if let Some(level) = id
            .filter(has_card)
            .filter(|_| !is_played && SwapStyle::of(self.settings) != SwapStyle::Literal)
        {
            self.page = Page::Card { level };
        }
    }

    pub fn game(&self) -> Option<&CurrentGame> {
        if let Show::Game(game) = &self.show { Some(game) } else { None }
    }

    /// Whether nothing has been played: there is no result, and the opening is as it came.
    pub fn is_newcomer(&self) -> bool {
        self.progress.is_empty() && self.game().is_some_and(|game| game.history.is_only(OPENING))
    }

    /// The swap that someone who has won nothing yet is shown at the start of the first level.
    pub fn lesson(&self) -> Option<Swap> {
        let level =
            self.level_in_play().filter(|it| it.number() == Some(1) && self.progress.is_empty())?;
        let untouched = self.show.reel().frame().position.board == level.state().position.board;
        (untouched && !self.settings.plain).then(|| level.solution().first().copied())?
    }

    /// The swap that is marked on the board. Only one that was asked for counts as help.
    pub fn hint(&self) -> Option<Swap> {
        let reel = self.show.reel();
        let idle = self.idle_hint_due().filter(|&due| due <= self.now);
        reel.frame()
            .notes
            .hint
            .or_else(|| self.lesson())
            .or_else(|| idle.and(self.game()?.pipeline.some_swap()))
    }

    fn idle_hint_due(&self) -> Option<Instant> {
        let at_rest = self.game()?.is_current()
            && self.show.reel().frame().status == Status::Settled
            && !self.show.reel().frame().awaits_reply();
        let wanted = self.settings.idle_hint && !self.settings.plain && self.page == Page::Board;
        (at_rest && wanted).then_some(self.stirred + IDLE)
    }

    /// Whether steps are drawn as motion, and not as one frame after another.
    pub fn is_animated(&self) -> bool {
        !self.is_still() && !self.settings.plain && self.pace == Pace::Running
    }

    pub(super) fn is_still(&self) -> bool {
        self.settings.motion == Speed::Off
    }

    /// How many times as long as usual motion takes.
    pub(super) fn slowness(&self) -> f32 {
        if self.is_still() { 1.0 } else { self.settings.motion.factor() }
    }

    /// How far what began at `start` has got, in milliseconds at the usual speed.
    pub fn age(&self, start: Instant) -> f32 {
        let passed = self.now.saturating_duration_since(start).as_secs_f32() * 1000.0;
        if self.is_animated() { passed / self.slowness() } else { f32::MAX }
    }

    /// The steps that still show, each with its age.
    pub fn animations(&self) -> impl Iterator<Item = (f32, &Animation)> {
        self.motion.animations.iter().map(|animation| (self.age(animation.at), animation))
    }

    /// When the model next wants to be told the time.
    pub fn deadline(&self) -> Option<Instant> {
        let quitting =
            if let RunState::Quitting(until) = self.run_state { Some(until) } else { None };
        let spinner = self.game().filter(|game| game.is_waiting()).map(|_| self.now + TURN);
        let celebrates = matches!(self.page, Page::Result(it) if self.age(it.since) < CELEBRATION.as_millis() as f32);
        let picture = (celebrates || !self.motion.is_still()).then_some(self.beat);
        let idle = self.idle_hint_due().filter(|&due| self.now < due);
        let unasked = self.next_unasked().map(|(due, _)| due);
        let leaving = self.game().and_then(CurrentGame::deadline);
        let pressed = self.game().filter(|_| self.pane).and_then(|game| game.activity.pressed_at);
        let pane = pressed.map(|at| at + Activity::WRITING).filter(|&due| self.now < due);
        [quitting, spinner, picture, idle, unasked, leaving, pane].into_iter().flatten().min()
    }

    pub(super) fn set_time(&mut self, now: Instant) {
        self.now = now;
        if self.beat <= now {
            self.beat = (self.beat + REFRESH).max(now + REFRESH / 2);
        }
        self.motion.forget(now, self.slowness());
    }

    /// What a key has been waiting for, and how long, once that is noticeable.
    pub fn long_wait(&self) -> Option<(Wait, Duration)> {
        let activity = &self.game().filter(|game| game.is_waiting())?.activity;
        Some((activity.wait, self.now - activity.since?))
            .filter(|(_, waited)| *waited >= NOTICEABLE)
    }

    /// When the game next presses a key by itself, and which.
    pub(super) fn next_unasked(&self) -> Option<(Instant, Input)> {
        if (self.run_state, self.page, self.pace) != (RunState::Running, Page::Board, Pace::Running)
        {
            return None;
        }
        let due = self.clock.due(self.motion.animations.last(), self.slowness());
        let tick = (due, Input::Key(Key::Tick));
        match &self.show {
            Show::Replay(replay) => replay.reel.next_of_replay(self.is_still()).map(|_| tick),
            Show::Game(game) if !game.is_current() => None,
            Show::Game(game) if game.pipeline.reel.frame().awaits_reply() => {
                let shown = if game.pipeline.reply().is_some() {
                    REPLY_SHOWN.mul_f32(self.slowness())
                } else {
                    Duration::ZERO
                };
                game.pipeline.can_reply().then_some((due + shown, Input::Key(Key::Reply)))
            }
            Show::Game(game) if !game.pipeline.reel.frame().is_moving() => match game.player {
                Player::Person => None,
                Player::Bot => Some((due, Input::Auto)),
                Player::Solution => {
                    game.solution.front().map(|&swap| (due, Input::Key(Key::Swap(swap))))
                }
            },
            Show::Game(game) if self.is_still() && game.pipeline.can_settle() => {
                Some((self.now, Input::Key(Key::Settle)))
            }
            Show::Game(_) => Some(tick),
        }
    }

    pub(super) fn advance_replay(&mut self) {
        let next = self.show.reel().next_of_replay(self.is_still());
        if let (Some(next), Show::Replay(replay)) = (next, &mut self.show) {
            // Two frames at rest may differ in their pointer alone.
            if next.frame().text == replay.reel.frame().text {
                self.clock = Clock::new(next.frame(), self.now);
            }
            replay.reel = next;
        }
    }

    /// Waits a moment for the last keys to be built, unless it is asked for twice.
    pub(super) fn quit(&mut self) {
        let wait =
            if let RunState::Quitting(_) = self.run_state { Duration::ZERO } else { PATIENCE };
        self.run_state = RunState::Quitting(self.now + wait);
    }
}
