//! Takes the player's actions in order, each as soon as the pipeline is ready for it.

use std::time::{Duration, Instant};

use super::event::Action;
use super::hands::Hands;
use super::{Destination, Game, Message, Player};
use crate::engine::{Input, Key, Status};
use crate::save::Travel;
use crate::wire::order::words;

/// How long leaving a game waits for the keys before it to be built. After that they are kept as
/// they are, in the history or in the file.
pub const PATIENCE: Duration = Duration::from_millis(700);

const SETTLE: Input = Input::Key(Key::Settle);

impl Game {
    pub(super) fn act(&mut self, action: Action, now: Instant) {
        if let Action::Go(_) = action {
            self.waiting.push_back((Action::Unasked(SETTLE), now));
        }
        self.waiting.push_back((action, now));
        self.pipeline.try_again();
    }

    /// When the player has waited long enough to go elsewhere.
    pub(super) fn deadline(&self) -> Option<Instant> {
        let first = self.waiting.iter().find(|(action, _)| matches!(action, Action::Go(_)));
        first.map(|(_, asked)| *asked + PATIENCE)
    }

    /// Takes each waiting action whose turn has come. With `last_call`, none is left waiting.
    pub(super) fn take_actions(&mut self, now: Instant, last_call: bool) {
        while let Some((action, _)) = self.waiting.front() {
            let hurry = last_call || self.deadline().is_some_and(|deadline| deadline <= now);
            if hurry && matches!(action, Action::Key(_) | Action::Go(Destination::Restart)) {
                self.assume_built();
            }
            let (Some((action, _)), pipeline) = (self.waiting.front(), &self.pipeline) else {
                break;
            };
            let (possible, ready) = match action {
                // The rest of a cascade that is taken back can wait until it is redone.
                Action::Go(Destination::Travel(Travel::Undo)) if pipeline.only_lacks(SETTLE) => {
                    (true, true)
                }
                Action::Go(_) => (true, pipeline.is_current() || pipeline.is_at_rest() || hurry),
                Action::Key(_) | Action::Unasked(_) | Action::Mouse(_) => {
                    (!pipeline.is_refused(), pipeline.takes_keys(hurry))
                }
            };
            if possible && !ready && !hurry {
                break;
            }
            // What cannot be done is dropped, so that it holds up no key behind it.
            match self.waiting.pop_front().filter(|_| possible && ready) {
                Some((Action::Go(destination), _)) => self.go(destination),
                Some((Action::Key(key), _)) => self.press(self.hands.keys(key, &self.pipeline)),
                Some((Action::Unasked(Input::Auto), _)) => self.press(vec![Input::Auto]),
                Some((Action::Unasked(key), _)) => self.press_unasked(key),
                Some((Action::Mouse(gesture), _)) => {
                    let keys = self.mouse.keys(gesture, &self.pipeline);
                    self.press(keys.into_iter().map(Input::Key).collect());
                }
                None => {}
            }
        }
        if let Some(swap) = self.pipeline.refused.take() {
            (self.message, self.bounced) = (Some(Message::Refused(swap)), Some(swap));
            // The cursor bounces back with its gem, so that the next arrow is only an arrow.
            if self.hands == Hands::TwoKeys && self.is_current() {
                self.pipeline.press(Input::Key(Key::Deselect));
                self.pipeline.press(Input::Key(Key::Goto(swap.from)));
                self.save();
            }
        }
        if matches!(self.pipeline.reel.frame().status, Status::Over(_)) && self.is_current() {
            self.player = Player::Person;
        }
    }

    fn assume_built(&mut self) {
        if let Some(text) = self.pipeline.assume_built().filter(|_| !self.history.has_the_game()) {
            self.history.record(&[], &text, false);
        }
    }

    fn press(&mut self, keys: Vec<Input>) {
        if !keys.is_empty() {
            (self.message, self.played) = (None, true);
            keys.iter().for_each(|&key| self.pipeline.press(key));
            if self.history.note_keys(&keys) {
                self.store();
            }
            self.activity.written = self.pipeline.input().lines().last().unwrap_or_default().into();
            self.activity.count_key(words(&keys), self.pipeline.is_current());
            self.save();
        }
    }

    fn press_unasked(&mut self, key: Input) {
        let at_rest = self.pipeline.is_current() && !self.pipeline.reel.frame().is_moving();
        if key != SETTLE || !at_rest && !self.pipeline.is_broken() {
            self.pipeline.press(key);
        }
    }
}
