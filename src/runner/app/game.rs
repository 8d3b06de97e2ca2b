//! One game in progress: keeps the pipeline, the state file and the history in step.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};

use super::event::Action;
use super::hands::{Hands, Mouse};
use super::pipeline::{Base, Build, Pipeline};
use super::{Activity, Effect, Reel};
use crate::engine::Swap;
use crate::failure::{Rejection, describe};
use crate::save::{Chore, History, Travel, Writing};
use crate::wait::Wait;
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
    name: String,
    pub history: History,
    /// Under `play FILE`.
    pub trial: Option<Trial>,
    /// How many edits of the file the game has heard of.
    edits: u64,
    /// The last deal's. The next takes the one after.
    pub seed: u64,
    /// Each with the time at which it was asked for.
    pub(super) waiting: VecDeque<(Action, Instant)>,
    pub(super) mouse: Mouse,
    pub hands: Hands,
    /// A swap that has just been refused.
    pub(super) bounced: Option<Swap>,
    /// Whether a key has been pressed since the board was loaded.
    pub(super) played: bool,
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
    /// From the first build of the file called `name`, which took so long.
    pub fn new(
        name: &str,
        history: History,
        request: Request,
        first: &Answer,
        took: Duration,
    ) -> Result<Self> {
        let mut game = Self {
            pipeline: Pipeline::new(first, reel_of(first)?, request),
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
            waiting: VecDeque::new(),
            mouse: Mouse::default(),
            hands: Hands::Literal,
            bounced: None,
            played: false,
        };
        game.activity.count_build(first, took);
        game.record(first);
        Ok(game)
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
        let Some(played) = self.pipeline.commit() else { return false };
        let reel = &self.pipeline.reel;
        if self.history.record(&played, &reel.text(), !reel.frame().is_moving()) {
            self.store();
        }
        self.save();
        true
    }

    pub(super) fn load(&mut self, text: String, writing: Writing) {
        self.write(text.clone(), writing);
        self.played = false;
        self.pipeline.restart(Base::Unbuilt(Subject::Text { name: self.name.clone(), text }));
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
        if let Some(order) =
            self.pipeline.begin_build(&self.name, hurry || !self.waiting.is_empty())
        {
            self.activity.since.get_or_insert(now);
            let help = self.history.help();
            self.history.note_order(&order);
            if self.history.help() != help {
                self.store();
            }
            self.effects.push(Effect::Build(order));
        }
    }

    pub(super) fn built(&mut self, result: Result<Box<Answer>>, took: Duration) {
        let goes_on = result.as_ref().is_ok_and(|answer| !answer.unplayed.is_empty());
        self.activity.since = self.activity.since.filter(|_| goes_on);
        self.activity.wait = if goes_on { Wait::LongCascade } else { Wait::Compiler };
        let result = result.and_then(|answer| Ok((reel_of(&answer)?, answer)));
        result.iter().for_each(|(_, answer)| self.activity.count_build(answer, took));
        match (self.pipeline.end_build(), result) {
            (Build::Abandoned, _) => {}
            (build, Ok((reel, answer))) => {
                if build == Build::Deal {
                    self.history.expect(&answer.text);
                    self.write(answer.text.clone(), Writing::NewGame);
                }
                self.record(&answer);
                self.trouble = None;
                let count = if let Build::Keys(count) = build { count } else { 0 };
                self.pipeline.accept(count, &answer, reel);
                // A typed file stays as it is until there is a key to save.
                if count > 0 {
                    self.save();
                }
            }
            (build, Err(error)) => {
                self.trouble = Some(describe(&error));
                match build {
                    _ if !error.is::<Rejection>() => self.pipeline.fail(),
                    Build::Keys(count) => self.pipeline.give_up_settling(count),
                    Build::Text | Build::Deal | Build::Abandoned => {
                        self.pipeline.restart(Base::Refused)
                    }
                }
                self.save();
            }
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

    fn write(&mut self, text: String, writing: Writing) {
        self.effects.push(Effect::Disk(Chore::Write(text, writing, self.edits)));
    }
}

fn reel_of(answer: &Answer) -> Result<Reel> {
    Reel::of(answer).context("the build baked no frame")
}
