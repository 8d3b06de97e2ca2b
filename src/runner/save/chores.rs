//! The disk's side of play. The loop asks for chores and does not wait for them, so an edit may
//! land between the asking and the doing. Then the edit stands.

use anyhow::Result;

use super::{History, Progress, Save, Win, Writing};
use crate::failure::describe;
use crate::files::Written;

pub enum Chore {
    /// Replaces the state file, unless there have been more than `edits` edits by now.
    Write {
        text: String,
        writing: Writing,
        edits: u64,
    },
    Store(History),
    Win(Win),
    ReadProgress,
    /// Finds out whether the state file was edited.
    Look,
}

/// What a chore found.
pub enum Report {
    /// The file's new text, or why that cannot be read.
    Edited(Result<String, String>),
    Progress(Progress),
    Warning(String),
}

pub struct Clerk {
    save: Save,
    /// How many edits have been reported.
    edits: u64,
    /// Why the last look at the file failed. The next that works counts as an edit.
    unreadable: Option<String>,
}

impl Clerk {
    pub fn new(save: Save) -> Self {
        Self { save, edits: 0, unreadable: None }
    }

    /// An error means that the game can no longer be saved.
    pub fn run(&mut self, chore: Chore) -> Result<Vec<Report>> {
        let mut warnings = Vec::new();
        let progress = match chore {
            Chore::Write { edits, .. } if edits != self.edits => return Ok(Vec::new()),
            Chore::Write { text, writing, .. } => match self.save.write(&text, writing)? {
                Written::Yes => return Ok(Vec::new()),
                Written::EditWon => return Ok(self.look()),
            },
            Chore::Store(history) => return self.save.store(&history).map(|()| Vec::new()),
            Chore::Look => return Ok(self.look()),
            Chore::Win(win) => Progress::record(win, &mut warnings),
            Chore::ReadProgress => Progress::load(&mut warnings),
        };
        let last =
            progress.map_or_else(|error| Report::Warning(describe(&error)), Report::Progress);
        Ok(warnings.into_iter().map(Report::Warning).chain([last]).collect())
    }

    fn look(&mut self) -> Vec<Report> {
        let read = self.save.reread();
        let before =
            std::mem::replace(&mut self.unreadable, read.as_ref().err().map(ToString::to_string));
        if !matches!(read, Ok(true)) && before == self.unreadable {
            return Vec::new();
        }
        self.edits += 1;
        vec![Report::Edited(read.and_then(|_| self.save.text()).map_err(|it| describe(&it.into())))]
    }
}
