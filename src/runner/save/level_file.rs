//! The FILE of `play FILE`. It is only ever read, and the game that is played on it is not kept.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use crate::failure::Rejection;
use crate::files::{self, Unreadable};

pub struct LevelFile {
    /// The path as the user gave it.
    pub name: String,
    path: PathBuf,
    /// What it held when it was last read, and when that was saved.
    seen: (Vec<u8>, Option<SystemTime>),
}

impl LevelFile {
    pub fn open(path: &Path) -> Result<Self, Rejection> {
        let name = path.display().to_string();
        let seen = look(path).map_err(|unreadable| Rejection::unreadable(&unreadable, &name))?;
        Ok(Self { name, path: path.into(), seen })
    }

    /// With links followed.
    pub fn path(&self) -> PathBuf {
        fs::canonicalize(&self.path).unwrap_or_else(|_| self.path.clone())
    }

    pub fn text(&self) -> Result<String, Rejection> {
        files::decode(&self.seen.0).map_err(|it| Rejection::unreadable(&it, &self.name))
    }

    /// Says whether it has been saved again, even with the same text. A missing file has not: some
    /// editors save by moving the old one away first.
    pub fn reread(&mut self) -> Result<bool, Rejection> {
        match look(&self.path) {
            Ok(seen) => Ok(std::mem::replace(&mut self.seen, seen) != self.seen),
            Err(Unreadable::Missing) => Ok(false),
            Err(unreadable) => Err(Rejection::unreadable(&unreadable, &self.name)),
        }
    }
}

fn look(path: &Path) -> Result<(Vec<u8>, Option<SystemTime>), Unreadable> {
    Ok((files::read_state(path)?, fs::metadata(path)?.modified().ok()))
}
