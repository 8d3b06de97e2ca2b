//! The pipeline's one build at a time: what it is for, and what its answer changes.

use std::time::Instant;

use super::{Base, Build, Health, Pipeline};
use crate::app::Reel;
use crate::app::archive::Archive;
use crate::app::errand::Errand;
use crate::engine::{Input, Key};
use crate::wire::order::Ahead;
use crate::wire::{Answer, Order, Request, Subject};

const SHOW: &[Input] = &[Input::Key(Key::Show)];

impl Pipeline {
    pub fn build(&self) -> Option<&Build> {
        self.build.as_ref()
    }

    pub fn is_building(&self) -> bool {
        self.build.is_some()
    }

    pub fn is_build_abandoned(&self) -> bool {
        self.build == Some(Build::Abandoned)
    }

    pub fn abandon_build(&mut self) {
        self.build.iter_mut().for_each(|build| *build = Build::Abandoned);
    }

    pub fn try_again(&mut self) {
        if self.is_broken() {
            self.health = Health::Retrying;
        }
    }

    /// The build to start now, if any. Unless `hurry`, `--strict` builds one key at a time.
    pub fn begin_build(&mut self, name: &str, hurry: bool, now: Instant) -> Option<Order> {
        let has_time = self.agenda.is_open(now) && !hurry;
        if self.is_building() || self.health == Health::Broken {
            return None;
        }
        let named = |text: String| Subject::Text { name: name.into(), text };
        let (build, order) = match &self.base {
            Base::Refused => return None,
            Base::Unbuilt(subject) => {
                (Build::Start(subject.clone()), Order::new(self.request, subject.clone(), SHOW))
            }
            Base::Frame(base) if self.is_current() => {
                let base = named(base.clone());
                let errand = (has_time && self.may_look_up())
                    .then(|| self.agenda.next(&self.reel, &self.archive))
                    .flatten()
                    .or((hurry && !self.keys.is_empty() || self.is_due_a_check())
                        .then_some(Errand::Check))?;
                let last = || named(self.reel.last().text_with(self.reel.pointer));
                let order = match &errand {
                    Errand::Sequel => self.reel_order(last(), SHOW, Ahead::Swaps),
                    Errand::More(ahead) => self.reel_order(last(), SHOW, *ahead),
                    Errand::Visit(subject) => Order::new(Request::Reel, subject.clone(), SHOW),
                    Errand::Check => Order::new(Request::Play, base, &self.keys),
                };
                (Build::Errand(errand, self.shown.len()), order)
            }
            Base::Frame(base) => {
                let most = if self.request == Request::Reel || hurry { usize::MAX } else { 1 };
                let keys = &self.unshown()[..self.unshown().len().min(most)];
                let from = if self.shown.is_empty() { base.clone() } else { self.reel.text() };
                let played = if keys.is_empty() { SHOW } else { keys };
                let mut order = self.reel_order(named(from), played, Ahead::Swaps);
                if self.stale || self.outlook().1 {
                    order.held.clear();
                }
                (Build::Keys(keys.len()), order)
            }
        };
        if self.is_broken() {
            self.health = Health::Broken;
        }
        self.build = Some(build);
        Some(order)
    }

    /// It leaves out what is baked of the board that the cascade on screen ends on.
    fn reel_order(&self, subject: Subject, keys: &[Input], ahead: Ahead) -> Order {
        let held = self.archive.board(self.reel.last()).map(|board| board.held(ahead));
        Order { ahead, held: held.unwrap_or_default(), ..Order::new(self.request, subject, keys) }
    }

    /// The ticks of a cascade are checked together, at its end.
    fn is_due_a_check(&self) -> bool {
        let is_moving = self.reel.frame().is_moving();
        self.keys.iter().any(|&key| key != Input::Key(Key::Tick) || !is_moving)
    }

    /// Says what the build that has ended was for.
    pub fn end_build(&mut self) -> Build {
        self.build.take().unwrap_or(Build::Abandoned)
    }

    /// Takes the answer of a build that played the first `count` keys, none of which is shown.
    pub fn accept(&mut self, count: usize, answer: &Answer, reel: Reel) {
        if self.is_broken() {
            self.health = Health::Sound;
        }
        (self.base, self.stale, self.reel) = (Base::Frame(answer.text.clone()), false, reel);
        (self.refused, self.blank) = (answer.refused.filter(|_| count > 0), false);
        self.keys.splice(..count, answer.unplayed.iter().copied());
        self.agenda.leave_board();
        // The pointer does not depend on the board, so it need not wait for a long cascade.
        let pointing =
            self.foresee().take_while(|&(input, _, swaps)| input != Input::Hint && !swaps);
        if let Some((last, (_, pointer, _))) = pointing.enumerate().last()
            && answer.unplayed.first().is_some_and(|key| key.settles())
        {
            self.keys.splice(..=last, [Input::Key(Key::Settle)]);
            self.reel.pointer = pointer;
            self.base = Base::Frame(self.reel.text());
        }
        self.keep(answer);
    }

    /// Adds the frames of any answer to those that keys are looked up in.
    pub fn keep(&mut self, answer: &Answer) {
        self.reel.extend(&answer.cascade);
        self.archive.add(answer);
        self.archive.thin_out(self.reel.last());
        self.run_ahead();
    }

    pub fn keep_start(&mut self, subject: Subject, answer: &Answer) {
        self.archive.add_start(subject, answer);
    }

    pub fn fail(&mut self) {
        // Not even an undo may show a frame while the compiler cannot.
        self.archive = Archive::default();
        if !self.is_broken() {
            self.health = Health::Broken;
        }
    }

    /// For a build of `count` keys that was refused. The game's own text is always good, so one of
    /// those keys asked to settle a cascade that will not end.
    pub fn give_up_settling(&mut self, count: usize) {
        let played = self.shown.len()..self.shown.len() + count;
        match self.keys.extract_if(played, |key| key.settles()).count() {
            0 => self.fail(),
            _ => self.health = Health::Restless,
        }
        self.run_ahead();
    }
}
