//! The saga's stars, and the best scores of every kind of game, in the user's data folder.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::time::Duration;
use std::{fs, io};

use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};

use super::history::{Help, History};
use super::versioned::{self, Stored};
use crate::engine::read::Document;
use crate::engine::{Deal, Mode, Rules, Status};
use crate::failure::{describe, warn};
use crate::levels::Level;
use crate::wire::Frame;
use crate::{files, places};

/// The state file is written on the same thread, and waits meanwhile.
const LOCK_PATIENCE: Duration = Duration::from_millis(200);

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Progress {
    /// By level number.
    levels: BTreeMap<String, Best>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    classic: Option<Best>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    endless: Option<Best>,
    /// The first release did not write it, so its players read as old ones.
    #[serde(default)]
    new_player: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Best {
    /// 0 outside the saga.
    pub stars: u64,
    pub score: u64,
    /// The score was made with a hint or an undo.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub helped: bool,
}

/// What a best score is kept for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Contest {
    Level(usize),
    Classic,
    Endless,
}

/// A result that is the player's own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Win {
    pub contest: Contest,
    pub best: Best,
}

impl Win {
    /// A won level, a finished classic game, or an endless one at rest with a score.
    pub fn of(frame: &Frame, history: &History) -> Option<Self> {
        if !history.has_arrived() || history.help() == Help::Bot || frame.is_moving() {
            return None;
        }
        let (stars, score) = (frame.stars(), frame.hud.score);
        let contest = match (stars, frame.hud.rules, frame.hud.mode) {
            (Some(_), ..) => Contest::Level(Level::of(frame)?.number),
            (_, Rules::Classic, Mode::Counted) if frame.status != Status::Settled => {
                Contest::Classic
            }
            (_, Rules::Saga, Mode::Endless) if score > 0 => Contest::Endless,
            _ => return None,
        };
        let best = Best { stars: stars.unwrap_or(0), score, helped: history.help() == Help::Some };
        let usual = Deal::usual(frame.hud.rules, frame.hud.mode, 0);
        (stars.is_some() || is_dealt_like(history.origin()?, usual))
            .then_some(Self { contest, best })
    }
}

/// Scores can be compared only between games that began alike.
fn is_dealt_like(origin: &str, deal: Deal) -> bool {
    Document::read(origin).is_ok_and(|document| {
        let start = document.state.position;
        (start.board.size(), start.rules, start.moves) == (deal.size, deal.rules, deal.moves)
            && (start.colours, start.score) == (deal.rules.colours(), 0)
            && start.goals.is_empty()
    })
}

impl Default for Progress {
    fn default() -> Self {
        Self { levels: BTreeMap::new(), classic: None, endless: None, new_player: true }
    }
}

impl Stored for Progress {
    fn is_sound(&self) -> bool {
        self.levels.values().all(|best| (1..=3).contains(&best.stars))
    }
}

impl Progress {
    pub fn load() -> Result<Self> {
        versioned::load(&path()?)
    }

    /// Whether no result is kept.
    pub fn is_empty(&self) -> bool {
        self.levels.is_empty() && self.classic.is_none() && self.endless.is_none()
    }

    /// False only for someone whose file the first release began.
    pub fn is_new_player(&self) -> bool {
        self.new_player
    }

    pub fn best(&self, contest: Contest) -> Option<Best> {
        match contest {
            Contest::Level(number) => self.levels.get(&number.to_string()).copied(),
            Contest::Classic => self.classic,
            Contest::Endless => self.endless,
        }
    }

    /// Says whether it beats what was there, in stars or in score.
    pub fn enter(&mut self, Win { contest, best: won }: Win) -> bool {
        let old = self.best(contest);
        let rank = |best: &Best| (best.score, !best.helped);
        let higher = std::cmp::max_by_key(old.unwrap_or(won), won, rank);
        let best = Best { stars: won.stars.max(old.unwrap_or(won).stars), ..higher };
        match contest {
            Contest::Level(number) => _ = self.levels.insert(number.to_string(), best),
            Contest::Classic => self.classic = Some(best),
            Contest::Endless => self.endless = Some(best),
        }
        old.is_none_or(|old| won.stars > old.stars || won.score > old.score)
    }

    /// Enters a win in the file, and returns all that is there. A failure is only warned of.
    pub fn record(win: Win) -> Option<Self> {
        Self::try_to_record(win).inspect_err(|error| warn(&describe(error))).ok()
    }

    fn try_to_record(win: Win) -> Result<Self> {
        let path = path()?;
        // Games on different state files share this one. If another is stopped while it holds
        // the lock, the win is saved all the same.
        fs::create_dir_all(places::data()?)
            .with_context(|| format!("cannot write {}", path.display()))?;
        let lock = || {
            files::try_lock(&files::beside(&path, "lock"))?
                .ok_or(io::ErrorKind::ResourceBusy.into())
        };
        let _lock = files::patiently_for(LOCK_PATIENCE, lock);
        let mut progress = Self::load()?;
        let before = progress.clone();
        progress.enter(win);
        if progress != before {
            versioned::store(&path, &progress)?;
        }
        Ok(progress)
    }
}

fn path() -> Result<PathBuf> {
    Ok(places::data()?.join("progress.json"))
}

#[cfg(test)]
mod tests;
