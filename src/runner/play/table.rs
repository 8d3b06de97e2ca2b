//! One game in progress: takes the player's actions in order, and keeps the pipeline and the
//! state file in step.

use std::collections::VecDeque;

use anyhow::Result;

use super::builder::Built;
use super::destination::Destination;
use super::mouse::{Gesture, Mouse};
use super::pipeline::{Flight, Pipeline};
use crate::engine::key::{Input, Key};
use crate::failure::{Rejection, describe};
use crate::files::Written;
use crate::levels::Level;
use crate::reel::Reel;
use crate::save::{Save, Travel};
use crate::screen::{Activity, Message};
use crate::wire::order::{Order, Subject};

#[derive(Clone, Copy)]
pub enum Action {
    Key(Input),
    /// A key that the game pressed by itself.
    Automatic(Input),
    Mouse(Gesture),
    /// Waits until every key before it is built, so that undo can lead back to it.
    Leave(Destination),
}

pub struct Table {
    pub pipeline: Pipeline,
    pub save: Save,
    pub activity: Activity,
    pub message: Option<Message>,
    /// A refusal, or why cargo failed.
    pub trouble: Option<String>,
    /// The bot has the board, until the player presses a key or saves an edit.
    pub bot: bool,
    waiting: VecDeque<Action>,
    mouse: Mouse,
    unsaved: bool,
    /// The last look at the file failed, so the next that works counts as an edit.
    unreadable: bool,
}

impl Table {
    pub fn new(pipeline: Pipeline, save: Save, activity: Activity) -> Self {
        Self {
            pipeline,
            save,
            activity,
            message: None,
            trouble: None,
            bot: false,
            waiting: VecDeque::new(),
            mouse: Mouse::default(),
            unreadable: false,
            unsaved: false,
        }
    }

    pub fn view(&self) -> &Reel {
        &self.pipeline.view
    }

    /// Whether the screen shows the effect of every action.
    pub fn is_current(&self) -> bool {
        self.waiting.is_empty() && self.pipeline.is_current()
    }

    /// Whether everything that can be built has been.
    pub fn is_at_rest(&self) -> bool {
        self.pipeline.is_at_rest() && (self.waiting.is_empty() || self.pipeline.is_broken())
    }

    pub fn act(&mut self, action: Action) -> Result<()> {
        if let Action::Leave(_) = action {
            self.waiting.push_back(Action::Automatic(Input::Key(Key::Settle)));
        }
        self.waiting.push_back(action);
        self.pipeline.try_again();
        self.take_waiting_actions()
    }

    fn take_waiting_actions(&mut self) -> Result<()> {
        while let Some(&action) = self.waiting.front() {
            let pipeline = &self.pipeline;
            // What cannot be done is dropped, so that it holds up no key behind it.
            let (possible, ready) = match action {
                Action::Leave(_) => (!pipeline.is_broken(), pipeline.is_at_rest()),
                Action::Mouse(_) => {
                    (!pipeline.is_broken() && !pipeline.is_refused(), pipeline.is_current())
                }
                Action::Key(_) | Action::Automatic(_) => {
                    (!pipeline.is_refused(), pipeline.takes_keys())
                }
            };
            if possible && !ready {
                break;
            }
            self.waiting.pop_front();
            match action {
                _ if !possible => {}
                Action::Leave(destination) => self.leave(destination)?,
                Action::Key(key) => self.press(key),
                Action::Automatic(key) => self.press_unasked(key),
                Action::Mouse(gesture) => {
                    for key in self.mouse.keys(gesture, &self.pipeline.view) {
                        self.press(Input::Key(key));
                    }
                }
            }
        }
        if let Some(swap) = self.pipeline.refused.take() {
            self.message = Some(Message::Refused(swap));
        }
        Ok(())
    }

    fn press(&mut self, key: Input) {
        self.message = None;
        self.unsaved = true;
        self.activity.keys += 1;
        self.activity.keys_from_reel += usize::from(self.pipeline.press(key));
    }

    fn press_unasked(&mut self, key: Input) {
        let at_rest = self.pipeline.is_current() && !self.view().frame().is_moving();
        if key != Input::Key(Key::Settle) || !at_rest && !self.pipeline.is_broken() {
            self.pipeline.press(key);
        }
    }

    fn leave(&mut self, destination: Destination) -> Result<()> {
        self.message = None;
        if self.save_keys()? == Written::EditWon {
            return Ok(());
        }
        let written = match destination {
            Destination::Travel(travel) => self.save.travel(travel)?,
            Destination::Restart => self.start(self.save.origin().map(str::to_owned).as_deref())?,
            Destination::Level(number) => self.start(Level::numbered(number).map(|it| it.text))?,
            Destination::Onward => return self.leave(Destination::after(self.view())),
            Destination::Deal(deal) => {
                self.pipeline.deal(deal);
                return Ok(());
            }
        };
        match (written, destination) {
            (Some(written), _) => self.load_written(written),
            (None, Destination::Travel(Travel::Undo)) => {
                self.message = Some(Message::Text("Nothing to undo"))
            }
            (None, _) => self.message = Some(Message::Text("Nothing to redo")),
        }
        Ok(())
    }

    fn start(&mut self, text: Option<&str>) -> Result<Option<Written>> {
        text.map(|text| self.save.start(text.as_bytes())).transpose()
    }

    fn load_written(&mut self, written: Written) {
        match written {
            Written::Yes => self.load(),
            Written::EditWon => self.look_for_edit(),
        }
    }

    fn load(&mut self) {
        match self.save.subject() {
            Ok(Subject::Text { text, .. }) => self.pipeline.load(text),
            other => {
                self.trouble = other.err().as_ref().map(describe);
                self.pipeline.refuse();
            }
        }
        (self.unsaved, self.message) = (false, None);
    }

    /// An edit also drops the actions that wait: they were meant for another board.
    pub fn look_for_edit(&mut self) {
        let read = self.save.reread();
        let was_unreadable = std::mem::replace(&mut self.unreadable, read.is_err());
        match read {
            Ok(false) if !was_unreadable => return,
            Ok(_) => self.load(),
            Err(error) => {
                self.trouble = Some(describe(&error));
                self.pipeline.refuse();
            }
        }
        self.waiting.clear();
        self.bot = false;
    }

    /// Brings the state file up to date. It stays as it was typed until there is a key to save.
    pub fn save_keys(&mut self) -> Result<Written> {
        self.save.note_win(self.pipeline.view.frame());
        let text = std::mem::take(&mut self.unsaved).then(|| self.pipeline.text()).flatten();
        let written = text.map_or(Ok(Written::Yes), |text| self.save.write(text.as_bytes()))?;
        if written == Written::EditWon {
            self.look_for_edit();
        }
        Ok(written)
    }

    pub fn next_order(&mut self, leaving: bool) -> Option<Order> {
        self.pipeline.take_off(&self.save.name, leaving || !self.waiting.is_empty())
    }

    pub fn take(&mut self, built: Result<Built>) -> Result<()> {
        // The watcher's news of an edit may still be on its way.
        self.look_for_edit();
        let flight = self.pipeline.land();
        self.activity.blocked = false;
        if let Ok(built) = &built {
            self.activity.count(built.took, built.answer.frames_baked());
        }
        match (flight, built) {
            (Flight::Abandoned, _) => {}
            (Flight::Deal, Ok(Built { answer, .. })) => {
                let written = self.save.start(answer.text.as_bytes())?;
                self.load_written(written);
            }
            (_, Ok(Built { answer, view, .. })) => {
                let count = if let Flight::Keys(count) = flight { count } else { 0 };
                self.save.record(&answer)?;
                self.pipeline.accept(count, answer.text, view, answer.refused);
                self.unsaved |= count > 0;
                self.trouble = None;
            }
            (_, Err(error)) => {
                self.trouble = Some(describe(&error));
                match flight {
                    _ if !error.is::<Rejection>() => self.pipeline.fail(),
                    Flight::Keys(count) => self.pipeline.give_up_settling(count),
                    _ => self.pipeline.refuse(),
                }
                self.unsaved |= matches!(flight, Flight::Keys(_));
            }
        }
        self.take_waiting_actions()
    }
}
