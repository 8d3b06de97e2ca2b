//! The best result of every level and mode.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::feats::Feats;
use super::win::{Best, Win};
use crate::levels::GameId;

const RUNS_KEPT: usize = 10;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Progress {
    /// By id, so days are in their order.
    results: BTreeMap<String, Best>,
    #[serde(default, skip_serializing_if = "Feats::is_empty")]
    pub feats: Feats,
}

impl Progress {
    /// Those with an id that this release knows.
    pub fn wins(&self) -> impl Iterator<Item = Win> {
        let win = |(id, best): (&String, &Best)| {
            Some(Win { id: id.clone().try_into().ok()?, best: best.clone() })
        };
        self.results.iter().filter_map(win)
    }

    pub(super) fn is_consistent(&self) -> bool {
        self.wins().all(|Win { id, best }| {
            matches!(id, GameId::Dealt(_) | GameId::Duel(_)) || (1..=3).contains(&best.stars)
        })
    }

    /// Whether it has no result.
    pub fn is_empty(&self) -> bool {
        self.results.is_empty()
    }

    pub fn best(&self, id: GameId) -> Option<&Best> {
        self.results.get(&id.to_string())
    }

    pub fn is_won_on_time(&self, day: Date) -> bool {
        self.best(GameId::Daily(day)).is_some_and(|best| best.on_time)
    }

    /// How many days in a row were won on time. Today breaks no streak until it is over.
    pub fn streak(&self, today: Date) -> usize {
        self.streak_up_to(today).max(today.yesterday().map_or(0, |day| self.streak_up_to(day)))
    }

    pub fn streak_up_to(&self, last: Date) -> usize {
        let days = std::iter::successors(Some(last), |day| day.yesterday().ok());
        days.take_while(|&day| self.is_won_on_time(day)).count()
    }

    pub fn longest_streak(&self) -> usize {
        let days = self.wins().filter(|win| win.best.on_time).filter_map(|win| win.id.day());
        let days = Vec::from_iter(days);
        let runs = days.chunk_by(|day, next| day.tomorrow().is_ok_and(|it| it == *next));
        runs.map(<[_]>::len).max().unwrap_or(0)
    }

    /// Keeps the most stars, the best score with its marks, the best runs, and the first result of each duel.
    pub fn enter(&mut self, Win { id, best: won }: &Win) {
        let old = self.best(*id).unwrap_or(won);
        let rank = |best: &&Best| (best.score, !best.helped, !best.line.is_empty());
        let mut runs = [&old.runs[..], &won.runs].concat();
        runs.sort_by_key(|run| Reverse(run.score));
        let mut deals = BTreeSet::new();
        runs.retain(|run| deals.insert(run.deal.clone()) && deals.len() <= RUNS_KEPT);
        let best = Best {
            runs,
            stars: won.stars.max(old.stars),
            on_time: won.on_time || old.on_time,
            duels: won.duels.clone().into_iter().chain(old.duels.clone()).collect(),
            ..std::cmp::max_by_key(old, won, rank).clone()
        };
        self.results.insert(id.to_string(), best);
    }

    pub fn merge(&mut self, other: &Self) {
        other.wins().for_each(|win| self.enter(&win));
    }

    pub fn clear(&mut self, id: GameId) {
        self.results.remove(&id.to_string());
    }
}
