//! A saved game: the state file, with its history and its recordings beside it.

mod history;
mod progress;
mod versioned;

use std::path::Path;
use std::{fs, io};

use anyhow::{Context, Result, anyhow};
pub use progress::{Best, Progress};

use self::history::History;
use crate::answer::Answer;
use crate::disk::{self, StateFile, Unreadable, Written};
use crate::engine::field::Field;
use crate::engine::protocol::Motion;
use crate::failure::{Rejection, describe};
use crate::levels::{Level, OPENING};
use crate::reel::View;

/// A typed text up to this size is what its game restarts from. A larger one is still kept.
const MAX_ORIGIN_BYTES: usize = 16 * 1024;

pub struct Save {
    /// The path as the user gave it.
    pub name: String,
    file: StateFile,
    history: History,
    /// The file's text begins a game that the history does not have yet.
    unrecorded: bool,
    /// Things that went wrong without stopping the game.
    pub warnings: Vec<String>,
}

impl Save {
    pub fn open(path: &Path) -> Result<Self> {
        let name = path.display().to_string();
        match disk::read_state(path) {
            Ok(_) => {}
            Err(Unreadable::Missing) => {
                let folder = path.parent().unwrap_or(path);
                fs::create_dir_all(folder)
                    .with_context(|| format!("cannot create {}", folder.display()))?;
            }
            Err(unreadable) => return Err(Rejection::refused(unreadable.message(&name)).into()),
        }
        let file = StateFile::lock(path, EXCHANGE).map_err(|error| match error.kind() {
            io::ErrorKind::WouldBlock => {
                anyhow!("{name} is in use by another meta-crush; quit that one, or choose another file with --state")
            }
            _ => anyhow!(error).context(format!("cannot lock {name}")),
        })?;
        let mut warnings = Vec::new();
        let history = versioned::load(&disk::beside(file.path(), "history"), &mut warnings)?;
        let mut save = Self { name, file, history, unrecorded: false, warnings };
        save.reread()?;
        Ok(save)
    }

    pub fn path(&self) -> &Path {
        self.file.path()
    }

    pub fn text(&self) -> Option<&[u8]> {
        self.file.text()
    }

    /// Says whether someone else has changed the file.
    pub fn reread(&mut self) -> Result<bool> {
        let changed =
            self.file.reread().map_err(|it| Rejection::refused(it.message(&self.name)))?;
        if changed {
            self.unrecorded = self.file.is_typed() || self.history.is_empty();
            if self.text() == Some(OPENING.as_bytes()) {
                self.file.disown();
            }
        }
        Ok(changed)
    }

    pub fn write(&mut self, text: &[u8]) -> Result<Written> {
        self.file.write(text).with_context(|| format!("cannot write {}", self.name))
    }

    /// Replaces the game with another. Undo leads back.
    pub fn start(&mut self, text: &[u8]) -> Result<Written> {
        let written = self.write(text)?;
        self.unrecorded |= written == Written::Yes;
        Ok(written)
    }

    pub fn origin(&self) -> Option<&str> {
        self.history.origin()
    }

    /// Undoes (-1) or redoes (1). `None` if there is nowhere to go.
    pub fn travel(&mut self, step: isize) -> Result<Option<Written>> {
        // A refused edit is not in the history, so undoing it means going back to the present.
        let step = if self.unrecorded { step + 1 } else { step };
        let Some(frame) = self.history.frame_at(step).map(str::to_owned) else {
            return Ok(None);
        };
        let written = self.write(frame.as_bytes())?;
        if written == Written::Yes {
            self.unrecorded = false;
            self.history.travel(step);
            self.store()?;
        }
        Ok(Some(written))
    }

    /// Enters a build of the file's text in the history, the recording and the saga's progress.
    pub fn record(&mut self, answer: &Answer, view: &View) -> Result<()> {
        let mut changed = std::mem::take(&mut self.unrecorded);
        if changed {
            let text = self.file.text().filter(|text| text.len() <= MAX_ORIGIN_BYTES);
            self.history
                .begin(text.and_then(|text| str::from_utf8(text).ok()).unwrap_or(&answer.text));
        }
        for (swap, before) in answer.played() {
            self.history.swap(swap, before);
            changed = true;
        }
        let just_settled = self.history.reach(&answer.text, !view.frame().is_moving());
        if just_settled && let Err(error) = self.record_win(view) {
            self.warnings.push(describe(&error));
        }
        if changed || just_settled { self.store() } else { Ok(()) }
    }

    fn record_win(&mut self, view: &View) -> Result<()> {
        let (Motion::Won, Some(level)) = (view.frame().motion, Level::of(&view.frame().text))
        else {
            return Ok(());
        };
        let score = view.field(Field::Score).unwrap_or_default().parse()?;
        Progress::record_win(
            level.number,
            Best { stars: view.frame().number, score },
            &mut self.warnings,
        )
    }

    pub fn store(&mut self) -> Result<()> {
        if let Some(recording) = self.history.recording() {
            let state = self.file.path();
            let number = self.history.recording_number(|| disk::next_recording(state));
            let written = disk::write_recording(state, number, &recording);
            written.with_context(|| format!("cannot record the game beside {}", self.name))?;
        }
        versioned::store(&disk::beside(self.file.path(), "history"), &self.history)
    }
}

#[cfg(any(target_os = "linux", target_os = "macos"))]
const EXCHANGE: Option<disk::Exchange> = Some(|one, other| {
    use rustix::fs::{CWD, RenameFlags, renameat_with};
    Ok(renameat_with(CWD, one, CWD, other, RenameFlags::EXCHANGE)?)
});
#[cfg(not(any(target_os = "linux", target_os = "macos")))]
const EXCHANGE: Option<disk::Exchange> = None;
