//! The disk's side of play. The loop asks for tasks and does not wait for them, so an edit may
//! land between the asking and the doing. Then the edit stands.

use std::path::PathBuf;

use anyhow::Result;

use super::feats::Feats;
use super::{Config, History, LevelFile, Progress, ProgressFile, Save, Win, catalog};
use crate::failure::{Rejection, describe, warn};
use crate::files::Written;
use crate::levels::{Catalog, GameId};
use crate::settings::{Setting, Settings};

pub enum DiskTask {
    /// Replaces the state file. The number is how many edits the game had heard of: if there has
    /// been another since, the write is dropped.
    Write(String, u64),
    Store(History),
    Win(Win),
    Feats(Feats),
    /// Removes a stored result.
    Clear(GameId),
    ReadProgress,
    /// Reads the levels in the data folder.
    Browse,
    /// Writes this one of the settings to `config.toml`.
    Configure(Setting, Box<Settings>),
    /// Finds out whether the state file was edited, and tries again to store any result that waits.
    Look,
}

/// What a task found.
pub enum Report {
    /// The file's new text, or why that cannot be read.
    Edited(Result<String, String>),
    Progress(Progress),
    Catalog(Catalog),
}

/// The file that a game comes from.
pub enum GameFile {
    Save(Save),
    LevelFile(LevelFile),
}

impl GameFile {
    pub fn name(&self) -> &str {
        match self {
            Self::Save(save) => &save.name,
            Self::LevelFile(file) => &file.name,
        }
    }

    fn reread(&mut self) -> Result<bool, Rejection> {
        match self {
            Self::Save(save) => save.reread(),
            Self::LevelFile(file) => file.reread(),
        }
    }

    fn text(&self) -> Result<String, Rejection> {
        match self {
            Self::Save(save) => save.text(),
            Self::LevelFile(file) => file.text(),
        }
    }
}

pub struct Disk {
    file: GameFile,
    progress: ProgressFile,
    /// How many edits have been reported.
    edits: u64,
    /// Why the last look at the file failed. The next that works counts as an edit.
    unreadable: Option<String>,
}

impl Disk {
    pub fn new(file: GameFile, progress: ProgressFile) -> Self {
        Self { file, progress, edits: 0, unreadable: None }
    }

    /// The file to watch for edits.
    pub fn path(&self) -> PathBuf {
        match &self.file {
            GameFile::Save(save) => save.path().into(),
            GameFile::LevelFile(file) => file.path(),
        }
    }

    /// Fails unless every result is stored.
    pub fn finish(self) -> Result<()> {
        self.progress.finish()
    }

    /// An error means that the game can no longer be saved.
    pub fn run(&mut self, task: DiskTask) -> Result<Option<Report>> {
        let warned = |read: Result<Report>| read.inspect_err(|it| warn(&describe(it))).ok();
        Ok(match (task, &mut self.file) {
            (DiskTask::Write(..) | DiskTask::Store(_), GameFile::LevelFile(_)) => None,
            (DiskTask::Write(.., edits), _) if edits != self.edits => None,
            (DiskTask::Write(text, _), GameFile::Save(save)) => match save.write(&text)? {
                Written::Yes => None,
                Written::EditWon => {
                    // However often it has been said, the player must hear that the game is not saved.
                    self.unreadable = self.unreadable.take().map(|_| String::new());
                    self.look()
                }
            },
            (DiskTask::Store(history), GameFile::Save(save)) => {
                save.store(&history).map(|()| None)?
            }
            (DiskTask::Configure(setting, settings), _) => {
                Config::record(setting, *settings);
                None
            }
            (DiskTask::Look, _) => {
                if self.progress.is_behind() {
                    _ = self.progress.load();
                }
                self.look()
            }
            (DiskTask::Win(win), _) => {
                self.progress.enter(&win);
                self.progress.load().ok().map(Report::Progress)
            }
            (DiskTask::Feats(feats), _) => {
                self.progress.enter_feats(&feats);
                None
            }
            (DiskTask::Clear(id), _) => {
                _ = self.progress.clear(id).inspect_err(|it| warn(&describe(it)));
                self.progress.load().ok().map(Report::Progress)
            }
            (DiskTask::ReadProgress, _) => warned(self.progress.load().map(Report::Progress)),
            (DiskTask::Browse, _) => warned(catalog::browse().map(Report::Catalog)),
        })
    }

    fn look(&mut self) -> Option<Report> {
        let read = self.file.reread();
        let why = read.as_ref().err().map(ToString::to_string);
        if std::mem::replace(&mut self.unreadable, why) == self.unreadable
            && !matches!(read, Ok(true))
        {
            return None;
        }
        self.edits += 1;
        Some(Report::Edited(read.and_then(|_| self.file.text()).map_err(|it| describe(&it.into()))))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_write_that_an_unreadable_file_stops_is_reported() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("game.txt");
        let mut disk = Disk::new(
            GameFile::Save(Save::open(&path).unwrap().0),
            ProgressFile::at(folder.path().join("progress.json"), &path),
        );
        std::fs::create_dir(&path).unwrap();
        let mut refuses = |task| matches!(disk.run(task), Ok(Some(Report::Edited(Err(_)))));
        assert!(refuses(DiskTask::Look) && !refuses(DiskTask::Look));
        assert!(refuses(DiskTask::Write("R G B".into(), 1)));
    }
}
