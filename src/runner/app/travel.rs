//! Leaving a game for another: by undo or redo, a restart, a level, a deal or a pasted board.

use super::pipeline::Base;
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
        let frame = self.pipeline.reel.frame();
        match destination {
            Destination::Travel(travel) => match self.history.travel(travel) {
                Some(text) => {
                    self.load(text, Writing::Onward);
                    self.store();
                }
                None => self.message = Some(Message::Nowhere(travel)),
            },
            Destination::Restart => self.start(self.history.origin().map(String::from)),
            Destination::Level(level) => self.start(Some(level.text)),
            Destination::Pasted(text) => self.start(Some(text)),
            Destination::Deal(rules, mode) => self.deal(Deal::usual(rules, mode, 0)),
            Destination::Watch => {
                self.deal(Deal::usual(Rules::Saga, Mode::Endless, 0));
                self.player = Player::Bot;
            }
            Destination::Onward => {
                let usual = Deal::usual(frame.hud.rules, frame.hud.mode, 0);
                self.deal(Deal { size: frame.board.size(), ..usual })
            }
        }
    }

    fn deal(&mut self, like: Deal) {
        self.seed = self.seed.wrapping_add(1);
        self.history.expect("");
        self.pipeline.restart(Base::Unbuilt(Subject::Deal(Deal { seed: self.seed, ..like })));
    }

    fn start(&mut self, text: Option<String>) {
        if let Some(text) = text {
            self.history.expect(&text);
            self.load(text, Writing::NewGame);
        }
    }
}
