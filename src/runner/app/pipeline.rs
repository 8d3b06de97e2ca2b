//! Keeps the screen ahead of the compiler.
//!
//! The game is always the last built frame plus the keys since, and that is what the state file
//! holds. The reel runs ahead through as many of those keys as it has baked.

use super::reel::{Attempt, Reel};
use crate::engine::{Input, Key, Swap};
use crate::files::input_lines;
use crate::wire::{Answer, Order, Request, Subject};

/// Keys past this many wait outside, since a build plays only so many.
const MOST_KEYS: usize = 500;

pub struct Pipeline {
    pub reel: Reel,
    /// The swap that the last key shown asked for in vain.
    pub refused: Option<Swap>,
    base: Base,
    keys: Vec<Input>,
    /// How many of the keys the reel shows.
    shown: usize,
    build: Option<Build>,
    health: Health,
    /// [`Request::Reel`], or [`Request::Play`] for one build per key.
    request: Request,
}

/// What the next build starts from.
pub enum Base {
    Frame(String),
    /// A game that no build has seen yet: an edit, a level, an undo, a deal.
    Unbuilt(Subject),
    /// A text that was refused. Only another can replace it.
    Refused,
}

/// The build under way.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Build {
    /// It plays the first so many keys.
    Keys(usize),
    Text,
    Deal,
    /// An edit has overtaken it.
    Abandoned,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Health {
    Sound,
    /// A build refused to settle this game's cascade, which may never end.
    Restless,
    /// A build failed. Nothing moves, even through frames baked earlier, until one succeeds.
    Broken,
    /// The same, and the player has asked for something since, so it is worth another try.
    Retrying,
}

impl Pipeline {
    pub fn new(first: &Answer, reel: Reel, request: Request) -> Self {
        let (base, keys, health) = (Base::Frame(first.text.clone()), Vec::new(), Health::Sound);
        Self { reel, refused: None, base, keys, shown: 0, build: None, health, request }
    }

    /// Whether keys have a board to act on, and room to wait.
    pub fn takes_keys(&self) -> bool {
        matches!(self.base, Base::Frame(_)) && self.keys.len() < MOST_KEYS
    }

    /// Whether the reel shows every key.
    pub fn is_current(&self) -> bool {
        matches!(self.base, Base::Frame(_)) && self.shown == self.keys.len() && !self.is_broken()
    }

    pub fn is_refused(&self) -> bool {
        matches!(self.base, Base::Refused)
    }

    pub fn is_building(&self) -> bool {
        self.build.is_some()
    }

    pub fn is_broken(&self) -> bool {
        matches!(self.health, Health::Broken | Health::Retrying)
    }

    pub fn can_settle(&self) -> bool {
        self.health == Health::Sound
    }

    /// Whether no build is under way, and none will be unless something happens.
    pub fn is_at_rest(&self) -> bool {
        let finished = self.is_refused() || self.is_current() && self.keys.is_empty();
        !self.is_building() && (finished || self.health == Health::Broken)
    }

    /// What the state file should hold, once there is a built frame to write.
    pub fn text(&self) -> Option<String> {
        let Base::Frame(frame) = &self.base else { return None };
        Some(frame.clone() + &input_lines(self.keys.iter()))
    }

    pub fn press(&mut self, key: Input) {
        self.keys.push(key);
        self.run_ahead();
    }

    fn run_ahead(&mut self) {
        while self.request == Request::Reel
            && !self.is_broken()
            && let Some(&Input::Key(key)) = self.keys.get(self.shown)
            && let Some((next, attempt)) = self.reel.after(key)
        {
            self.refused =
                if let Some(Attempt::Refused(swap)) = attempt { Some(swap) } else { None };
            (self.reel, self.shown) = (next, self.shown + 1);
        }
    }

    pub fn restart(&mut self, base: Base) {
        (self.base, self.shown, self.health) = (base, 0, Health::Sound);
        self.keys.clear();
        self.build = self.build.map(|_| Build::Abandoned);
    }

    pub fn try_again(&mut self) {
        if self.is_broken() {
            self.health = Health::Retrying;
        }
    }

    /// The build to start now, if any. Unless `hurry`, ticks through a cascade start none once
    /// there is nothing left to bake.
    pub fn begin_build(&mut self, name: &str, hurry: bool) -> Option<Order> {
        if self.is_building() || self.health == Health::Broken {
            return None;
        }
        let (build, order) = match &self.base {
            Base::Refused => return None,
            Base::Unbuilt(subject) => (
                if let Subject::Deal(_) = subject { Build::Deal } else { Build::Text },
                Order::new(self.request, subject.clone(), &[Input::Key(Key::Show)]),
            ),
            Base::Frame(_) if self.keys.is_empty() || !hurry && self.is_coasting() => return None,
            Base::Frame(frame) => {
                let count = if self.request == Request::Reel { self.keys.len() } else { 1 };
                let subject = Subject::Text { name: name.into(), text: frame.clone() };
                // A key that is not shown may lead to another board.
                let held = if self.is_current() { self.reel.held() } else { Vec::new() };
                (
                    Build::Keys(count),
                    Order { held, ..Order::new(self.request, subject, &self.keys[..count]) },
                )
            }
        };
        if self.is_broken() {
            self.health = Health::Broken;
        }
        self.build = Some(build);
        Some(order)
    }

    fn is_coasting(&self) -> bool {
        let only_ticks = self.keys.iter().all(|&key| key == Input::Key(Key::Tick));
        only_ticks && self.is_current() && self.reel.frame().is_moving() && self.reel.sees_all()
    }

    /// Says what the build that has ended was for.
    pub fn end_build(&mut self) -> Build {
        self.build.take().unwrap_or(Build::Abandoned)
    }

    /// Takes the answer of a build that played the first `count` keys.
    pub fn accept(&mut self, count: usize, answer: &Answer, mut reel: Reel) {
        reel.inherit(&self.reel);
        if self.is_broken() {
            self.health = Health::Sound;
        }
        if self.shown < count {
            self.refused = answer.refused;
        }
        self.base = Base::Frame(answer.text.clone());
        self.keys.drain(..count);
        self.shown = self.shown.saturating_sub(count);
        // If the new reel lacks a frame that the old one has already shown, the old one stays.
        let caught_up = self.keys[..self.shown].iter().try_fold(reel, |reel, &input| {
            let Input::Key(key) = input else { return None };
            Some(reel.after(key)?.0)
        });
        if let Some(reel) = caught_up {
            self.reel = reel;
        }
        self.run_ahead();
    }

    pub fn fail(&mut self) {
        if !self.is_broken() {
            self.health = Health::Broken;
        }
    }

    /// For a build of `count` keys that was refused. The game's own text is always good, so one of
    /// those keys asked to settle a cascade that will not end.
    pub fn give_up_settling(&mut self, count: usize) {
        let dropped =
            self.keys.extract_if(self.shown.min(count)..count, |key| key.settles()).count();
        self.health = if dropped > 0 { Health::Restless } else { Health::Broken };
        self.run_ahead();
    }
}
