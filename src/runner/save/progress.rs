//! The stars of every level, and the best scores of every kind of game, in the user's data folder.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::Result;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::shelf;
use super::versioned::{self, Stored};
use super::win::{Best, Share, Win};
use crate::failure::{describe, warn};
use crate::levels::{self, Contest};
use crate::{files, places};

/// Version 1 is this without `own` and `daily`, so it reads as one that has none.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Progress {
    /// By level number.
    levels: BTreeMap<String, Best>,
    /// By the digest in the level's id.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    own: BTreeMap<String, Best>,
    /// By date.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    daily: BTreeMap<String, Best>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    classic: Option<Best>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    endless: Option<Best>,
    /// The first release did not write it, so its players read as old ones.
    #[serde(default)]
    new_player: bool,
}

impl Default for Progress {
    fn default() -> Self {
        let (levels, own, daily) = Default::default();
        Self { levels, own, daily, classic: None, endless: None, new_player: true }
    }
}

impl Stored for Progress {
    /// The first release would write the file back without what it does not know.
    const VERSION: u64 = 2;

    fn is_sound(&self) -> bool {
        self.of_levels().all(|best| (1..=3).contains(&best.stars))
    }
}

impl Progress {
    pub fn load() -> Result<Self> {
        versioned::load(&path()?)
    }

    fn of_levels(&self) -> impl Iterator<Item = &Best> {
        [&self.levels, &self.own, &self.daily].into_iter().flat_map(BTreeMap::values)
    }

    /// Whether no result is kept.
    pub fn is_empty(&self) -> bool {
        self.of_levels().chain(&self.classic).chain(&self.endless).next().is_none()
    }

    /// False only for someone whose file the first release began.
    pub fn is_new_player(&self) -> bool {
        self.new_player
    }

    pub fn best(&self, contest: Contest) -> Option<&Best> {
        match contest {
            Contest::Level(number) => self.levels.get(&number.to_string()),
            Contest::Own(digest) => self.own.get(&format!("{digest:016x}")),
            Contest::Daily(day) => self.daily.get(&day.to_string()),
            Contest::Classic => self.classic.as_ref(),
            Contest::Endless => self.endless.as_ref(),
        }
    }

    /// How many days in a row were won on time. Today breaks no streak until it is over.
    pub fn streak(&self, today: Date) -> usize {
        let ending = |last: Option<Date>| last.map_or(0, |last| self.run_up_to(last));
        ending(Some(today)).max(ending(today.yesterday().ok()))
    }

    pub fn longest_streak(&self) -> usize {
        let days = self.daily.iter().filter(|(_, best)| best.on_time);
        let days = Vec::from_iter(days.filter_map(|(day, _)| levels::date(day)));
        let runs = days.chunk_by(|day, next| day.tomorrow().is_ok_and(|it| it == *next));
        runs.map(<[_]>::len).max().unwrap_or(0)
    }

    fn run_up_to(&self, last: Date) -> usize {
        let on_time = |day: &Date| self.best(Contest::Daily(*day)).is_some_and(|it| it.on_time);
        std::iter::successors(Some(last), |day| day.yesterday().ok()).take_while(on_time).count()
    }

    /// Says whether it beats what was there, in stars or in score.
    pub fn enter(&mut self, Win { contest, best: won }: &Win) -> bool {
        let old = self.best(*contest);
        let beats = old.is_none_or(|old| won.stars > old.stars || won.score > old.score);
        let old = old.unwrap_or(won);
        let rank = |best: &&Best| (best.score, !best.helped, !best.line.is_empty());
        let best = Best {
            stars: won.stars.max(old.stars),
            on_time: won.on_time || old.on_time,
            ..std::cmp::max_by_key(old, won, rank).clone()
        };
        match contest {
            Contest::Level(number) => _ = self.levels.insert(number.to_string(), best),
            Contest::Own(digest) => _ = self.own.insert(format!("{digest:016x}"), best),
            Contest::Daily(day) => _ = self.daily.insert(day.to_string(), best),
            Contest::Classic => self.classic = Some(best),
            Contest::Endless => self.endless = Some(best),
        }
        beats
    }

    /// Enters a win in the file, keeps any lines to share, and returns all that is in the file. A
    /// failure is only warned of.
    pub fn record(win: &Win) -> Option<Self> {
        let record = || {
            if let Some(share) = Share::of(win.contest, &win.best) {
                shelf::keep(&places::days()?.join(share.file_name()), &share.to_string());
            }
            Self::record_in(&path()?, win)
        };
        record().inspect_err(|error| warn(&describe(error))).ok()
    }

    fn record_in(path: &Path, win: &Win) -> Result<Self> {
        // Games on different state files share this one.
        let _lock = versioned::lock(&files::beside(path, "lock"))?;
        let mut progress: Self = versioned::load(path)?;
        let before = progress.clone();
        progress.enter(win);
        if progress != before {
            versioned::store(path, &progress)?;
        }
        Ok(progress)
    }
}

fn path() -> Result<PathBuf> {
    Ok(places::data()?.join("progress.json"))
}

#[cfg(test)]
mod tests;
