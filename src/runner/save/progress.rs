//! The best result of every level and mode.

use std::collections::BTreeMap;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::win::{Best, Win};
use crate::levels::GameId;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Progress {
    /// By id, so days are in their order.
    results: BTreeMap<String, Best>,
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
        let run_up_to = |last: Option<Date>| {
            let days = std::iter::successors(last, |day| day.yesterday().ok());
            days.take_while(|&day| self.is_won_on_time(day)).count()
        };
        run_up_to(Some(today)).max(run_up_to(today.yesterday().ok()))
    }

    pub fn longest_streak(&self) -> usize {
        let days = self.wins().filter(|win| win.best.on_time).filter_map(|win| win.id.day());
        let days = Vec::from_iter(days);
        let runs = days.chunk_by(|day, next| day.tomorrow().is_ok_and(|it| it == *next));
        runs.map(<[_]>::len).max().unwrap_or(0)
    }

    /// Keeps the most stars, the best score with its marks, and the first result of each duel.
    pub fn enter(&mut self, Win { id, best: won }: &Win) {
        let old = self.best(*id).unwrap_or(won);
        let rank = |best: &&Best| (best.score, !best.helped, !best.line.is_empty());
        let best = Best {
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
