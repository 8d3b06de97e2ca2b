//! The pipeline's one build at a time: what it is for, and what its answer changes.

use super::{Base, Build, Health, Pipeline};
use crate::app::Reel;
use crate::app::cache::Cache;
use crate::app::prefetch::Prefetch;
use crate::engine::{Input, Key};
use crate::files::input_lines;
use crate::wire::order::{Ahead, LookedUp};
use crate::wire::{Answer, Order, Request, Subject};

const SHOW: &[Input] = &[Input::Key(Key::Show)];

impl Pipeline {
    pub fn abandon_build(&mut self) {
        self.build.iter_mut().for_each(|build| *build = Build::Abandoned);
    }

    pub fn try_again(&mut self) {
        if let Health::Failed { retry } = &mut self.health {
            *retry = true;
        }
    }

    /// Whether no build is under way, and no key waits for one.
    pub fn is_free(&self) -> bool {
        self.build.is_none() && self.is_current()
    }

    /// What could be baked next. See [`Prefetch::next`].
    pub fn next_prefetch(&self, for_bot: bool, nearby: &mut Vec<String>) -> Option<Prefetch> {
        self.may_look_up().then(|| Prefetch::next(&self.reel, &self.cache, for_bot, nearby))?
    }

    /// The build to start now, if any, of the game that messages call `name`. Unless in a `hurry`,
    /// a strict one plays one key.
    pub fn begin_build(
        &mut self,
        name: &str,
        prefetch: Option<Prefetch>,
        hurry: bool,
    ) -> Option<Order> {
        // The ticks of a cascade are checked together, at its end.
        let is_tick = |key: &Input| *key == Input::Key(Key::Tick) && self.reel.frame().is_moving();
        let is_idle = self.is_current()
            && prefetch.is_none()
            && self.keys.iter().all(|key| is_tick(key) && !hurry);
        if is_idle || self.build.is_some() || self.health == (Health::Failed { retry: false }) {
            return None;
        }
        let named = |text: String| Subject::Text { name: name.into(), text };
        let (subject, base) = match &self.base {
            Base::Refused => return None,
            Base::Unbuilt(subject) => (subject.clone(), ""),
            Base::Built(base) => (named(self.reel.text()), base.as_str()),
        };
        let count = self.looked_up.len();
        let looked_up = (count > 0).then(|| LookedUp {
            text: base.to_owned() + &input_lines(self.keys[..count].iter()),
            shown: self.reel.text(),
        });
        self.checking = looked_up.as_ref().map(|it| (count, it.shown.clone()));
        let (order, build) = match prefetch {
            Some(prefetch) => {
                let Prefetch { text, ahead, held, .. } = prefetch.clone();
                let order = match ahead {
                    Ahead::Reply => {
                        Order::new(Request::Play, named(text), &[Input::Key(Key::Reply)])
                    }
                    Ahead::Swaps | Ahead::Hint => {
                        Order { ahead, held, ..Order::new(Request::Reel, named(text), SHOW) }
                    }
                };
                (order, Build::Prefetch(prefetch))
            }
            None => {
                // A key that asks the bot starts a build, so that it marks no swap before it.
                let waiting = self.waiting();
                let mut runs = waiting.chunk_by(|_, next| matches!(next, Input::Key(_)));
                let most =
                    if self.strict && !hurry { 1 } else { runs.next().map_or(0, <[_]>::len) };
                let keys = &waiting[..most.min(waiting.len())];
                let request =
                    if self.strict || self.is_current() { Request::Play } else { Request::Reel };
                let order = Order::new(request, subject, if keys.is_empty() { SHOW } else { keys });
                let build = if self.is_current() { Build::Check } else { Build::Keys(keys.len()) };
                (order, build)
            }
        };
        if let Health::Failed { retry } = &mut self.health {
            *retry = false;
        }
        self.build = Some(build);
        Some(Order { looked_up, ..order })
    }

    /// Says what the build that has ended was for.
    pub fn end_build(&mut self) -> Build {
        self.build.take().unwrap_or(Build::Abandoned)
    }

    /// Takes the answer of `build`, whose first frame is `reel`'s.
    pub fn accept(&mut self, build: &Build, answer: &Answer, reel: Reel) {
        if let Some((count, frame)) = self.checking.take() {
            self.advance(count, frame);
        }
        if let Build::Keys(count) = *build {
            if self.has_failed() {
                self.health = Health::Good;
            }
            (self.base, self.reel) = (Base::Built(answer.text.clone()), reel);
            self.refused = answer.refused.filter(|_| count > 0);
            self.keys.splice(..count, answer.unplayed.iter().copied());
            self.point_ahead(answer);
            self.note_shown(answer.asked, answer.played.clone());
        }
        if let Build::Prefetch(Prefetch { text, ahead: Ahead::Reply, .. }) = build {
            self.cache.add_reply(text, answer);
        }
        self.reel.extend(&answer.cascade);
        self.cache.add(answer);
        self.look_up();
    }

    /// The pointer does not depend on the board, so it need not wait for a long cascade.
    fn point_ahead(&mut self, answer: &Answer) {
        let pointing =
            self.foresee().take_while(|&(input, _, swaps)| input != Input::Hint && !swaps);
        if let Some((last, (_, pointer, _))) = pointing.enumerate().last()
            && answer.unplayed.first().is_some_and(|key| key.settles())
        {
            self.keys.splice(..=last, [Input::Key(Key::Settle)]);
            self.reel.pointer = pointer;
            self.base = Base::Built(self.reel.text());
        }
    }

    pub fn fail(&mut self) {
        // Not even an undo may show a frame while the compiler cannot.
        self.cache = Cache::default();
        if !self.has_failed() {
            self.health = Health::Failed { retry: false };
        }
    }

    /// For new rules: only the frame on screen is kept, and nothing moves until it is built again.
    pub fn start_afresh(&mut self) {
        self.reel = Reel::still(self.reel.frame().clone(), self.reel.pointer);
        (self.cache, self.health) = (Cache::default(), Health::Failed { retry: true });
        self.strict = self.is_always_strict;
        self.abandon_build();
    }

    /// After a build has found the screen wrong. The state file keeps its frame and all the keys,
    /// and nothing is baked ahead under these rules.
    pub fn distrust(&mut self) {
        self.looked_up.clear();
        self.strict = true;
        self.fail();
    }

    /// For a build of `count` keys that was refused. Once a game has a frame its text is good, so
    /// one of those keys asked to settle a cascade that will not end.
    pub fn refuse(&mut self, count: usize) {
        if let Base::Unbuilt(_) = self.base {
            return self.open(Base::Refused);
        }
        let played = self.looked_up.len()..self.looked_up.len() + count;
        match self.keys.extract_if(played, |key| key.settles()).count() {
            0 => self.fail(),
            _ => self.health = Health::CannotSettle,
        }
        self.look_up();
    }
}
