//! Leaving a game for another: by undo or redo, a restart, a level, a deal or a pasted board.

use super::{Destination, Game, Message, Player};
use crate::engine::{Deal, Mode, Rules};
use crate::save::{Travel, Writing};
use crate::wire::Subject;

impl Game {
    pub(super) fn go(&mut self, destination: Destination) {
        self.message = None;
        self.commit();
        if let Some(text) = self.pipeline.text().filter(|_| !self.pipeline.is_current()) {
            // Undo is meant for the last swap, and that may be among the keys that no build played.
            let undoes_them =
                destination == Destination::Travel(Travel::Undo) && self.pipeline.outlook().1;
            self.history.set_down(text, undoes_them);
        }
        let (label, watch) = (label(&destination), destination == Destination::Watch);
        if let Destination::Travel(travel) = destination {
            let Some(text) = self.history.travel(travel) else {
                return self.message = Some(Message::Nowhere(travel));
            };
            self.write(text.clone(), Writing::Onward);
            self.open(self.named(text), label);
            self.store();
        } else if let Some(subject) = self.beginning(&destination) {
            if let Subject::Text { text, .. } = &subject {
                self.history.expect(text);
                self.write(text.clone(), Writing::NewGame);
            } else {
                self.seed = self.seed.wrapping_add(1);
                self.history.expect("");
            }
            self.open(subject, label);
        }
        self.player = if watch { Player::Bot } else { self.player };
    }

    /// What `destination` begins from, if it is a game's beginning.
    fn beginning(&self, destination: &Destination) -> Option<Subject> {
        let (frame, seed) = (self.pipeline.reel.frame(), self.seed.wrapping_add(1));
        Some(match destination {
            Destination::Travel(_) => return None,
            Destination::Restart => self.named(self.history.origin()?.into()),
            Destination::Level(level) => self.named(level.text.clone()),
            Destination::Pasted(text) => self.named(text.clone()),
            Destination::Deal(rules, mode) => Subject::Deal(Deal::usual(*rules, *mode, seed)),
            Destination::Watch => Subject::Deal(Deal::usual(Rules::Saga, Mode::Endless, seed)),
            Destination::Onward => {
                let usual = Deal::usual(frame.hud.rules, frame.hud.mode, seed);
                Subject::Deal(Deal { size: frame.board.size(), ..usual })
            }
        })
    }

    fn named(&self, text: String) -> Subject {
        Subject::Text { name: self.name.clone(), text }
    }

    fn open(&mut self, subject: Subject, label: &str) {
        self.played = false;
        let was_baked = self.pipeline.open(subject.clone());
        self.activity.count_key(label.into(), was_baked);
        self.activity.written.clear();
        if was_baked {
            let reel = self.pipeline.reel.clone();
            self.arrive(&subject, &reel.text());
            self.record_frame(&[], &reel);
        }
    }

    /// For a game's first `frame`. Until then, a deal has had no text to save.
    pub(super) fn arrive(&mut self, subject: &Subject, frame: &str) {
        self.trouble = None;
        if let Subject::Deal(_) = subject {
            self.history.expect(frame);
            self.write(frame.into(), Writing::NewGame);
        }
    }

    /// The games that are worth baking before they are asked for, the likeliest first.
    pub(super) fn nearby(&self) -> Vec<Subject> {
        let moment = |travel, steps| Some(self.named(self.history.ahead(travel, steps)?.1.into()));
        let onward = self.onward.as_ref().and_then(|it| self.beginning(it));
        let first = [onward, moment(Travel::Undo, 1), moment(Travel::Redo, 1)];
        let second = [moment(Travel::Undo, 2), moment(Travel::Redo, 2)];
        let restart = self.beginning(&Destination::Restart);
        first.into_iter().chain([restart]).chain(second).flatten().collect()
    }
}

/// What the compiler's pane calls it.
fn label(destination: &Destination) -> &'static str {
    match destination {
        Destination::Travel(Travel::Undo) => "undo",
        Destination::Travel(Travel::Redo) => "redo",
        Destination::Restart => "restart",
        Destination::Level(_) => "level",
        Destination::Pasted(_) => "paste",
        Destination::Onward | Destination::Watch | Destination::Deal(..) => "new game",
    }
}
