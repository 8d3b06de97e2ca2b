//! The stars and best scores of the saga, in the user's data folder.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::time::Duration;
use std::{fs, io};

use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};

use super::versioned::{self, Stored};
use crate::failure::{describe, warn};
use crate::levels::Level;
use crate::wire::Frame;
use crate::{files, places};

/// The state file is written on the same thread, and waits meanwhile.
const LOCK_PATIENCE: Duration = Duration::from_millis(200);

#[derive(Default, Serialize, Deserialize)]
pub struct Progress {
    /// By level number.
    levels: BTreeMap<String, Best>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Best {
    pub stars: u64,
    pub score: u64,
}

/// A level of the saga, won.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Win(usize, Best);

impl Win {
    pub fn in_frame(frame: &Frame) -> Option<Self> {
        let best = Best { stars: frame.stars()?, score: frame.hud.score };
        Some(Self(Level::of(frame)?.number, best))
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

    pub fn best(&self, level: usize) -> Option<Best> {
        self.levels.get(&level.to_string()).copied()
    }

    /// Says whether it beats what was there.
    pub fn enter(&mut self, Win(level, won): Win) -> bool {
        let old = self.best(level).unwrap_or_default();
        let best = Best { stars: old.stars.max(won.stars), score: old.score.max(won.score) };
        self.levels.insert(level.to_string(), best) != Some(best)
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
        if progress.enter(win) {
            versioned::store(&path, &progress)?;
        }
        Ok(progress)
    }
}

fn path() -> Result<PathBuf> {
    Ok(places::data()?.join("progress.json"))
}
