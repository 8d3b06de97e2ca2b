//! The disk's side of play. The loop asks for chores and does not wait for them, so an edit may
//! land between the asking and the doing. Then the edit stands.

use std::path::PathBuf;

use anyhow::Result;

use super::{Config, History, Original, Progress, Save, Win, Writing, shelf};
use crate::failure::{Rejection, describe, warn};
use crate::files::Written;
use crate::levels::Shelf;
use crate::settings::{Setting, Settings};

pub enum Chore {
    /// Replaces the state file. The number is how many edits the game had heard of: if there has
    /// been another since, the write is dropped.
    Write(String, Writing, u64),
    Store(History),
    Win(Win),
    ReadProgress,
    /// Reads the levels in the data folder.
    Browse,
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
    Shelf(Shelf),
}

/// The file that a game comes from.
pub enum Keeper {
    Save(Save),
    Original(Original),
}

impl Keeper {
    pub fn name(&self) -> &str {
        match self {
            Self::Save(save) => &save.name,
            Self::Original(original) => &original.name,
        }
    }

    pub fn path(&self) -> PathBuf {
        match self {
            Self::Save(save) => save.path().into(),
            Self::Original(original) => original.path(),
        }
    }

    fn reread(&mut self) -> Result<bool, Rejection> {
        match self {
            Self::Save(save) => save.reread(),
            Self::Original(original) => original.reread(),
        }
    }

    fn text(&self) -> Result<String, Rejection> {
        match self {
            Self::Save(save) => save.text(),
            Self::Original(original) => original.text(),
        }
    }
}

pub struct Clerk {
    keeper: Keeper,
    /// How many edits have been reported.
    edits: u64,
    /// Why the last look at the file failed. The next that works counts as an edit.
    unreadable: Option<String>,
}

impl Clerk {
    pub fn new(keeper: Keeper) -> Self {
        Self { keeper, edits: 0, unreadable: None }
    }

    /// An error means that the game can no longer be saved.
    pub fn run(&mut self, chore: Chore) -> Result<Option<Report>> {
        let warned = |read: Result<Report>| read.inspect_err(|it| warn(&describe(it))).ok();
        Ok(match (chore, &mut self.keeper) {
            (Chore::Write(..) | Chore::Store(_), Keeper::Original(_)) => None,
            (Chore::Write(.., edits), _) if edits != self.edits => None,
            (Chore::Write(text, how, _), Keeper::Save(save)) => match save.write(&text, how)? {
                Written::Yes => None,
                Written::EditWon => {
                    // However often it has been said, the player must hear that the game is not saved.
                    self.unreadable = self.unreadable.take().map(|_| String::new());
                    self.look()
                }
            },
            (Chore::Store(history), Keeper::Save(save)) => save.store(&history).map(|()| None)?,
            (Chore::Configure(setting, settings), _) => {
                Config::record(setting, settings);
                None
            }
            (Chore::Look, _) => self.look(),
            (Chore::Win(win), _) => Progress::record(&win).map(Report::Progress),
            (Chore::ReadProgress, _) => warned(Progress::load().map(Report::Progress)),
            (Chore::Browse, _) => warned(shelf::browse().map(Report::Shelf)),
        })
    }

    fn look(&mut self) -> Option<Report> {
        let read = self.keeper.reread();
        let why = read.as_ref().err().map(ToString::to_string);
        if std::mem::replace(&mut self.unreadable, why) == self.unreadable
            && !matches!(read, Ok(true))
        {
            return None;
        }
        self.edits += 1;
        Some(Report::Edited(
            read.and_then(|_| self.keeper.text()).map_err(|it| describe(&it.into())),
        ))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_write_that_an_unreadable_file_stops_is_reported() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("game.txt");
        let mut clerk = Clerk::new(Keeper::Save(Save::open(&path).unwrap().0));
        std::fs::create_dir(&path).unwrap();
        let mut refuses = |chore| matches!(clerk.run(chore), Ok(Some(Report::Edited(Err(_)))));
        assert!(refuses(Chore::Look) && !refuses(Chore::Look));
        assert!(refuses(Chore::Write("R G B".into(), Writing::Onward, 1)));
    }
}
