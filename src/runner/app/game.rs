//! One game in progress: keeps the pipeline, the state file and the history in step.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};

use super::errand::Errand;
use super::event::Action;
use super::hands::{Hands, Mouse};
use super::pipeline::{Base, Build, Pipeline};
use super::{Activity, Destination, Effect, Purpose, Reel};
use crate::engine::Swap;
use crate::failure::{Rejection, describe};
use crate::save::{Chore, History, Travel, Writing};
use crate::wait::Wait;
use crate::wire::answer::Played;
use crate::wire::{Answer, Request, Subject};

pub struct Game {
    pub pipeline: Pipeline,
    pub player: Player,
    pub activity: Activity,
    pub message: Option<Message>,
    /// A refusal, or why cargo failed.
    pub trouble: Option<String>,
    /// What the host has yet to be asked for.
    pub(super) effects: Vec<Effect>,
    /// What messages call the state file.
    pub(super) name: String,
    pub history: History,
    /// Under `play FILE`.
    pub trial: Option<Trial>,
    /// How many edits of the file the game has heard of.
    edits: u64,
    /// The seed of the last deal. The next deal adds one to it.
    pub seed: u64,
    /// Where the result on screen leads.
    pub(super) onward: Option<Destination>,
    /// Each with the time at which it was asked for.
    pub(super) waiting: VecDeque<(Action, Instant)>,
    pub(super) mouse: Mouse,
    pub hands: Hands,
    /// A swap that has just been refused.
    pub(super) bounced: Option<Swap>,
    /// Whether a key has been pressed since the board was loaded.
    pub(super) played: bool,
    /// Why not even a first frame could be built. It ends the game.
    pub failure: Option<anyhow::Error>,
}

/// A file of which a copy is played.
pub struct Trial {
    /// What the level is called if it has no `> name:`.
    pub name: String,
    /// As it was last saved.
    pub text: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Player {
    Person,
    /// Until the person presses a key or saves an edit, or the game ends.
    Bot,
}

/// Shown until the next key.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Message {
    Refused(Swap),
    Nowhere(Travel),
    /// Text was pasted, and this is why it is no board.
    NoBoard(String),
    OtherAlphabet,
}

impl Game {
    /// For the file called `name`. It has no frame until it begins.
    pub fn new(name: &str, history: History, request: Request, subject: Subject) -> Self {
        Self {
            pipeline: Pipeline::new(subject, request),
            player: Player::Person,
            activity: Activity::default(),
            message: None,
            trouble: None,
            effects: Vec::new(),
            name: name.into(),
            history,
            trial: None,
            edits: 0,
            seed: 0,
            onward: None,
            waiting: VecDeque::new(),
            mouse: Mouse::default(),
            hands: Hands::Literal,
            bounced: None,
            played: false,
            failure: None,
        }
    }

    /// Takes the answer of a first build that was made before the loop began, and took so long.
    pub fn begin(&mut self, first: &Answer, took: Duration) -> Result<()> {
        self.pipeline.accept(0, first, reel_of(first)?);
        self.activity.count_build(Purpose::START, first, took);
        self.record(first);
        Ok(())
    }

    /// Leaves the first build to the loop, for a game that is known to begin with `frame`.
    pub fn begin_unbuilt(&mut self, frame: &str) {
        self.activity.wait = Wait::NewStage;
        if !self.history.has_the_game() {
            self.history.record(&[], frame, true);
        }
    }

    /// Whether there is no frame yet, and a build is under way for one.
    pub fn awaits_first_frame(&self) -> bool {
        self.pipeline.is_blank() && self.is_waiting()
    }

    /// The file on trial, unless the player has left it for another game.
    pub fn trial_on_board(&self) -> Option<&Trial> {
        let trial = self.trial.as_ref()?;
        (self.pipeline.is_refused() || self.history.began_with(&trial.text)).then_some(trial)
    }

    /// Whether the screen shows the effect of every action.
    pub fn is_current(&self) -> bool {
        self.waiting.is_empty() && self.pipeline.is_current()
    }

    /// Whether everything that can be built has been.
    pub(super) fn is_at_rest(&self) -> bool {
        self.pipeline.is_at_rest() && (self.waiting.is_empty() || self.pipeline.is_broken())
    }

    /// Whether a key is waiting for a build.
    pub fn is_waiting(&self) -> bool {
        !self.is_current() && self.pipeline.is_building()
    }

    /// Enters what the reel has shown in the history and the file, with no build to wait for.
    /// Says whether there was anything.
    pub(super) fn commit(&mut self) -> bool {
        self.commit_first(usize::MAX)
    }

    fn commit_first(&mut self, keys: usize) -> bool {
        let Some((reel, played)) = self.pipeline.commit(keys) else { return false };
        self.record_frame(&played, &reel);
        self.save();
        true
    }

    pub(super) fn record_frame(&mut self, played: &[Played], reel: &Reel) {
        if self.history.record(played, &reel.text(), !reel.frame().is_moving()) {
            self.store();
        }
    }

    /// An edit also drops the actions that wait: they were meant for another board.
    pub(super) fn edited(&mut self, edit: Result<String, String>) {
        (self.edits, self.player, self.message) = (self.edits + 1, Player::Person, None);
        self.waiting.clear();
        self.played = false;
        self.history.expect(edit.as_deref().unwrap_or_default());
        if let (Some(trial), Ok(text)) = (&mut self.trial, &edit) {
            trial.text.clone_from(text);
        }
        self.pipeline.restart(match edit {
            Ok(text) => Base::Unbuilt(Subject::Text { name: self.name.clone(), text }),
            Err(why) => {
                self.trouble = Some(why);
                Base::Refused
            }
        });
    }

    pub(super) fn order_build(&mut self, hurry: bool, now: Instant) {
        if !self.pipeline.is_building() {
            self.pipeline.agenda.nearby = self.nearby();
            self.pipeline.agenda.for_bot = self.player == Player::Bot;
        }
        let hurry = hurry || !self.waiting.is_empty();
        if let Some(order) = self.pipeline.begin_build(&self.name, hurry, now) {
            self.activity.since.get_or_insert(now);
            self.effects.push(Effect::Build(order));
        }
    }

    pub(super) fn built(&mut self, result: Result<Box<Answer>>, took: Duration) {
        let build = self.pipeline.end_build();
        let goes_on = !matches!(build, Build::Errand(..))
            && result.as_ref().is_ok_and(|answer| !answer.unplayed.is_empty());
        self.activity.since = self.activity.since.filter(|_| goes_on);
        self.activity.wait = if goes_on { Wait::LongCascade } else { Wait::Compiler };
        match result.and_then(|answer| Ok((reel_of(&answer)?, answer))) {
            Ok((reel, answer)) => {
                self.activity.count_build(Purpose::of(&build), &answer, took);
                self.take_answer(build, &answer, reel);
            }
            Err(error) => {
                self.take_error(&build, &error);
                self.failure =
                    (self.pipeline.is_blank() && self.pipeline.is_broken()).then_some(error);
            }
        }
    }

    fn take_answer(&mut self, build: Build, answer: &Answer, reel: Reel) {
        match build {
            Build::Abandoned => {}
            Build::Errand(errand, shown) => {
                if self.commit_first(shown) {
                    self.trouble = None;
                }
                if let Errand::Visit(subject) = errand {
                    self.pipeline.keep_start(subject, answer);
                }
                self.pipeline.keep(answer);
            }
            Build::Start(subject) => {
                self.arrive(&subject, &answer.text);
                self.record(answer);
                self.pipeline.keep_start(subject, answer);
                // A typed file stays as it is until there is a key to save.
                self.pipeline.accept(0, answer, reel);
            }
            Build::Keys(count) => {
                if let Some((reel, played)) = self.pipeline.commit(usize::MAX) {
                    self.record_frame(&played, &reel);
                }
                self.record(answer);
                self.trouble = None;
                self.pipeline.accept(count, answer, reel);
                self.save();
            }
        }
    }

    fn take_error(&mut self, build: &Build, error: &anyhow::Error) {
        match (build, error.is::<Rejection>()) {
            // The player hears what is wrong with that game on going there.
            (Build::Abandoned, _) | (Build::Errand(Errand::Visit(_), _), true) => return,
            (Build::Keys(count), true) => self.pipeline.give_up_settling(*count),
            (Build::Start(_), true) => self.pipeline.restart(Base::Refused),
            (Build::Errand(..), true) | (_, false) => self.pipeline.fail(),
        }
        self.trouble = Some(describe(error));
        // A typed file stays as it is until there is a key to save.
        if !self.pipeline.input().is_empty() || matches!(build, Build::Keys(_)) {
            self.save();
        }
    }

    fn record(&mut self, answer: &Answer) {
        if self.history.record_answer(answer) {
            self.store();
        }
    }

    pub(super) fn store(&mut self) {
        self.effects.push(Effect::Disk(Chore::Store(self.history.clone())));
    }

    pub(super) fn save(&mut self) {
        let writing = if self.history.has_the_game() { Writing::Onward } else { Writing::NewGame };
        self.pipeline.text().into_iter().for_each(|text| self.write(text, writing));
    }

    pub(super) fn write(&mut self, text: String, writing: Writing) {
        self.effects.push(Effect::Disk(Chore::Write(text, writing, self.edits)));
    }
}

fn reel_of(answer: &Answer) -> Result<Reel> {
    Reel::of(answer).context("the build baked no frame")
}
