//! `progress.json`. A result that cannot go into it waits beside the state file, in
//! `FILE.progress`, and is tried again until it can.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow};

use super::feats::Feats;
use super::progress::Progress;
use super::share::Share;
use super::win::Win;
use super::{catalog, upgrade, versioned};
use crate::failure::warn;
use crate::levels::GameId;
use crate::{files, places};

const VERSION: u64 = 3;

pub struct ProgressFile {
    path: PathBuf,
    spare: PathBuf,
    /// What this run has won, and that is not in `progress.json` yet.
    unstored: Progress,
    /// What the player was last told of that.
    trouble: Option<String>,
}

impl ProgressFile {
    pub fn of(state: &Path) -> Result<Self> {
        Ok(Self::at(places::data()?.join("progress.json"), &files::follow_links(state)?))
    }

    pub(super) fn at(path: PathBuf, state: &Path) -> Self {
        let spare = files::beside(state, "progress");
        Self { path, spare, unstored: Progress::default(), trouble: None }
    }

    /// All results, stored or waiting. Any that wait are stored first, if they can be.
    pub fn load(&mut self) -> Result<Progress> {
        let mut waiting = read(&self.spare).unwrap_or_default();
        let was_waiting = waiting.clone();
        waiting.merge(&self.unstored);
        if !waiting.is_empty() {
            match self.change(|progress| progress.merge(&waiting)) {
                Ok(()) => {
                    _ = fs::remove_file(&self.spare);
                    (self.unstored, self.trouble) = Default::default();
                }
                Err(cause) => self.wait(&waiting, waiting != was_waiting, &cause),
            }
        }
        let mut progress = read(&self.path)?;
        progress.merge(&waiting);
        Ok(progress)
    }

    fn wait(&mut self, waiting: &Progress, is_news: bool, cause: &anyhow::Error) {
        let kept = if is_news { versioned::store(&self.spare, VERSION, waiting) } else { Ok(()) };
        let trouble = match kept {
            Ok(()) => format!(
                "{cause:#}\nYour results are kept in {}, and go there as soon as they can.",
                self.spare.display()
            ),
            Err(other) => {
                let each = |Win { id, best }: Win| {
                    format!("\n{id}: {} stars, {} points", best.stars, best.score)
                };
                let list = String::from_iter(self.unstored.wins().map(each));
                format!(
                    "{cause:#}\n{other:#}\nThese results are lost unless one of those can be written before the game ends:{list}"
                )
            }
        };
        if is_news && self.trouble.as_ref() != Some(&trouble) || self.trouble.is_none() {
            warn(&format!("warning: {trouble}"));
        }
        self.trouble = Some(trouble);
    }

    /// Also keeps the card that shares it. [`ProgressFile::load`] does the rest.
    pub fn enter(&mut self, win: &Win) {
        self.unstored.enter(win);
        if let (Some(share), Some(data)) = (self.share(win), self.path.parent()) {
            catalog::keep(&data.join(places::DAYS).join(share.file_name()), &share.to_string());
        }
    }

    /// For a win that has been entered.
    pub fn share(&self, win: &Win) -> Option<Share> {
        win.id.day()?;
        let mut progress = read(&self.path).unwrap_or_default();
        progress.merge(&self.unstored);
        Share::of(win, &progress)
    }

    /// They follow from a game's record, so any that cannot be stored come again with its next swap.
    pub fn enter_feats(&self, feats: &Feats) {
        if !feats.is_empty() {
            _ = self.change(|progress| _ = progress.feats.improve(feats));
        }
    }

    pub fn clear(&mut self, id: GameId) -> Result<()> {
        self.load()?;
        self.change(|progress| progress.clear(id))
    }

    pub fn is_behind(&self) -> bool {
        self.trouble.is_some()
    }

    /// Fails unless all that this run has won is in `progress.json`.
    pub fn finish(mut self) -> Result<()> {
        if !self.unstored.is_empty() {
            _ = self.load();
        }
        self.trouble.filter(|_| !self.unstored.is_empty()).map_or(Ok(()), |it| Err(anyhow!(it)))
    }

    fn change(&self, change: impl FnOnce(&mut Progress)) -> Result<()> {
        // Games on different state files share this one.
        let lock = files::beside(&files::follow_links(&self.path)?, "lock");
        let _lock = versioned::lock(&lock)
            .with_context(|| format!("cannot write {}", self.path.display()))?;
        let mut progress = read(&self.path)?;
        let before = progress.clone();
        change(&mut progress);
        if progress == before { Ok(()) } else { versioned::store(&self.path, VERSION, &progress) }
    }
}

fn read(path: &Path) -> Result<Progress> {
    versioned::load(path, VERSION, upgrade::progress, Progress::is_consistent)
}

#[cfg(test)]
mod tests;
