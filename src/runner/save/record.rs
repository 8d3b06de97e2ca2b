//! A game as it is kept: its opening, its swaps and any help. Its result follows from these.

mod result;

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use super::win::Win;
use crate::engine::read::Document;
use crate::engine::{Deal, Input, Position};
use crate::files;
use crate::levels::{Catalog, GameId};
use crate::sources::OWN_RULES;
use crate::wire::answer::{Forecast, Played};

/// How far back undo reaches.
pub(super) const UNDO_DEPTH: usize = 200;
/// A longer game goes on in a new recording, which keeps one of up to 9×9 within a build's budget.
const SWAPS_PER_RECORDING: usize = 1_000;
/// A text up to this size is what its game restarts from. A larger one restarts from its frame.
const MAX_OPENING_BYTES: usize = 16 * 1024;
/// The disk is a moment behind the game, so an edit may be of a frame before the last.
const SAVES_KEPT: usize = 3;

/// How much of a game was not the player's own work.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Help {
    #[default]
    None,
    /// A hint or an undo.
    Some,
    Bot,
    /// A swap was typed for the compiler in a duel.
    #[serde(rename = "for-rival")]
    ForRival,
    /// It went on under other rules than the runner's own, or than those that it began with.
    #[serde(rename = "edited-rules")]
    EditedRules,
}

/// How a game began. Only a `Fair` one earns anything.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Origin {
    /// A level as it is, or a mode's usual deal.
    Fair,
    /// One of those, edited.
    Changed,
    /// Any other board.
    Custom,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Record {
    /// The text that restarts it.
    pub opening: String,
    /// The level or the mode that it is, or looks like.
    pub id: Option<GameId>,
    pub origin: Origin,
    pub help: Help,
    /// It is a level with other gems to come than its own.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub new_gems: bool,
    /// The release and the rules that its last swap was made under.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) rules: Option<(String, u64)>,
    /// The opening, and then one for each swap.
    pub(super) turns: Vec<Turn>,
    /// How many swaps stand. The rest were undone.
    pub(super) made: usize,
    /// The number of each of its files in `FILE.replays`.
    pub(super) recordings: Vec<u64>,
    /// The last frames that went into the state file, each with the swaps made by then. An edit
    /// that leaves one of them as it was is still this game.
    pub(super) saves: VecDeque<(usize, String)>,
    /// It was left with keys that no build had played. They follow its present frame.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(super) has_keys: bool,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct Turn {
    pub swap: String,
    /// The last frame before the next swap. Dropped once undo cannot reach it, unless a recording
    /// opens with it.
    pub frame: Option<String>,
    /// At rest, once a build has told.
    pub score: Option<u64>,
    /// The rounds of matches in its cascade, if a build has told.
    #[serde(default)]
    pub rounds: u64,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub ends: bool,
}

impl Record {
    pub fn new(opening: &str, id: Option<GameId>, origin: Origin) -> Self {
        let turns = vec![Turn { frame: Some(opening.into()), ..Turn::default() }];
        let (help, made, recordings, saves, has_keys) = Default::default();
        Self {
            opening: opening.into(),
            id,
            origin,
            help,
            new_gems: false,
            rules: None,
            turns,
            made,
            recordings,
            saves,
            has_keys,
        }
    }

    /// For a text from a person, which reads as `document`.
    pub fn typed(text: &str, document: &Document<'_>, catalog: &Catalog) -> Self {
        let (position, claimed) =
            (&document.state.position, GameId::claimed(&document.state.notes));
        let is_like_a_deal =
            position.goals.is_empty() && position.rules == position.mode.facts().rules;
        // A recording is of a game that was played elsewhere, perhaps by the bot.
        let level = catalog.recognise(&document.state).filter(|_| document.claim.is_none());
        match (level, claimed) {
            (Some(level), _) => Self::new(text, Some(level.id), Origin::Fair),
            (None, Some(id)) => Self::new(text, Some(id), Origin::Changed),
            (None, None) => {
                let id =
                    is_like_a_deal.then_some(GameId::dealt(position.mode, position.duel.rival));
                Self::new(text, id, Origin::Custom)
            }
        }
    }

    pub fn dealt(frame: &str, deal: Deal) -> Self {
        let id = GameId::dealt(deal.mode, deal.rival);
        let origin = if deal.is_usual() { Origin::Fair } else { Origin::Custom };
        Self::new(frame, (deal.rules == deal.mode.facts().rules).then_some(id), origin)
    }

    pub fn restarted(&self) -> Self {
        Self { new_gems: self.new_gems, ..Self::new(&self.opening, self.id, self.origin) }
    }

    /// The same board, with the gems to come of another seed. It needs a frame that a build drew.
    pub fn reseeded(&self, seed: u64) -> Option<Self> {
        let is_kept =
            |line: &&str| !["> seed:", "> hint:", "> input:"].iter().any(|it| line.starts_with(it));
        let frame = self.turns[0]
            .frame
            .as_deref()
            .filter(|_| self.turns.len() > 1 && self.id.and_then(GameId::day).is_none())?;
        let opening = Vec::from_iter(frame.lines().filter(is_kept)).join("\n")
            + &format!("\n> seed: {seed}\n");
        Some(Self { new_gems: true, ..Self::new(&opening, self.id, self.origin) })
    }

    /// How many swaps stand.
    pub fn swaps(&self) -> usize {
        self.made
    }

    /// Whether it can still earn a result.
    pub fn counts(&self) -> bool {
        self.origin == Origin::Fair && self.help < Help::Bot
    }

    /// Whether it was left with keys that may earn one.
    pub(super) fn awaits_build(&self) -> bool {
        self.has_keys && self.counts()
    }

    /// Whether a build has told where its last swap leads.
    pub fn has_score(&self) -> bool {
        self.turns[self.made].score.is_some()
    }

    pub fn is_over(&self) -> bool {
        self.turns[self.made].ends
    }

    /// Whether it has been begun and not finished.
    pub fn is_under_way(&self) -> bool {
        self.made > 0 && !self.is_over()
    }

    /// Its present frame, with any keys that no build has played.
    pub fn frame(&self) -> Option<&str> {
        self.turns[self.made].frame.as_deref()
    }

    /// Enters what a build or a reel has played: the key that `asked` the bot, the swaps, and the
    /// frame after them. Returns the result, the first time that it is known.
    pub(super) fn follow(
        &mut self,
        asked: Option<Input>,
        played: &[Played],
        frame: &str,
        forecast: Option<Forecast>,
    ) -> Option<Win> {
        self.help = self.help.max(match asked {
            Some(Input::Auto) => Help::Bot,
            Some(Input::Hint) => Help::Some,
            Some(Input::Key(_)) | None => Help::None,
        });
        if self.opening.len() > MAX_OPENING_BYTES {
            self.opening = frame.into();
        }
        self.has_keys = false;
        played.iter().for_each(|played| self.swap(played));
        let turn = &mut self.turns[self.made];
        turn.frame = Some(frame.into());
        let forecast = forecast.filter(|_| turn.score.is_none())?;
        (turn.score, turn.ends) = (Some(forecast.score), forecast.ending.is_some());
        turn.rounds = forecast.rounds;
        self.result(forecast)
    }

    /// For a game that is about to follow a build. Another release plays the same rules, whatever
    /// its sources.
    pub(super) fn note_rules(
        &mut self,
        are_edited: bool,
        played: &[Played],
        frame: &str,
        forecast: Option<Forecast>,
    ) {
        let has_moved = || self.frame().and_then(position_in) != position_in(frame);
        let now = (env!("CARGO_PKG_VERSION").to_owned(), *OWN_RULES);
        let are_others =
            are_edited || self.rules.as_ref().is_some_and(|it| it.0 == now.0 && it.1 != now.1);
        let is_decided =
            !self.has_score() && forecast.is_some_and(|it| self.made > 0 || it.ending.is_some());
        if are_others && (!played.is_empty() || is_decided || has_moved()) {
            self.help = Help::EditedRules;
        } else if !played.is_empty() {
            self.rules = Some(now);
        }
    }

    fn swap(&mut self, Played { swap, before, reply }: &Played) {
        let (swap, turn) = (swap.to_string(), &mut self.turns[self.made]);
        turn.score = turn.score.or_else(|| Some(position_in(before)?.score));
        turn.frame = Some(before.clone());
        self.made += 1;
        // After a crash or an edit, the keys in the file are played again.
        if let Some(again) = self.turns.get_mut(self.made).filter(|next| next.swap == swap) {
            return again.score = None;
        }
        self.forget_from(self.made);
        if reply.is_none() && matches!(self.id, Some(GameId::Duel(_))) && awaits_reply(before) {
            self.help = self.help.max(Help::ForRival);
        }
        self.turns.push(Turn { swap, ..Turn::default() });
        if let Some(old) = self.made.checked_sub(UNDO_DEPTH + 1)
            && !old.is_multiple_of(SWAPS_PER_RECORDING)
        {
            self.turns[old].frame = None;
        }
    }

    /// Drops the turns from that one on. However they were taken back, that was help.
    pub(super) fn forget_from(&mut self, turn: usize) {
        if turn < self.turns.len() {
            self.help = self.help.max(Help::Some);
        }
        self.turns.truncate(turn);
        self.saves.retain(|save| save.0 < turn);
    }

    /// Notes that the state file is given `frame`, which is after so many swaps. Says whether its
    /// position is news.
    pub(super) fn note_save(&mut self, made: usize, frame: &str) -> bool {
        let is_news = self.saves.back().is_none_or(|last| {
            last.0 != made || last.1 != frame && position_in(&last.1) != position_in(frame)
        });
        if is_news {
            self.saves.push_back((made, frame.into()));
            self.saves.drain(..self.saves.len().saturating_sub(SAVES_KEPT));
        }
        is_news
    }

    /// How many swaps had been made when the state file held `position`, if it lately did.
    pub(super) fn made_at(&self, position: &Position) -> Option<usize> {
        let saves = self.saves.iter().rev().map(|(made, frame)| (*made, frame.as_str()));
        let mut known = self.frame().map(|frame| (self.made, frame)).into_iter().chain(saves);
        known.find(|(_, frame)| position_in(frame).as_ref() == Some(position)).map(|it| it.0)
    }

    /// Gives each recording that has a swap its number, and drops one that undo cannot reach.
    pub(super) fn number_recordings(&mut self, next: &mut u64) {
        while self.recordings.len() < self.made.div_ceil(SWAPS_PER_RECORDING) {
            self.recordings.push(*next);
            *next = next.saturating_add(1);
        }
        if self.made > 2 * SWAPS_PER_RECORDING {
            self.turns.drain(..SWAPS_PER_RECORDING);
            self.recordings.remove(0);
            self.made -= SWAPS_PER_RECORDING;
            self.saves.clear();
        }
    }

    /// Each with its number: its opening, its swaps as far as the score is known, and that score.
    pub fn recordings(&self) -> impl Iterator<Item = (u64, String)> {
        (0..).step_by(SWAPS_PER_RECORDING).zip(&self.recordings).filter_map(|(first, &number)| {
            let turns = self.turns.get(first..=self.made.min(first + SWAPS_PER_RECORDING))?;
            let turns = &turns[..=turns.iter().rposition(|turn| turn.score.is_some())?];
            let (opening, score) = (turns[0].frame.as_deref()?, turns.last()?.score?);
            Some((number, files::recording(opening, swaps(turns), score)))
        })
    }
}

/// Those that lead from the first of `turns` to the last.
fn swaps(turns: &[Turn]) -> impl Iterator<Item = &str> {
    turns[1..].iter().map(|turn| turn.swap.as_str())
}

/// Whether `frame` is of a duel in which it is the compiler's turn.
pub(super) fn awaits_reply(frame: &str) -> bool {
    position_in(frame).is_some_and(|position| position.duel.is_compilers_turn())
}

pub(super) fn position_in(text: &str) -> Option<Position> {
    Some(Document::read(text).ok()?.state.position)
}
