//! The disk's side of play. The loop asks for chores and does not wait for them, so an edit may
//! land between the asking and the doing. Then the edit stands.

use anyhow::Result;

use super::{Config, History, Progress, Save, Win, Writing};
use crate::failure::{describe, warn};
use crate::files::Written;
use crate::settings::{Setting, Settings};

pub enum Chore {
    /// Replaces the state file, unless there have been more edits by now than so many.
    Write(String, Writing, u64),
    Store(History),
    Win(Win),
    ReadProgress,
    /// Writes this one of the settings to `config.toml`.
    Configure(Setting, Settings),
    /// Finds out whether the state file was edited.
    Look,
}

/// What a chore found.
pub enum Report {
    /// The file's new text, or why that cannot be read.
    Edited(Result<String, String>),
    Progress(Progress),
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
    pub fn run(&mut self, chore: Chore) -> Result<Option<Report>> {
        Ok(match chore {
            Chore::Write(.., edits) if edits != self.edits => None,
            Chore::Write(text, writing, _) => match self.save.write(&text, writing)? {
                Written::Yes => None,
                Written::EditWon => {
                    // However often it has been said, the player must hear that the game is not saved.
                    self.unreadable = self.unreadable.take().map(|_| String::new());
                    self.look()
                }
            },
            Chore::Store(history) => self.save.store(&history).map(|()| None)?,
            Chore::Configure(setting, settings) => {
                Config::record(setting, settings);
                None
            }
            Chore::Look => self.look(),
            Chore::Win(win) => Progress::record(win).map(Report::Progress),
            Chore::ReadProgress => {
                Progress::load().inspect_err(|it| warn(&describe(it))).ok().map(Report::Progress)
            }
        })
    }

    fn look(&mut self) -> Option<Report> {
        let read = self.save.reread();
        let why = read.as_ref().err().map(ToString::to_string);
        if std::mem::replace(&mut self.unreadable, why) == self.unreadable
            && !matches!(read, Ok(true))
        {
            return None;
        }
        self.edits += 1;
        Some(Report::Edited(read.and_then(|_| self.save.text()).map_err(|it| describe(&it.into()))))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_write_that_an_unreadable_file_stops_is_reported() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("game.txt");
        let mut clerk = Clerk::new(Save::open(&path).unwrap().0);
        std::fs::create_dir(&path).unwrap();
        let mut refuses = |chore| matches!(clerk.run(chore), Ok(Some(Report::Edited(Err(_)))));
        assert!(refuses(Chore::Look) && !refuses(Chore::Look));
        assert!(refuses(Chore::Write("R G B".into(), Writing::Onward, 1)));
    }
}
