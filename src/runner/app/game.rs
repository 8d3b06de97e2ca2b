//! One game in progress: takes the player's actions in order, and keeps the pipeline, the state
//! file and the history in step.

use std::collections::VecDeque;
use std::time::Duration;

use anyhow::{Context, Result};

use super::mouse::Mouse;
use super::pipeline::{Base, Build, Pipeline};
use super::{Destination, Effect, Gesture, Reel};
use crate::engine::{Deal, Input, Key, Mode, Rules, Status, Swap};
use crate::failure::{Rejection, describe};
use crate::levels::Level;
use crate::save::{Chore, History, Travel, Writing};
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
    history: History,
    /// How many edits of the file the game has heard of.
    edits: u64,
    /// The last deal's. The next takes the one after.
    pub seed: u64,
    waiting: VecDeque<Action>,
    mouse: Mouse,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Player {
    Person,
    /// Until the person presses a key or saves an edit, or the game ends.
    Bot,
}

/// Shown until the next key.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Message {
    Refused(Swap),
    Nowhere(Travel),
}

/// The compiler at work.
#[derive(Default)]
pub struct Activity {
    pub builds: usize,
    pub last_build: Duration,
    pub frames: usize,
    pub keys: usize,
    pub keys_from_reel: usize,
    pub blocked: bool,
}

#[derive(Clone, Copy)]
pub(super) enum Action {
    Key(Input),
    /// A key that the game pressed by itself.
    Unasked(Input),
    Mouse(Gesture),
    /// Waits until every key before it is built, so that undo can lead back to it.
    Go(Destination),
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
            edits: 0,
            seed: 0,
            waiting: VecDeque::new(),
            mouse: Mouse::default(),
        };
        game.count(first, took);
        game.record(first);
        Ok(game)
    }

    /// Whether the screen shows the effect of every action.
    pub fn is_current(&self) -> bool {
        self.waiting.is_empty() && self.pipeline.is_current()
    }

    /// Whether everything that can be built has been.
    pub(super) fn is_at_rest(&self) -> bool {
        self.pipeline.is_at_rest() && (self.waiting.is_empty() || self.pipeline.is_broken())
    }

    pub fn history(&self) -> &History {
        &self.history
    }

    pub(super) fn act(&mut self, action: Action) {
        if let Action::Go(_) = action {
            self.waiting.push_back(Action::Unasked(Input::Key(Key::Settle)));
        }
        self.waiting.push_back(action);
        self.pipeline.try_again();
        self.take_waiting_actions();
    }

    fn take_waiting_actions(&mut self) {
        while let Some(&action) = self.waiting.front() {
            let pipeline = &self.pipeline;
            // What cannot be done is dropped, so that it holds up no key behind it.
            let (possible, ready) = match action {
                Action::Go(_) => (!pipeline.is_broken(), pipeline.is_at_rest()),
                Action::Mouse(_) => {
                    (!pipeline.is_broken() && !pipeline.is_refused(), pipeline.is_current())
                }
                Action::Key(_) | Action::Unasked(_) => {
                    (!pipeline.is_refused(), pipeline.takes_keys())
                }
            };
            if possible && !ready {
                break;
            }
            self.waiting.pop_front();
            match action {
                _ if !possible => {}
                Action::Go(destination) => self.go(destination),
                Action::Key(key) => self.press(key),
                Action::Unasked(key) => self.press_unasked(key),
                Action::Mouse(gesture) => {
                    for key in self.mouse.keys(gesture, &self.pipeline.reel) {
                        self.press(Input::Key(key));
                    }
                }
            }
        }
        self.message = self.pipeline.refused.take().map(Message::Refused).or(self.message);
        if let Status::Over(_) = self.pipeline.reel.frame().status {
            self.player = Player::Person;
        }
    }

    fn press(&mut self, key: Input) {
        self.message = None;
        self.pipeline.press(key);
        self.activity.keys += 1;
        self.activity.keys_from_reel += usize::from(self.pipeline.is_current());
        self.save();
    }

    fn press_unasked(&mut self, key: Input) {
        let at_rest = self.pipeline.is_current() && !self.pipeline.reel.frame().is_moving();
        if key != Input::Key(Key::Settle) || !at_rest && !self.pipeline.is_broken() {
            self.pipeline.press(key);
        }
    }

    fn go(&mut self, destination: Destination) {
        self.message = None;
        let frame = self.pipeline.reel.frame();
        match destination {
            Destination::Travel(travel) => match self.history.travel(travel) {
                Some(text) => {
                    self.load(text, Writing::Onward);
                    self.store();
                }
                None => self.message = Some(Message::Nowhere(travel)),
            },
            Destination::Restart => self.start(self.history.origin().map(String::from)),
            Destination::Level(number) => {
                self.start(Level::numbered(number).map(|it| it.text.into()))
            }
            Destination::Deal(rules, mode) => self.deal(Deal::usual(rules, mode, 0)),
            Destination::Onward => match Level::of(frame).filter(|_| frame.stars().is_some()) {
                Some(won) if won.next().is_some() => self.go(Destination::Level(won.number + 1)),
                Some(_) => self.go(Destination::Deal(Rules::Saga, Mode::Endless)),
                None => self.deal(Deal {
                    size: frame.board.size(),
                    ..Deal::usual(frame.hud.rules, frame.hud.mode, 0)
                }),
            },
        }
    }

    fn deal(&mut self, like: Deal) {
        self.seed = self.seed.wrapping_add(1);
        self.pipeline.restart(Base::Unbuilt(Subject::Deal(Deal { seed: self.seed, ..like })));
    }

    fn start(&mut self, text: Option<String>) {
        if let Some(text) = text {
            self.history.expect(&text);
            self.load(text, Writing::NewGame);
        }
    }

    fn load(&mut self, text: String, writing: Writing) {
        self.write(text.clone(), writing);
        self.pipeline.restart(Base::Unbuilt(Subject::Text { name: self.name.clone(), text }));
    }

    /// An edit also drops the actions that wait: they were meant for another board.
    pub(super) fn edited(&mut self, edit: Result<String, String>) {
        (self.edits, self.player, self.message) = (self.edits + 1, Player::Person, None);
        self.waiting.clear();
        self.history.expect(edit.as_deref().unwrap_or_default());
        self.pipeline.restart(match edit {
            Ok(text) => Base::Unbuilt(Subject::Text { name: self.name.clone(), text }),
            Err(why) => {
                self.trouble = Some(why);
                Base::Refused
            }
        });
    }

    pub(super) fn order_build(&mut self, hurry: bool) {
        let order = self.pipeline.begin_build(&self.name, hurry || !self.waiting.is_empty());
        self.effects.extend(order.map(Effect::Build));
    }

    pub(super) fn built(&mut self, result: Result<Box<Answer>>, took: Duration) {
        self.activity.blocked = false;
        let result = result.and_then(|answer| Ok((reel_of(&answer)?, answer)));
        result.iter().for_each(|(_, answer)| self.count(answer, took));
        match (self.pipeline.end_build(), result) {
            (Build::Abandoned, _) => {}
            (build, Ok((reel, answer))) => {
                if build == Build::Deal {
                    self.history.expect(&answer.text);
                    self.write(answer.text.clone(), Writing::NewGame);
                }
                self.record(&answer);
                self.trouble = None;
                self.pipeline.accept(
                    if let Build::Keys(count) = build { count } else { 0 },
                    &answer,
                    reel,
                );
                // A typed file stays as it is until there is a key to save.
                if let Build::Keys(_) = build {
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
        self.take_waiting_actions();
    }

    fn count(&mut self, answer: &Answer, took: Duration) {
        let Activity { builds, frames, last_build, .. } = &mut self.activity;
        (*builds, *frames, *last_build) = (*builds + 1, *frames + answer.frames_baked(), took);
    }

    fn record(&mut self, answer: &Answer) {
        if self.history.record(answer) {
            self.store();
        }
    }

    fn store(&mut self) {
        self.effects.push(Effect::Disk(Chore::Store(self.history.clone())));
    }

    fn save(&mut self) {
        self.pipeline.text().into_iter().for_each(|text| self.write(text, Writing::Onward));
    }

    fn write(&mut self, text: String, writing: Writing) {
        self.effects.push(Effect::Disk(Chore::Write(text, writing, self.edits)));
    }
}

fn reel_of(answer: &Answer) -> Result<Reel> {
    Reel::of(answer).context("the build baked no frame")
}
