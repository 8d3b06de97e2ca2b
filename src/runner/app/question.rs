//! Asking first: before a game that counts is spoilt or replaced, and before a result is cleared.

use super::page::Question;
use super::{Control, Destination, Effect, Model, Page, Player, Show, SwapStyle};
use crate::levels::GameId;
use crate::save::DiskTask;

impl Model {
    pub(super) fn ask(&mut self, question: Question) {
        self.behind = std::mem::replace(&mut self.page, Page::Question(question));
    }

    /// Whether a key that would spoil the game on the board must be confirmed. Under `--plain` and
    /// `--strict` keys do just what they say.
    pub(super) fn guards_game(&self) -> bool {
        let is_unfinished = self.record().is_some_and(|record| !record.is_over());
        is_unfinished
            && self.unearned().is_none()
            && SwapStyle::of(self.settings) != SwapStyle::Literal
    }

    /// Starts that level or mode, or first offers to go on with its game that was put by.
    pub(super) fn choose(&mut self, id: GameId) {
        match self.put_by(id) {
            Some(_) => self.ask(Question::GoOn(id)),
            None => self.start(id),
        }
    }

    pub(super) fn start(&mut self, id: GameId) {
        match (id, self.catalog.find(id)) {
            (GameId::Dealt(mode), _) => self.go(Destination::Deal(mode)),
            (GameId::Duel(rival), _) => self.go(Destination::Duel(rival)),
            (_, Some(level)) => self.go(Destination::Level(level.clone())),
            // Its file has just been removed.
            (_, None) => {}
        }
    }

    pub(super) fn ask_to_clear(&mut self, id: GameId) {
        if self.progress.best(id).is_some() {
            self.ask(Question::Clear(id));
        }
    }

    /// Only `y` says yes, so that a key that is held or pressed twice does not.
    pub(super) fn on_question(&mut self, question: Question, control: &Control) {
        let asked = std::mem::replace(&mut self.page, self.behind);
        match (question, control, &mut self.show) {
            (Question::HandToBot, &Control::YES, Show::Game(game)) => game.player = Player::Bot,
            (Question::NewGame, &Control::YES, _) => self.go(Destination::Redeal),
            (Question::Clear(id), &Control::YES, _) => {
                self.progress.clear(id);
                self.effects.push(Effect::Disk(DiskTask::Clear(id)));
            }
            (Question::GoOn(id), &Control::SPACE | &Control::YES, _) => {
                self.go(Destination::Resume(id))
            }
            (Question::GoOn(id), &Control::ONWARD, _) => self.start(id),
            (Question::GoOn(_), control, _) if *control != Control::ESCAPE => self.page = asked,
            _ => {}
        }
    }
}
