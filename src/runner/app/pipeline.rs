//! Keeps the screen ahead of the compiler.
//!
//! The game is always the last built frame plus the keys since, and that is what the state file
//! holds. The reel runs ahead through as many of those keys as it has baked.

use super::reel::{Attempt, Reel};
use crate::engine::read::{Document, MAX_KEYS};
use crate::engine::{Input, Key, Move, Pointer, Swap, interpret};
use crate::files::input_lines;
use crate::wire::answer::Played;
use crate::wire::{Answer, Order, Request, Subject};

/// Keys past this many wait outside, since a build plays only so many.
const MOST_KEYS: usize = 500;

pub struct Pipeline {
    pub reel: Reel,
    /// The swap that the last key shown asked for in vain.
    pub refused: Option<Swap>,
    base: Base,
    keys: Vec<Input>,
    /// For each of the keys that the reel shows, the swap that it made.
    shown: Vec<Option<Played>>,
    build: Option<Build>,
    health: Health,
    /// The reel is that of another game, since no build has had time to read this one.
    stale: bool,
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
    /// Its answer is no longer wanted.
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
        let mut pipeline = Self {
            reel: reel.clone(),
            refused: None,
            base,
            keys,
            shown: Vec::new(),
            build: None,
            health,
            stale: false,
            request,
        };
        pipeline.accept(0, first, reel);
        pipeline
    }

    /// Whether keys have a board to act on, and room to wait. In a `hurry` there is as much room
    /// as the file has.
    pub fn takes_keys(&self, hurry: bool) -> bool {
        matches!(self.base, Base::Frame(_))
            && self.keys.len() < if hurry { MAX_KEYS - 1 } else { MOST_KEYS }
    }

    /// Whether the reel shows every key.
    pub fn is_current(&self) -> bool {
        matches!(self.base, Base::Frame(_))
            && self.shown.len() == self.keys.len()
            && !self.is_broken()
    }

    pub fn is_refused(&self) -> bool {
        matches!(self.base, Base::Refused)
    }

    pub fn is_building(&self) -> bool {
        self.build.is_some()
    }

    pub fn is_build_abandoned(&self) -> bool {
        self.build == Some(Build::Abandoned)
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
        Some(frame.clone() + &self.input())
    }

    /// The lines that hold the keys.
    pub fn input(&self) -> String {
        input_lines(self.keys.iter())
    }

    pub fn press(&mut self, key: Input) {
        self.keys.push(key);
        self.run_ahead();
    }

    fn run_ahead(&mut self) {
        while self.request == Request::Reel
            && !self.stale
            && !self.is_broken()
            && let Some(&Input::Key(key)) = self.keys.get(self.shown.len())
            && let Some((next, attempt)) = self.reel.after(key)
        {
            self.refused =
                if let Some(Attempt::Refused(swap)) = attempt { Some(swap) } else { None };
            self.shown.push(if let Some(Attempt::Made(played)) = attempt {
                Some(played)
            } else {
                None
            });
            self.reel = next;
        }
    }

    pub fn restart(&mut self, base: Base) {
        (self.base, self.health, self.stale) = (base, Health::Sound, false);
        self.keys.clear();
        self.shown.clear();
        self.abandon_build();
    }

    pub fn abandon_build(&mut self) {
        self.build = self.build.map(|_| Build::Abandoned);
    }

    /// Takes the frame on screen for the last built one, which it is in all but its brackets, and
    /// returns the swaps that led to it. `None` if that is the last built one already.
    pub fn commit(&mut self) -> Option<Vec<Played>> {
        self.shown.first()?;
        self.base = Base::Frame(self.reel.text());
        self.keys.drain(..self.shown.len());
        self.abandon_build();
        Some(self.shown.drain(..).flatten().collect())
    }

    /// Lets keys follow a text that no build has had time to read, if it is sure to accept it.
    /// Returns that text.
    pub fn assume_built(&mut self) -> Option<String> {
        let Base::Unbuilt(Subject::Text { text, .. }) = &self.base else { return None };
        let text = Document::read(text).is_ok().then(|| text.clone())?;
        self.base = Base::Frame(format!("{}\n", text.trim_end_matches('\n')));
        self.stale = true;
        self.abandon_build();
        Some(text)
    }

    /// How many of the keys that are not shown only move the pointer or the cascade, up to the
    /// first that asks for a swap or the bot, and where they leave the pointer.
    fn pointing(&self) -> (usize, Pointer) {
        let (mut pointer, size) = (self.reel.pointer, self.reel.frame().board.size());
        let only_points = |input: &&Input| {
            let (&&Input::Key(key), mut moved) = (input, pointer) else { return false };
            let points = matches!(interpret(&mut moved, size, key), None | Some(Move::Tick));
            pointer = if points { moved } else { pointer };
            points
        };
        (self.keys[self.shown.len()..].iter().take_while(only_points).count(), pointer)
    }

    /// Where all the keys leave the pointer if each swap that they ask for is made, and whether
    /// one that is not shown may make a swap.
    pub fn outlook(&self) -> (Pointer, bool) {
        let (mut pointer, mut swaps) = (self.reel.pointer, false);
        for &input in &self.keys[self.shown.len()..] {
            let size = self.reel.frame().board.size();
            let asked = match input {
                Input::Key(key) => interpret(&mut pointer, size, key),
                Input::Hint | Input::Auto => None,
            };
            if input == Input::Auto || matches!(asked, Some(Move::Swap(_))) {
                (pointer.selection, swaps) = (None, true);
            }
        }
        (pointer, swaps)
    }

    pub fn try_again(&mut self) {
        if self.is_broken() {
            self.health = Health::Retrying;
        }
    }

    /// The build to start now, if any. Unless `hurry`, ticks through a cascade start none once
    /// there is nothing left to bake, and `--strict` builds one key at a time.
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
                let count =
                    if self.request == Request::Reel || hurry { self.keys.len() } else { 1 };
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
        if self.shown.len() < count {
            self.refused = answer.refused;
        }
        (self.base, self.stale) = (Base::Frame(answer.text.clone()), false);
        self.keys.splice(..count, answer.unplayed.iter().copied());
        self.shown.drain(..count.saturating_sub(answer.unplayed.len()).min(self.shown.len()));
        // If the new reel lacks a frame that the old one has already shown, the old one stays.
        let caught_up = self.keys[..self.shown.len()].iter().try_fold(reel, |reel, &input| {
            let Input::Key(key) = input else { return None };
            Some(reel.after(key)?.0)
        });
        if let Some(reel) = caught_up {
            self.reel = reel;
        }
        // The pointer does not depend on the board, so it need not wait for a long cascade.
        if let (count @ 1.., pointer) = self.pointing()
            && self.shown.is_empty()
            && answer.unplayed.first().is_some_and(|key| key.settles())
        {
            self.keys.splice(..count, [Input::Key(Key::Settle)]);
            self.reel.pointer = pointer;
            self.base = Base::Frame(self.reel.text());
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
            self.keys.extract_if(self.shown.len().min(count)..count, |key| key.settles()).count();
        self.health = if dropped > 0 { Health::Restless } else { Health::Broken };
        self.run_ahead();
    }
}
