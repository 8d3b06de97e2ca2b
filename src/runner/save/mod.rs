//! A saved game: the state file, with its history and its recordings beside it.

mod history;
mod progress;
mod versioned;

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
pub use history::Travel;
pub use progress::{Best, Progress};

use self::history::History;
use crate::failure::{Rejection, describe, warn};
use crate::files::{self, StateFile, Unreadable, Written};
use crate::levels::{Level, OPENING};
use crate::wire::answer::Answer;
use crate::wire::frame::Frame;
use crate::wire::order::Subject;

/// A typed text up to this size is what its game restarts from. A larger one is still kept.
const MAX_ORIGIN_BYTES: usize = 16 * 1024;

pub struct Save {
    /// The path as the user gave it.
    pub name: String,
    file: StateFile,
    history: History,
    /// The file's text begins a game that the history does not have yet.
    unrecorded: bool,
    last_win: String,
    /// Things that went wrong without stopping the game.
    pub warnings: Vec<String>,
}

impl Save {
    pub fn open(path: &Path) -> Result<Self> {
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
        let file = StateFile::lock(path, EXCHANGE)?;
        let mut warnings = Vec::new();
        let history = versioned::load(&files::beside(file.path(), "history"), &mut warnings)?;
        let mut save =
            Self { name, file, history, unrecorded: false, last_win: String::new(), warnings };
        save.reread()?;
        Ok(save)
    }

    pub fn path(&self) -> &Path {
        self.file.path()
    }

    pub fn text(&self) -> Option<&[u8]> {
        self.file.text()
    }

    pub fn subject(&self) -> Result<Subject> {
        let text = files::decode(self.text().unwrap_or_default());
        let text = text.map_err(|it| Rejection::unreadable(&it, &self.name))?;
        Ok(Subject::Text { name: self.name.clone(), text })
    }

    /// Says whether someone else has changed the file.
    pub fn reread(&mut self) -> Result<bool> {
        let changed = self.file.reread().map_err(|it| Rejection::unreadable(&it, &self.name))?;
        if changed {
            self.unrecorded = self.file.is_typed() || self.history.is_empty();
            if self.text() == Some(OPENING.as_bytes()) {
                self.file.skip_keeping();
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
        if written == Written::Yes {
            // Until the history has this game, a later launch must not take it for the last one.
            self.unrecorded = true;
            self.file.unsign()?;
        }
        Ok(written)
    }

    pub fn origin(&self) -> Option<&str> {
        self.history.origin()
    }

    /// `None` if there is nowhere to go.
    pub fn travel(&mut self, travel: Travel) -> Result<Option<Written>> {
        // A refused edit is not in the history, so undoing it means going back to the present.
        let travel = Some(travel).filter(|&travel| !(self.unrecorded && travel == Travel::Undo));
        let Some((moment, frame)) = self.history.destination(travel) else {
            return Ok(None);
        };
        let written = self.write(frame.as_bytes())?;
        if written == Written::Yes {
            self.unrecorded = false;
            self.history.go_to(moment);
            self.store()?;
        }
        Ok(Some(written))
    }

    /// Enters a build of the file's text in the history, the recording and the saga's progress.
    pub fn record(&mut self, answer: &Answer) -> Result<()> {
        let frame = answer.cascade.first().context("the build baked no frame")?;
        let begins = std::mem::take(&mut self.unrecorded);
        if begins {
            let text = self.file.text().filter(|text| text.len() <= MAX_ORIGIN_BYTES);
            self.history
                .begin(text.and_then(|text| str::from_utf8(text).ok()).unwrap_or(&answer.text));
        }
        for played in &answer.played {
            self.history.swap(&played.swap.to_string(), &played.before);
        }
        let just_settled = self.history.reach(&answer.text, !frame.is_moving());
        self.note_win(frame);
        if begins || just_settled || !answer.played.is_empty() {
            self.store()?;
        }
        if begins && !self.file.is_typed() {
            self.file.sign()?;
        }
        Ok(())
    }

    /// Enters a win in the saga's progress as soon as it is seen, which may be before it is saved.
    pub fn note_win(&mut self, frame: &Frame) {
        if frame.stars().is_some() && self.last_win != frame.text {
            self.last_win.clone_from(&frame.text);
            if let Err(error) = self.record_win(frame) {
                self.warnings.push(describe(&error));
            }
        }
    }

    fn record_win(&mut self, frame: &Frame) -> Result<()> {
        let (Some(stars), Some(level)) = (frame.stars(), Level::of(frame)) else {
            return Ok(());
        };
        let score = frame.hud.score;
        Progress::record_win(level.number, Best { stars, score }, &mut self.warnings)
    }

    pub fn store(&mut self) -> Result<()> {
        if let Some(recording) = self.history.recording() {
            let state = self.file.path();
            let number = self.history.recording_number(|| files::next_recording(state));
            let written = files::write_recording(state, number, &recording);
            written.with_context(|| format!("cannot record the game beside {}", self.name))?;
        }
        versioned::store(&files::beside(self.file.path(), "history"), &self.history)
    }
}

/// However a command ends, its warnings are not lost.
impl Drop for Save {
    fn drop(&mut self) {
        warn(&self.warnings);
    }
}

#[cfg(any(target_os = "linux", target_os = "macos"))]
const EXCHANGE: Option<files::Exchange> = Some(|one, other| {
    use rustix::fs::{CWD, RenameFlags, renameat_with};
    Ok(renameat_with(CWD, one, CWD, other, RenameFlags::EXCHANGE)?)
});
#[cfg(not(any(target_os = "linux", target_os = "macos")))]
const EXCHANGE: Option<files::Exchange> = None;
