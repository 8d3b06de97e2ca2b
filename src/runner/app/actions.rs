//! Takes the player's actions in order, each as soon as the pipeline is ready for it.

use std::time::{Duration, Instant};

use super::event::Action;
use super::input::SwapStyle;
use super::{CurrentGame, Destination, Message, Player};
use crate::engine::{Input, Key, Status};
use crate::wire::order::words;

/// How long leaving a game waits for the keys before it to be built. After that they are kept as
/// they are, in the history or in the file.
pub const PATIENCE: Duration = Duration::from_millis(700);

impl CurrentGame {
    pub(super) fn act(&mut self, action: Action, now: Instant) {
        if !matches!(action, Action::Unasked(Input::Key(Key::Tick))) {
            self.activity.pressed_at = Some(now);
        }
        self.waiting.push_back((action, now));
        self.pipeline.try_again();
    }

    /// When the player has waited long enough to go elsewhere.
    pub(super) fn deadline(&self) -> Option<Instant> {
        let first = self.waiting.iter().find(|(action, _)| matches!(action, Action::Go(_)));
        first.map(|(_, asked)| *asked + PATIENCE)
    }

    /// Takes each waiting action whose turn has come, until one leaves the game. The model sees to
    /// that one. With `last_call`, none is left waiting.
    pub(super) fn take_actions(&mut self, now: Instant, last_call: bool) -> Option<Destination> {
        while let Some((action, _)) = self.waiting.front() {
            let (pipeline, deadline) = (&self.pipeline, self.deadline());
            let hurry = last_call || deadline.is_some_and(|deadline| deadline <= now);
            let (possible, ready) = match action {
                Action::Go(_) => (true, pipeline.is_current() || pipeline.is_at_rest() || hurry),
                Action::Key(_) => (!pipeline.is_refused(), pipeline.takes_keys(hurry)),
                Action::Unasked(_) | Action::Mouse(_) => {
                    (!pipeline.is_refused(), pipeline.takes_keys(false))
                }
            };
            if possible && !ready && !hurry {
                break;
            }
            // What cannot be done is dropped, so that it holds up no key behind it.
            match self.waiting.pop_front().filter(|_| possible && ready) {
                Some((Action::Go(destination), _)) => return Some(destination),
                Some((Action::Key(key), _)) => {
                    self.press_for_person(self.swap_style.keys(key, &self.pipeline))
                }
                Some((
                    Action::Unasked(key @ (Input::Auto | Input::Key(Key::Reply | Key::Swap(_)))),
                    _,
                )) => {
                    self.solution.pop_front();
                    self.press(vec![key])
                }
                Some((Action::Unasked(key), _)) => {
                    self.pipeline.press(key);
                    self.keep_record();
                }
                Some((Action::Mouse(gesture), _)) => {
                    let keys = self.mouse.keys(gesture, &self.pipeline);
                    self.press_for_person(keys.into_iter().map(Input::Key).collect());
                }
                None => {}
            }
        }
        let is_spent =
            self.player == Player::Solution && self.solution.is_empty() && self.is_current();
        if is_spent && self.pipeline.reel.frame().status == Status::Settled {
            self.pipeline.refused = None;
            (self.player, self.message) = (Player::Person, Some(Message::StaleSolution));
        }
        if let Some(swap) = self.pipeline.refused.take() {
            // The cursor bounces back with its gem, so that the next arrow is only an arrow.
            if self.swap_style == SwapStyle::TwoKeys && self.is_current() {
                self.pipeline.press(Input::Key(Key::Deselect));
                self.pipeline.press(Input::Key(Key::Goto(swap.from)));
                self.keep_record();
                self.save();
            }
            (self.message, self.bounced) = (Some(Message::Refused(swap)), Some(swap));
        }
        if self.pipeline.reel.frame().ending().is_some() && self.is_current() {
            self.player = Player::Person;
        }
        None
    }

    /// On the full screen, a key that might swap for the compiler only skips the cascade.
    fn press_for_person(&mut self, keys: Vec<Input>) {
        let waits = self.swap_style != SwapStyle::Literal && self.pipeline.may_be_compilers_turn();
        let harmless =
            |key: Input| if waits && key.settles() { Input::Key(Key::Settle) } else { key };
        self.press(keys.into_iter().map(harmless).collect());
    }

    fn press(&mut self, keys: Vec<Input>) {
        if !keys.is_empty() {
            (self.message, self.played) = (None, true);
            keys.iter().for_each(|&key| self.pipeline.press(key));
            self.keep_record();
            self.activity.written = format!("> input: {}", words(&keys));
            self.activity.count_key(self.pipeline.is_current());
            self.save();
        }
    }
}
