//! What the game on the board can earn, and taking what it has earned.

use super::{Effect, Model, Show, page};
use crate::engine::Mode;
use crate::levels::GameId;
use crate::save::{Best, DiskTask, Earned, Help, Origin, Record, Share};

/// Why a game earns nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unearned {
    Watching,
    Bot,
    /// A swap was typed for the compiler.
    ForRival,
    EditedRules,
    Changed,
    Custom,
    /// It is the level of a day that has not come.
    Early,
}

impl Model {
    pub fn record(&self) -> Option<&Record> {
        self.game()?.record()
    }

    /// The unfinished game of this level or mode.
    pub fn put_by(&self, id: GameId) -> Option<&Record> {
        self.game()?.history.put_by(id)
    }

    pub fn unearned(&self) -> Option<Unearned> {
        let (game, record) = (self.game()?, self.record());
        if game.is_watching() {
            return Some(Unearned::Watching);
        }
        match record? {
            _ if game.history.has_edited_rules => Some(Unearned::EditedRules),
            Record { help: Help::EditedRules, .. } => Some(Unearned::EditedRules),
            Record { origin: Origin::Changed, .. } => Some(Unearned::Changed),
            Record { origin: Origin::Custom, .. } => Some(Unearned::Custom),
            Record { help: Help::Bot, .. } => Some(Unearned::Bot),
            Record { help: Help::ForRival, .. } => Some(Unearned::ForRival),
            Record { id, .. } => {
                (id.and_then(GameId::day)? > self.today).then_some(Unearned::Early)
            }
        }
    }

    /// A mode's best score. One that is stored shows only once its cascade has been seen.
    pub fn best_so_far(&self, mode: Mode) -> Option<&Best> {
        match &self.earned {
            Some(earned) if self.show.reel().frame().is_moving() => earned.before.as_ref(),
            Some(_) | None => self.progress.best(GameId::Dealt(mode)),
        }
    }

    /// A result is the player's from its last swap on, however long the cascade takes to show.
    pub(super) fn take_results(&mut self) {
        let Show::Game(game) = &mut self.show else { return };
        self.earned.take_if(|_| !game.played);
        let on_board = game.record().and_then(|record| record.id);
        if let Some(feats) = game
            .record()
            .map(|it| it.feats(self.today))
            .filter(|it| self.progress.feats.improve(it))
        {
            self.effects.push(Effect::Disk(DiskTask::Feats(feats)));
        }
        for win in game.wins.drain(..).filter_map(|win| win.made_on(self.today)) {
            if page::unwon(&self.progress).map(|level| level.id).eq([win.id]) {
                self.last_to_fall = Some(win.id);
            }

            if on_board == Some(win.id) {
                let before = self.progress.best(win.id).cloned();
                self.earned = Some(Earned { before, win: win.clone() });
            }
            self.progress.enter(&win);
            self.share = Share::of(&win, &self.progress).or(self.share.take());
            self.effects.push(Effect::Disk(DiskTask::Win(win)));
        }
    }
}
