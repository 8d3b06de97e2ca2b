//! A result, as it is won and as it is kept.

use std::collections::BTreeMap;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use crate::engine::DuelResult;
use crate::levels::GameId;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Best {
    /// 0 in a game with no goal.
    pub stars: u64,
    pub score: u64,
    /// The score was made with a hint or an undo.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub helped: bool,
    /// Of a daily level: the swaps that made the score, with blanks between.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub line: String,
    /// Of a daily level: the points of each of those swaps.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub points: Vec<u64>,
    /// The score was made with other gems to come than the level's own.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub new_gems: bool,
    /// Of survival: the ten best runs, from the best down.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub runs: Vec<SurvivalRun>,
    /// Of a daily level: it was won on its day, or on the next, since a game may outlast midnight.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub on_time: bool,
    /// Against a rival: how each deal came out, by the digest of its opening.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub duels: BTreeMap<String, DuelPlayed>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SurvivalRun {
    /// The digest of its opening. Each deal has one place in the table.
    pub deal: String,
    pub score: u64,
    pub wave: u64,
    pub swaps: usize,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub helped: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DuelPlayed {
    #[serde(with = "DuelResultName")]
    pub result: DuelResult,
    /// With a hint or an undo.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub helped: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "DuelResult", rename_all = "lowercase")]
enum DuelResultName {
    Won,
    Lost,
    Drawn,
}

/// A result that is the player's own.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Win {
    pub id: GameId,
    pub best: Best,
}

impl Win {
    /// As it counts when it is made `today`. A daily level that is won before its day was practice.
    pub fn made_on(mut self, today: Date) -> Option<Self> {
        let day = self.id.day();
        self.best.on_time = day.is_some() && [Some(today), today.yesterday().ok()].contains(&day);
        day.is_none_or(|day| day <= today).then_some(self)
    }
}

/// A result as it was won.
pub struct Earned {
    pub win: Win,
    /// The best until then.
    pub before: Option<Best>,
}

impl Earned {
    pub fn is_new_best(&self) -> bool {
        let won = &self.win.best;
        let is_better = |old: &Best| won.stars > old.stars || won.score > old.score;
        won.duels.is_empty() && self.before.as_ref().is_none_or(is_better)
    }

    /// Whether it is of a duel whose deal had a result already.
    pub fn is_replayed(&self) -> bool {
        let was_played =
            |deal: &String| self.before.as_ref().is_some_and(|it| it.duels.contains_key(deal));
        self.win.best.duels.keys().any(was_played)
    }
}
