//! Leaving a game for another: by undo or redo, a restart, a level, a deal, a pasted board, a game
//! that was put by, or one to watch.

use super::pipeline::Base;
use super::{CurrentGame, Destination, Message, Player};
use crate::engine::read::Document;
use crate::engine::{Deal, Input, Key, Mode};
use crate::levels::{Catalog, GameId};
use crate::save::{HistoryStep, Origin, Record, has_keys};
use crate::wire::Subject;

impl CurrentGame {
    pub(super) fn go(&mut self, destination: Destination, catalog: &Catalog) {
        self.message = None;

        match destination {
            Destination::HistoryStep(travel) => match self.travel(travel) {
                Some(text) => self.open_text(text),
                None => return self.message = Some(Message::Nowhere(travel)),
            },
            Destination::Restart => {
                let Some(record) = self.record() else { return };
                let (is_loss, again) =
                    (record.counts() && record.is_under_way(), record.restarted());
                self.begin(again);
                self.message = is_loss.then_some(Message::Restarted);
            }
            Destination::NewGems => {
                self.seed = self.seed.wrapping_add(1);
                let Some(again) = self.record().and_then(|it| it.reseeded(self.seed)) else {
                    return;
                };
                self.begin(again);
                self.message = Some(Message::NewGems);
            }
            Destination::Level(level) => {
                self.stop_watching();
                self.begin(Record::new(&level.text, Some(level.id), Origin::Fair))
            }
            Destination::Resume(id) => {
                self.set_down();
                if let Some(text) = self.history.resume(id) {
                    self.open_text(text);
                }
            }
            Destination::Pasted(text) => {
                self.stop_watching();
                self.set_down();
                self.history.open(&text, catalog);
                self.open_text(text);
            }
            Destination::Deal(mode) => {
                self.stop_watching();
                self.deal(mode.deal(0));
            }
            Destination::Duel(rival) => self.deal(Deal::duel(rival, 0)),
            Destination::Onward | Destination::Redeal => self.deal(self.like_this()),
            Destination::Watch => {
                self.begin_watching();
                self.deal(Mode::Endless.deal(0));
                self.player = Player::Bot;
            }
            Destination::Solution => {
                let id = self.record().and_then(|it| it.id).filter(|id| id.day().is_none());
                let Some(level) = id.and_then(|id| catalog.find(id)) else { return };
                self.begin_watching();
                self.begin(Record::new(&level.text, Some(level.id), Origin::Custom));
                (self.player, self.solution) = (Player::Solution, level.solution().to_vec().into());
            }
        }
        self.activity.count_key(self.pipeline.is_current());
        self.activity.written.clear();
    }

    /// A deal like the game on the board.
    pub(super) fn like_this(&self) -> Deal {
        let frame = self.pipeline.reel.frame();
        Deal {
            size: frame.size(),
            rival: frame.position.duel.rival,
            ..Deal::usual(frame.position.rules, self.mode(), 0)
        }
    }

    /// The mode of the game on the board. A game of release 0.1.0 has it only in its record.
    pub fn mode(&self) -> Mode {
        match self.record().and_then(|record| record.id) {
            Some(GameId::Dealt(mode)) => mode,
            _ => self.pipeline.reel.frame().position.mode,
        }
    }

    /// Sets the player's own games aside.
    fn begin_watching(&mut self) {
        self.set_down();
        self.store();
        let refusal = self.trouble.clone().filter(|_| self.pipeline.is_refused());
        let own = std::mem::take(&mut self.history);
        (self.history.has_edited_rules, self.is_recorded) = (own.has_edited_rules, false);
        self.set_aside.get_or_insert((own, refusal));
    }

    /// Goes back to the player's own game, if the compiler is being watched or is about to be.
    pub(super) fn stop_watching(&mut self) {
        self.waiting.retain(|(action, _)| !action.is_watch());
        let Some((history, refusal)) = self.set_aside.take() else { return };
        (self.history, self.player, self.message) = (history, Player::Person, None);
        self.waiting.clear();
        let own = self.record().and_then(Record::frame).filter(|_| refusal.is_none());
        self.open(own.map_or(Base::Refused, |text| Base::Unbuilt(self.named(text.into()))));
        self.trouble = refusal;
    }

    /// The frame that undo or redo leads to.
    fn travel(&mut self, travel: HistoryStep) -> Option<String> {
        if travel == HistoryStep::Undo && (!self.is_recorded || self.pipeline.may_swap()) {
            // There is something to take back that is not in the record yet: a refused edit, a deal
            // that is not built, or keys that may make a swap.
            self.pipeline.take_as_built();
            if let Some(text) = self.pipeline.text().filter(|_| self.is_recorded) {
                self.history.take_back(text);
            }
            return self.record()?.frame().map(String::from);
        }
        if self.history.can_travel(travel) {
            self.set_down();
        }
        self.history.travel(travel)
    }

    /// Leaves the game at the end of its cascade if that is baked, and with any keys that no build
    /// has played.
    pub(super) fn set_down(&mut self) {
        const SETTLE: Input = Input::Key(Key::Settle);
        if self.pipeline.reel.frame().is_moving() && self.pipeline.has_baked(SETTLE) {
            self.pipeline.press(SETTLE);
            self.keep_record();
        }
        self.pipeline.take_as_built();
        if let Some(text) = self.pipeline.text().filter(|_| self.is_recorded) {
            self.history.leave_with(text);
        }
    }

    fn begin(&mut self, record: Record) {
        let opening = record.opening.clone();
        self.set_down();
        self.history.begin(record);
        self.open_text(opening);
    }

    fn deal(&mut self, deal: Deal) {
        self.set_down();
        self.store();
        self.seed = self.seed.wrapping_add(1);
        self.open(Base::Unbuilt(Subject::Deal(Deal { seed: self.seed, ..deal })));
    }

    /// For the text of the history's present game.
    fn open_text(&mut self, text: String) {
        self.open(Base::Unbuilt(self.named(text.clone())));
        self.store();
        self.write(text);
    }

    pub(super) fn open(&mut self, base: Base) {
        (self.played, self.is_cursor_placed) = (false, false);
        (self.nearby, self.activity.reply) = (None, None);
        self.is_recorded = matches!(&base, Base::Unbuilt(Subject::Text { text, .. }) if Document::read(text).is_ok());
        self.pipeline.open(base);
        self.trouble.take_if(|_| self.pipeline.is_current());
        self.keep_record();
    }

    /// The games that are worth baking before they are asked for, the likeliest last.
    pub(super) fn list_nearby(&self, onward: Option<Destination>) -> Vec<String> {
        let (mut undo, mut redo) =
            (self.history.ahead(HistoryStep::Undo), self.history.ahead(HistoryStep::Redo));
        let next =
            if let Some(Destination::Level(level)) = &onward { Some(&*level.text) } else { None };
        let restart = self.record().map(|record| record.opening.as_str());
        let all = [next, undo.next(), redo.next(), restart, undo.next(), redo.next()];
        // A text's own keys may take the compiler minutes.
        all.into_iter().rev().flatten().filter(|text| !has_keys(text)).map(String::from).collect()
    }
}
