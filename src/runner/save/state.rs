//! A saved game on disk: the state file, with its history and its recordings beside it.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use serde_json::Value;

use super::history::History;
use super::record::Record;
use super::{catalog, upgrade, versioned};
use crate::failure::Rejection;
use crate::files::{self, StateFile, Unreadable, Written};
use crate::levels::OPENING;

const HISTORY_VERSION: u64 = 2;

pub struct Save {
    /// The path as the user gave it.
    pub name: String,
    file: StateFile,
}

impl Save {
    /// Locks the file, which may not exist yet, and reads its history.
    pub fn open(path: &Path) -> Result<(Self, History)> {
        let name = path.display().to_string();
        match files::read_state(path) {
            Ok(_) => {}
            Err(Unreadable::Missing) => {
                let folder = path.parent().unwrap_or(path);
                fs::create_dir_all(folder)
                    .with_context(|| format!("cannot create {}", folder.display()))?;
            }
            Err(unreadable) => return Err(Rejection::unreadable(&unreadable, &name).into()),
        }
        let mut save = Self { name, file: StateFile::lock(path, EXCHANGE)? };
        let is_own = !save.reread()? && save.file.text().is_some();
        let own_text = save.text().ok().filter(|_| is_own);
        let upgrade =
            |old: Value| upgrade::history(old, own_text, &catalog::load().unwrap_or_default());
        let path = files::beside(save.path(), "history");
        let mut history = versioned::load(&path, HISTORY_VERSION, upgrade, History::is_consistent)?;
        history.next_recording = files::next_recording(save.path());
        Ok((save, history))
    }

    pub fn path(&self) -> &Path {
        self.file.path()
    }

    /// Whether a person wrote what the file holds.
    pub fn is_typed(&self) -> bool {
        self.file.is_typed()
    }

    /// What the file held when it was last read. A missing file is made with the opening.
    pub fn game_or_opening(&mut self) -> Result<String> {
        if self.file.text().is_none() {
            _ = self.write(OPENING)?;
        }
        Ok(self.text()?)
    }

    pub fn text(&self) -> Result<String, Rejection> {
        let text = files::decode(self.file.text().unwrap_or(OPENING.as_bytes()));
        text.map_err(|unreadable| Rejection::unreadable(&unreadable, &self.name))
    }

    /// Says whether the file now holds a text that the game did not write.
    pub fn reread(&mut self) -> Result<bool, Rejection> {
        let changed = self.file.reread().map_err(|it| Rejection::unreadable(&it, &self.name))?;
        let edited = changed && self.file.is_typed();
        if self.file.text() == Some(OPENING.as_bytes()) {
            self.file.skip_keeping();
        }
        Ok(edited)
    }

    pub fn write(&mut self, text: &str) -> Result<Written> {
        self.file.write(text.as_bytes()).with_context(|| format!("cannot write {}", self.name))
    }

    pub fn store(&self, history: &History) -> Result<()> {
        for (number, recording) in history.game().into_iter().flat_map(Record::recordings) {
            let written = files::write_recording(self.path(), number, &recording);
            written.with_context(|| format!("cannot record the game beside {}", self.name))?;
        }
        versioned::store(&files::beside(self.path(), "history"), HISTORY_VERSION, history)
    }
}

#[cfg(any(target_os = "linux", target_os = "macos"))]
const EXCHANGE: Option<files::Exchange> = Some(|one, other| {
    use rustix::fs::{CWD, RenameFlags, renameat_with};
    Ok(renameat_with(CWD, one, CWD, other, RenameFlags::EXCHANGE)?)
});
#[cfg(not(any(target_os = "linux", target_os = "macos")))]
const EXCHANGE: Option<files::Exchange> = None;
