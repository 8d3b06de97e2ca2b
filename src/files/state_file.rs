//! A state file that this program has locked, and that a person may still edit at any moment.

use std::fs::{self, File};
use std::io::{self, Read, Seek, Write};
use std::path::{Path, PathBuf};

use super::replace::{
    Exchange, ReplaceOptions, Written, beside, follow_links, replace, replace_with,
};
use super::sharing::try_lock;
use super::{Unreadable, read_state};
use crate::engine::kit::digest;
use crate::engine::read::MAX_FILE_BYTES;

pub struct StateFile {
    given: PathBuf,
    /// With symbolic links followed, so that replacing the file leaves them as they are.
    path: PathBuf,
    /// Also holds the digest of the text that the game wrote last. That is how a later launch
    /// tells a game to go on with from a person's text.
    lock: File,
    exchange: Option<Exchange>,
    /// What the file held when it was last read or written. `None` if there is no file.
    text: Option<Vec<u8>>,
    typed: bool,
}

impl StateFile {
    /// Fails if another game has the file.
    pub fn lock(given: &Path, exchange: Option<Exchange>) -> io::Result<Self> {
        let name = given.display();
        let cannot = |error: io::Error| io::Error::other(format!("cannot lock {name}: {error}"));
        let path = follow_links(given).map_err(cannot)?;
        let lock = try_lock(&beside(&path, "lock")).map_err(cannot)?;
        let lock =
            lock.ok_or(io::Error::other(format!("{name} is in use by another meta-crush")))?;
        Ok(Self { given: given.into(), path, lock, exchange, text: None, typed: false })
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn text(&self) -> Option<&[u8]> {
        self.text.as_deref()
    }

    /// Whether the text is a person's rather than the game's.
    pub fn is_typed(&self) -> bool {
        self.typed
    }

    /// For a text that the game can make again, and so need not keep.
    pub fn skip_keeping(&mut self) {
        self.typed = false;
    }

    /// Reads the file, and says whether it has changed. A missing file is no change: some editors
    /// save by moving the old one away first.
    pub fn reread(&mut self) -> Result<bool, Unreadable> {
        // Some editors replace a link with a file of its own.
        self.path = follow_links(&self.given)?;
        let text = match read_state(&self.path) {
            Err(Unreadable::Missing) => return Ok(false),
            text => text?,
        };
        if self.text() == Some(&text) {
            return Ok(false);
        }
        self.typed = self.text.is_some() || !self.digests()?.contains(&fingerprint(&text));
        self.text = Some(text);
        Ok(true)
    }

    /// Replaces the file, unless it has been edited. A person's text is first kept beside it.
    pub fn write(&mut self, text: &[u8]) -> io::Result<Written> {
        if self.typed {
            self.keep()?;
        }
        let (old, new) = (self.text().filter(|_| !self.typed).unwrap_or(text), fingerprint(text));
        self.write_digests([&fingerprint(old), &new])?;
        let is_edited = &|path: &Path| self.differs(path);
        let options = ReplaceOptions { draft: "draft", is_edited, exchange: self.exchange };
        let written = replace_with(&self.path, text, &options)?;
        if written == Written::Yes {
            (self.text, self.typed) = (Some(text.to_vec()), false);
            self.write_digests([&new, &new])?;
        }
        Ok(written)
    }

    /// Has a later launch take the file's text for a person's.
    pub fn unsign(&mut self) -> io::Result<()> {
        self.lock.set_len(0)
    }

    /// Two digests, so that both texts are known while one replaces the other.
    fn write_digests(&mut self, [old, new]: [&str; 2]) -> io::Result<()> {
        self.lock.rewind()?;
        self.lock.write_all(format!("{old} {new}\n").as_bytes())
    }

    fn differs(&self, path: &Path) -> bool {
        match read_state(path) {
            Ok(text) => self.text() != Some(&text),
            Err(unreadable) => !matches!(unreadable, Unreadable::Missing),
        }
    }

    /// Saves the text as `FILE.kept-N`, with the first free number, unless one already holds it.
    fn keep(&self) -> io::Result<()> {
        let text = self.text().unwrap_or_default();
        let whole = text.len() <= MAX_FILE_BYTES;
        for number in 1.. {
            let kept = beside(&self.path, &format!("kept-{number}"));
            match read_state(&kept) {
                Ok(earlier) if whole && earlier == text => break,
                Err(Unreadable::Missing) if whole => return replace(&kept, text),
                Err(Unreadable::Missing) => return replace(&kept, &fs::read(&self.path)?),
                Err(Unreadable::Failed(error)) if !kept.exists() => return Err(error),
                _ => {}
            }
        }
        Ok(())
    }

    fn digests(&mut self) -> io::Result<String> {
        let mut bytes = Vec::new();
        self.lock.rewind()?;
        self.lock.read_to_end(&mut bytes)?;
        Ok(String::from_utf8_lossy(&bytes).into_owned())
    }
}

fn fingerprint(text: &[u8]) -> String {
    format!("{:016x}", digest(&[text]))
}
