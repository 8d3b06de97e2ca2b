//! A saved game on disk: the state file, with its history and its recordings beside it.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};

use super::history::History;
use super::versioned;
use crate::failure::Rejection;
use crate::files::{self, StateFile, Unreadable, Written};
use crate::levels::OPENING;
use crate::wire::Subject;

pub struct Save {
    /// The path as the user gave it.
    pub name: String,
    file: StateFile,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Writing {
    /// A text that the history has.
    Onward,
    /// Another game. Until the history has it, a later launch must not take it for the last one.
    NewGame,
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
        let mut history: History = versioned::load(&files::beside(save.path(), "history"))?;
        history.next_recording = files::next_recording(save.path());
        if save.reread()? || history.is_empty() {
            history.expect(&save.text().unwrap_or_default());
        }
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
    pub fn game_or_opening(&mut self, history: &mut History) -> Result<Subject> {
        if self.file.text().is_none() && self.write(OPENING, Writing::NewGame)? == Written::Yes {
            history.expect(OPENING);
        }
        let text = self.text()?;
        history.note_text(&text);
        Ok(Subject::Text { name: self.name.clone(), text })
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

    pub fn write(&mut self, text: &str, writing: Writing) -> Result<Written> {
        let written = self.file.write(text.as_bytes());
        let written = written.with_context(|| format!("cannot write {}", self.name))?;
        if (written, writing) == (Written::Yes, Writing::NewGame) {
            self.file.unsign()?;
        }
        Ok(written)
    }

    pub fn store(&mut self, history: &History) -> Result<()> {
        if let Some((number, recording)) = history.recording() {
            let written = files::write_recording(self.path(), number, &recording);
            written.with_context(|| format!("cannot record the game beside {}", self.name))?;
        }
        versioned::store(&files::beside(self.path(), "history"), history)?;
        if history.has_the_game() && !self.file.is_typed() {
            self.file.sign()?;
        }
        Ok(())
    }
}

#[cfg(any(target_os = "linux", target_os = "macos"))]
const EXCHANGE: Option<files::Exchange> = Some(|one, other| {
    use rustix::fs::{CWD, RenameFlags, renameat_with};
    Ok(renameat_with(CWD, one, CWD, other, RenameFlags::EXCHANGE)?)
});
#[cfg(not(any(target_os = "linux", target_os = "macos")))]
const EXCHANGE: Option<files::Exchange> = None;
