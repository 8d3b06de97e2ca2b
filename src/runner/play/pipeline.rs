//! Keeps the screen ahead of the compiler.
//!
//! The game is always the last built frame plus the keys since, and that is what the state file
//! holds. The view runs ahead through as many of those keys as its reel has baked.

use crate::engine::board::Swap;
use crate::engine::key::{Input, Key};
use crate::engine::state::Deal;
use crate::files::input_lines;
use crate::reel::Attempt;
use crate::reel::Reel;
use crate::wire::job::Request;
use crate::wire::order::{Order, Subject};

/// What the next build starts from.
enum Base {
    Frame(String),
    /// A text that no build has read yet: an edit, a level, an undo.
    Text(String),
    Deal(Deal),
    /// A text that was refused. Only another can replace it.
    Refused,
}

/// The build under way.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Flight {
    /// It plays the first so many keys.
    Keys(usize),
    Text,
    Deal,
    /// An edit has overtaken it.
    Abandoned,
}

pub struct Pipeline {
    pub view: Reel,
    /// The swap that the last key asked for in vain.
    pub refused: Option<Swap>,
    base: Base,
    keys: Vec<Input>,
    /// How many of the keys the view shows.
    shown: usize,
    flight: Option<Flight>,
    /// [`Request::Reel`], or [`Request::Play`] for one build per key.
    request: Request,
    /// A build failed. Nothing moves, even through frames baked earlier, until one succeeds.
    broken: bool,
    /// A broken pipeline tries again only when the player asks for something.
    retry: bool,
    endless: bool,
}

impl Pipeline {
    pub fn new(frame: String, view: Reel, request: Request) -> Self {
        let base = Base::Frame(frame);
        Self {
            view,
            base,
            refused: None,
            keys: Vec::new(),
            shown: 0,
            flight: None,
            request,
            broken: false,
            retry: false,
            endless: false,
        }
    }

    /// Whether keys have a board to act on, and room to wait: a build plays only so many.
    pub fn takes_keys(&self) -> bool {
        const MOST_WAITING: usize = 500;
        matches!(self.base, Base::Frame(_)) && self.keys.len() < MOST_WAITING
    }

    /// Whether the view shows every key.
    pub fn is_current(&self) -> bool {
        matches!(self.base, Base::Frame(_)) && self.shown == self.keys.len() && !self.broken
    }

    pub fn is_refused(&self) -> bool {
        matches!(self.base, Base::Refused)
    }

    pub fn is_building(&self) -> bool {
        self.flight.is_some()
    }

    /// Whether no build is under way, and none will be unless something happens.
    pub fn is_at_rest(&self) -> bool {
        let finished = self.is_refused() || self.is_current() && self.keys.is_empty();
        !self.is_building() && (finished || self.broken && !self.retry)
    }

    pub fn is_broken(&self) -> bool {
        self.broken
    }

    /// What the state file should hold, once there is a built frame to write.
    pub fn text(&self) -> Option<String> {
        self.text_with(self.keys.len())
    }

    fn text_with(&self, keys: usize) -> Option<String> {
        let Base::Frame(frame) = &self.base else {
            return None;
        };
        Some(frame.clone() + &input_lines(self.keys[..keys].iter()))
    }

    /// Says whether the key was answered from the reel.
    pub fn press(&mut self, key: Input) -> bool {
        self.keys.push(key);
        self.run_ahead();
        self.is_current()
    }

    fn run_ahead(&mut self) {
        while self.request == Request::Reel
            && !self.broken
            && let Some((next, attempt)) =
                self.keys.get(self.shown).and_then(|&key| look_up(&self.view, key))
        {
            self.view = next;
            self.refused =
                if let Some(Attempt::Refused(swap)) = attempt { Some(swap) } else { None };
            self.shown += 1;
        }
    }

    pub fn load(&mut self, text: String) {
        self.restart(Base::Text(text));
    }

    pub fn deal(&mut self, deal: Deal) {
        self.restart(Base::Deal(deal));
    }

    pub fn refuse(&mut self) {
        self.restart(Base::Refused);
    }

    fn restart(&mut self, base: Base) {
        (self.base, self.shown, self.broken, self.endless) = (base, 0, false, false);
        self.keys.clear();
        self.flight = self.flight.map(|_| Flight::Abandoned);
    }

    pub fn try_again(&mut self) {
        self.retry = self.broken;
    }

    /// The build to start now, if any. Unless `hurry`, ticks through a cascade start none once
    /// there is nothing left to bake.
    pub fn take_off(&mut self, name: &str, hurry: bool) -> Option<Order> {
        if self.is_building() || self.broken && !std::mem::take(&mut self.retry) {
            return None;
        }
        let named = |text: String| Subject::Text { name: name.into(), text };
        let show = [Input::Key(Key::Show)];
        let (flight, order) = match &self.base {
            Base::Refused => return None,
            Base::Deal(deal) => {
                (Flight::Deal, Order::new(self.request, Subject::Deal(*deal), &show))
            }
            Base::Text(text) => {
                (Flight::Text, Order::new(self.request, named(text.clone()), &show))
            }
            Base::Frame(_) if self.keys.is_empty() || !hurry && self.is_coasting() => return None,
            Base::Frame(_) => {
                let count = if self.request == Request::Reel { self.keys.len() } else { 1 };
                let order = Order::new(self.request, named(self.text_with(count)?), &[]);
                // A key that is not shown may lead to another board.
                let held = if self.is_current() { self.view.held() } else { Vec::new() };
                (Flight::Keys(count), Order { held, ..order })
            }
        };
        self.flight = Some(flight);
        Some(order)
    }

    fn is_coasting(&self) -> bool {
        self.is_current()
            && self.view.frame().is_moving()
            && self.view.sees_all()
            && self.keys.iter().all(|&key| key == Input::Key(Key::Tick))
    }

    /// Ends the flight, and says what it was for.
    pub fn land(&mut self) -> Flight {
        self.flight.take().unwrap_or(Flight::Abandoned)
    }

    /// Takes the result of a build that played the first `count` keys.
    pub fn accept(&mut self, count: usize, frame: String, mut view: Reel, refused: Option<Swap>) {
        view.inherit(&self.view);
        let was_shown = count > 0 && self.shown >= count;
        (self.base, self.broken, self.retry) = (Base::Frame(frame), false, false);
        self.keys.drain(..count);
        self.shown = self.shown.saturating_sub(count);
        // If the new reel lacks a frame that the old one has already shown, the old one stays.
        let caught_up = self.keys[..self.shown]
            .iter()
            .try_fold(view, |view, &key| Some(look_up(&view, key)?.0));
        if let Some(view) = caught_up {
            self.view = view;
        }
        if !was_shown {
            self.refused = refused;
        }
        self.run_ahead();
    }

    pub fn fail(&mut self) {
        self.broken = true;
    }

    /// For a build of `count` keys that was refused. The game's own text is always good, so one of
    /// those keys asked to settle a cascade that will not end.
    pub fn give_up_settling(&mut self, count: usize) {
        let settles = |key: &Input| !matches!(key, Input::Key(key) if !key.settles());
        let refused = self.shown.min(count)..count;
        let before = self.keys.len();
        self.keys.extract_if(refused, |key| settles(key)).for_each(drop);
        if self.keys.len() == before {
            self.fail();
        }
        self.endless = true;
        self.run_ahead();
    }

    /// Whether a build has refused to settle this game's cascade.
    pub fn is_endless(&self) -> bool {
        self.endless
    }
}

fn look_up(view: &Reel, key: Input) -> Option<(Reel, Option<Attempt>)> {
    match key {
        Input::Key(key) => view.after(key),
        Input::Hint | Input::Auto => None,
    }
}
