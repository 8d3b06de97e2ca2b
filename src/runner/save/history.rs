//! The records of a state file's games, in the order that undo and redo go through them. An
//! unfinished game stays here until its mode is played anew, which is all that putting it by takes.

use serde::{Deserialize, Serialize};

use super::record::{Help, Origin, Record, UNDO_DEPTH, awaits_reply, position_in};
use super::win::Win;
use crate::engine::read::Document;
use crate::engine::{Field, Input};
use crate::files::input_lines;
use crate::levels::{Catalog, GameId};
use crate::wire::answer::{Answer, Forecast, Played};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HistoryStep {
    Undo,
    Redo,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct History {
    pub(super) games: Vec<Record>,
    /// The one in the state file. Those after it were undone.
    pub(super) present: usize,
    /// A frame and keys that were undone before a build had played them.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    taken_back: Option<String>,
    #[serde(skip)]
    pub next_recording: u64,
    /// The builds play other rules than the runner's own.
    #[serde(skip)]
    pub has_edited_rules: bool,
}

impl History {
    pub(super) fn is_consistent(&self) -> bool {
        let has_its_turns = |game: &Record| {
            game.saves.iter().map(|save| save.0).chain([game.made]).all(|it| it < game.turns.len())
        };
        self.present < self.games.len().max(1) && self.games.iter().all(has_its_turns)
    }

    pub fn game(&self) -> Option<&Record> {
        self.games.get(self.present)
    }

    /// Whether all that ever happened is that a game began from this text.
    pub fn is_only(&self, opening: &str) -> bool {
        matches!(&self.games[..], [game] if game.turns.len() == 1 && game.opening == opening)
    }

    /// How many swaps the present game has had.
    fn made(&self) -> usize {
        self.game().map_or(0, |game| game.made)
    }

    pub fn begin(&mut self, mut game: Record) {
        // A deal or a daily level may be another under edited rules, and stays so when they are mended.
        let is_fixed = matches!(game.id, Some(GameId::Level(_) | GameId::Own(_)));
        if self.has_edited_rules && !is_fixed && game.origin == Origin::Fair {
            game.origin = Origin::Changed;
        }
        self.drop_undone();
        self.games.pop_if(|last| last.made == 0 && !last.has_keys && last.opening == game.opening);
        self.games.push(game);
        // Undo's reach is counted from the newest game back.
        let mut reach = UNDO_DEPTH;
        let put_by = Vec::from_iter(self.latest().filter_map(|id| self.index_put_by(id)));
        for index in (0..self.games.len()).rev() {
            let game = &self.games[index];
            if reach > 0 || put_by.contains(&index) || game.awaits_build() {
                reach = reach.saturating_sub(game.made + 1);
            } else {
                self.games.remove(index);
            }
        }
        self.present = self.games.len() - 1;
    }

    fn drop_undone(&mut self) {
        self.games.truncate(self.present + 1);
        if let Some(game) = self.games.last_mut().filter(|game| !game.has_keys) {
            game.forget_from(game.made + 1);
        }
        self.taken_back = None;
    }

    /// Begins a game from a text, even if that is a frame of one that is here.
    pub fn begin_typed(&mut self, text: &str, catalog: &Catalog) {
        if let Ok(document) = Document::read(text) {
            self.begin(self.edit_of(Record::typed(text, &document, catalog), &document));
        }
    }

    /// For a text that a person may have changed. It is the game that it was, unless its position is
    /// another. A refused text is no game.
    pub fn open(&mut self, text: &str, catalog: &Catalog) {
        let Ok(document) = Document::read(text) else { return };
        match self.find(&document) {
            Some((index, made)) => {
                self.games[index].made = made;
                self.bring_forward(index);
            }
            None => self.begin_typed(text, catalog),
        }
        self.note_save(0, text);
    }

    /// The game that `document` is a saved frame of, and how many swaps it had had then.
    fn find(&self, document: &Document<'_>) -> Option<(usize, usize)> {
        let has_keys = document.fields.get(Field::Input).is_some();
        let place = |index: usize| {
            let game = self.games.get(index).filter(|_| document.claim.is_none())?;
            let made = game.made_at(&document.state.position)?;
            // The bare opening of a game that has gone on starts that game again.
            let goes_on = made > 0 || index == self.present && (game.made == 0 || has_keys);
            goes_on.then_some((index, made))
        };
        [self.present].into_iter().chain((0..self.games.len()).rev()).find_map(place)
    }

    /// A board that is no level may still be an earlier game's deal, or an edit of the present game.
    fn edit_of(&self, typed: Record, document: &Document<'_>) -> Record {
        if typed.origin != Origin::Custom || document.claim.is_some() {
            return typed;
        }
        let opened_so = |it: &&Record| position_in(&it.opening) == Some(document.state.position);
        let is_edited = |last: &Record| last.origin != Origin::Custom && last.id == typed.id;
        match self.games.iter().rfind(opened_so) {
            Some(earlier) => Record { id: earlier.id, origin: earlier.origin, ..typed },
            None if self.game().is_some_and(is_edited) => {
                Record { origin: Origin::Changed, ..typed }
            }
            None => typed,
        }
    }

    /// Makes that game the present one, and the newest.
    fn bring_forward(&mut self, index: usize) {
        if index != self.present {
            let game = self.games.remove(index);
            self.present -= usize::from(index < self.present);
            self.drop_undone();
            self.games.push(game);
            self.present = self.games.len() - 1;
        }
    }

    /// See [`Record::follow`].
    pub fn follow(
        &mut self,
        asked: Option<Input>,
        played: &[Played],
        frame: &str,
        forecast: Option<Forecast>,
    ) -> Option<Win> {
        if !played.is_empty() {
            self.games.truncate(self.present + 1);
            self.taken_back = None;
        }
        let game = self.games.get_mut(self.present)?;
        game.note_rules(self.has_edited_rules, played, frame, forecast);
        let win = game.follow(asked, played, frame, forecast);
        game.number_recordings(&mut self.next_recording);
        win
    }

    /// Notes the frame that the state file is given, from so many swaps ago. Says whether that is
    /// worth storing.
    pub fn note_save(&mut self, swaps_ago: usize, frame: &str) -> bool {
        let game = self.games.get_mut(self.present);
        game.is_some_and(|game| game.note_save(game.made.saturating_sub(swaps_ago), frame))
    }

    /// For a game that is being left: `text` is its frame, and any keys that no build has played.
    pub fn leave_with(&mut self, text: String) {
        if let Some(game) = self.games.get_mut(self.present).filter(|_| has_keys(&text)) {
            (game.turns[game.made].frame, game.has_keys) = (Some(text), true);
        }
    }

    /// The same for a state file that is about to be replaced.
    pub fn leave_file(&mut self, text: String, catalog: &Catalog) {
        if has_keys(&text) {
            self.open(&text, catalog);
            self.leave_with(text);
        }
    }

    /// The text of a game that was left with keys that may win it.
    pub fn left_unplayed(&self) -> Option<&str> {
        self.games[self.index_left_unplayed()?].frame()
    }

    fn index_left_unplayed(&self) -> Option<usize> {
        (0..self.games.len()).find(|&it| it != self.present && self.games[it].awaits_build())
    }

    /// Enters what a build made of that text. If it was refused, the keys stay as they are.
    pub fn follow_left(&mut self, answer: Option<&Answer>) -> Option<Win> {
        let index = self.index_left_unplayed()?;
        let game = &mut self.games[index];
        game.has_keys = false;
        let Answer { asked, played, text, unplayed, forecast, .. } = answer?;
        let text = text.clone() + &input_lines(unplayed.iter());
        game.note_rules(self.has_edited_rules, played, &text, *forecast);
        let win = game.follow(*asked, played, &text, *forecast);
        game.has_keys = !unplayed.is_empty();
        game.number_recordings(&mut self.next_recording);
        win
    }

    /// For an undo of keys that no build has played: `text` is the frame and those keys.
    pub fn take_back(&mut self, text: String) {
        self.drop_undone();
        self.taken_back = Some(text);
    }

    /// The game and the swaps made in it that a step leads to, from these. In a duel it passes over the
    /// compiler's turns, where the compiler would only swap again.
    fn beside(&self, (game, made): (usize, usize), travel: HistoryStep) -> Option<(usize, usize)> {
        let present_of = |game: usize| Some((game, self.games.get(game)?.made));
        let Record { turns, id, .. } = self.games.get(game)?;
        let is_duel = matches!(id, Some(GameId::Duel(_)));
        let is_stop = |&it: &usize| {
            it == 0
                || it + 1 == turns.len()
                || !is_duel
                || !turns[it].frame.as_deref().is_some_and(awaits_reply)
        };
        match travel {
            HistoryStep::Undo if made > 0 => Some((game, (0..made).rfind(is_stop)?)),
            HistoryStep::Undo => present_of(game.checked_sub(1)?),
            HistoryStep::Redo if made + 1 < turns.len() => {
                Some((game, (made + 1..turns.len()).find(is_stop)?))
            }
            HistoryStep::Redo => present_of(game + 1),
        }
    }

    /// The frames that one step after another leads to.
    pub fn ahead(&self, travel: HistoryStep) -> impl Iterator<Item = &str> {
        let first = self.beside((self.present, self.made()), travel);
        let places = std::iter::successors(first, move |&place| self.beside(place, travel));
        places.map_while(|(game, made)| self.games[game].turns[made].frame.as_deref())
    }

    pub fn can_travel(&self, travel: HistoryStep) -> bool {
        self.ahead(travel).next().is_some()
    }

    /// Takes one step, and returns its frame. `None` if there is none.
    pub fn travel(&mut self, travel: HistoryStep) -> Option<String> {
        if let Some(text) = self.taken_back.take().filter(|_| travel == HistoryStep::Redo) {
            return Some(text);
        }
        let frame = self.ahead(travel).next()?.into();
        let (index, made) = self.beside((self.present, self.made()), travel)?;
        let game = &mut self.games[index];
        if made < game.made {
            game.help = game.help.max(Help::Some);
        }
        (game.made, self.present) = (made, index);
        Some(frame)
    }

    /// The unfinished game of this level or mode, which may be the present one.
    pub fn put_by(&self, id: GameId) -> Option<&Record> {
        self.index_put_by(id).map(|index| &self.games[index])
    }

    /// Only a game that counts can take the place of one that counts.
    fn index_put_by(&self, id: GameId) -> Option<usize> {
        let latest = |must_count: bool| {
            let fits =
                |it: &Record| it.id == Some(id) && it.made > 0 && (it.counts() || !must_count);
            self.games.iter().rposition(fits).filter(|&index| self.games[index].is_under_way())
        };
        latest(true).or_else(|| latest(false))
    }

    /// Goes on with the game that is put by, and returns its frame.
    pub fn resume(&mut self, id: GameId) -> Option<String> {
        self.bring_forward(self.index_put_by(id)?);
        self.game()?.frame().map(String::from)
    }

    /// The ids of the games that were played, the latest first.
    pub fn latest(&self) -> impl Iterator<Item = GameId> {
        self.games.iter().rev().filter(|game| game.made > 0).filter_map(|game| game.id)
    }
}

pub fn has_keys(text: &str) -> bool {
    Document::read(text).is_ok_and(|document| document.fields.get(Field::Input).is_some())
}
