//! One game in progress: takes the player's actions in order, and keeps the pipeline and the
//! state file in step.

use std::collections::VecDeque;

use anyhow::Result;

use super::builder::Built;
use super::pipeline::{Flight, Pipeline};
use crate::disk::Written;
use crate::engine::board::{Direction, Size, Square, Swap};
use crate::engine::field::Field;
use crate::engine::key::{Input, Key};
use crate::engine::protocol::Motion;
use crate::engine::state::{Effect, Rules};
use crate::failure::{Rejection, describe};
use crate::levels::Level;
use crate::reel::View;
use crate::save::Save;
use crate::screen::{Activity, Message};
use crate::stage::{Deal, Order};

#[derive(Clone, Copy)]
pub enum Action {
    Key(Input),
    /// A key that the game pressed by itself.
    Automatic(Input),
    Click(Square),
    Drag(Square),
    /// Waits until every key before it is built, so that undo can lead back to it.
    Leave(Destination),
}

#[derive(Clone, Copy)]
pub enum Destination {
    /// Undo (-1) or redo (1).
    Travel(isize),
    Restart,
    /// The next level after a win, else a new game like this one.
    Onward,
    Level(usize),
    Deal(Deal),
}

pub struct Table {
    pub pipeline: Pipeline,
    pub save: Save,
    pub activity: Activity,
    pub message: Option<Message>,
    /// A refusal, or why cargo failed.
    pub trouble: Option<String>,
    waiting: VecDeque<Action>,
    /// The gem that the mouse button went down on.
    held: Option<Square>,
    unsaved: bool,
}

impl Table {
    pub fn new(pipeline: Pipeline, save: Save, activity: Activity) -> Self {
        Self {
            pipeline,
            save,
            activity,
            message: None,
            trouble: None,
            waiting: VecDeque::new(),
            held: None,
            unsaved: false,
        }
    }

    pub fn view(&self) -> &View {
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
        self.work_off()
    }

    fn work_off(&mut self) -> Result<()> {
        while let Some(&action) = self.waiting.front() {
            let pipeline = &self.pipeline;
            let ready = match action {
                Action::Leave(_) => pipeline.is_at_rest() && !pipeline.is_broken(),
                _ if pipeline.is_refused() => true,
                Action::Key(_) | Action::Automatic(_) => pipeline.takes_keys(),
                Action::Click(_) | Action::Drag(_) => pipeline.is_current(),
            };
            if !ready {
                break;
            }
            self.waiting.pop_front();
            match action {
                Action::Leave(destination) => self.leave(destination)?,
                _ if self.pipeline.is_refused() => {}
                Action::Key(key) => self.press(key),
                Action::Automatic(key) => self.press_unasked(key),
                Action::Click(square) => self.click(square),
                Action::Drag(square) => self.drag(square),
            }
        }
        if let Some(swap) = self.pipeline.view.refused.take() {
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
        let pointless = key == Input::Key(Key::Settle)
            && self.pipeline.is_current()
            && !self.view().frame().is_moving();
        if !pointless {
            self.pipeline.press(key);
        }
    }

    fn is_on_board(&self, square: Square) -> bool {
        square.column < self.view().width() && square.row < self.view().height()
    }

    fn click(&mut self, square: Square) {
        if !self.is_on_board(square) {
            return;
        }
        let effect = self.view().space_on(square);
        self.held = Some(square);
        if effect == Some(Effect::Nothing) {
            self.press(Input::Key(Key::Deselect));
        }
        self.press(Input::Key(Key::Goto(square)));
        self.press(Input::Key(Key::Space));
    }

    fn drag(&mut self, over: Square) {
        let Some(from) = self.held.take_if(|held| *held != over) else {
            return;
        };
        // The press may have made a swap already, and then the hand has only slipped.
        if !self.is_on_board(from) || self.view().frame().is_moving() {
            return;
        }
        let direction = match over.column.abs_diff(from.column) >= over.row.abs_diff(from.row) {
            true if over.column > from.column => Direction::Right,
            true => Direction::Left,
            false if over.row > from.row => Direction::Down,
            false => Direction::Up,
        };
        self.press(Input::Key(Key::Swap(Swap { from, to: self.view().beside(from, direction) })));
    }

    fn leave(&mut self, destination: Destination) -> Result<()> {
        self.message = None;
        self.save_keys()?;
        let written = match destination {
            Destination::Travel(step) => self.save.travel(step)?,
            Destination::Restart => self.start(self.save.origin().map(str::to_owned).as_deref())?,
            Destination::Level(number) => self.start(Level::numbered(number).map(|it| it.text))?,
            Destination::Onward => return self.leave(self.onward()),
            Destination::Deal(deal) => {
                self.pipeline.deal(deal);
                return Ok(());
            }
        };
        match (written, destination) {
            (Some(written), _) => self.load_written(written),
            (None, Destination::Travel(..0)) => {
                self.message = Some(Message::Text("Nothing to undo"))
            }
            (None, _) => self.message = Some(Message::Text("Nothing to redo")),
        }
        Ok(())
    }

    fn onward(&self) -> Destination {
        let view = self.view();
        if let (Motion::Won, Some(level)) = (view.frame().motion, Level::of(&view.frame().text)) {
            return match Level::numbered(level.number + 1) {
                Some(next) => Destination::Level(next.number),
                None => Destination::Deal(Deal::endless()),
            };
        }
        let rules = view.field(Field::Rules).and_then(|name| Rules::named(name.as_bytes()));
        let usual = Deal::usual(rules.unwrap_or(Rules::Classic));
        let size = Size::new(view.width(), view.height()).unwrap_or(usual.size);
        Destination::Deal(Deal {
            size,
            moves: if view.is_endless() { Deal::ENDLESS } else { usual.moves },
            ..usual
        })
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
        self.pipeline.load(self.save.text().unwrap_or_default().to_vec());
        self.unsaved = false;
    }

    pub fn look_for_edit(&mut self) {
        match self.save.reread() {
            Ok(false) => {}
            Ok(true) => self.load(),
            Err(error) => {
                self.trouble = Some(describe(&error));
                self.pipeline.refuse();
            }
        }
    }

    /// Brings the state file up to date. It stays as it was typed until there is a key to save.
    pub fn save_keys(&mut self) -> Result<()> {
        if std::mem::take(&mut self.unsaved)
            && let Some(text) = self.pipeline.text()
            && self.save.write(text.as_bytes())? == Written::EditWon
        {
            self.look_for_edit();
        }
        Ok(())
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
            self.activity.count(built.took, built.view.as_ref());
        }
        match (flight, built) {
            (Flight::Abandoned, _) => {}
            (_, Ok(Built { answer, view: None, .. })) => {
                let written = self.save.start(answer.text.as_bytes())?;
                self.load_written(written);
            }
            (_, Ok(Built { answer, view: Some(view), .. })) => {
                let count = if let Flight::Keys(count) = flight { count } else { 0 };
                self.save.record(&answer, &view)?;
                self.pipeline.accept(count, answer.text, view);
                self.unsaved |= count > 0;
                self.trouble = None;
            }
            (_, Err(error)) => {
                self.trouble = Some(describe(&error));
                match flight {
                    _ if !error.is::<Rejection>() => self.pipeline.fail(),
                    Flight::Keys(_) => self.pipeline.drop_unshown_keys(),
                    _ => self.pipeline.refuse(),
                }
                self.unsaved |= matches!(flight, Flight::Keys(_));
            }
        }
        self.work_off()
    }
}
