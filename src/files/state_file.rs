//! A state file that this program has locked, and that a person may still edit at any moment.

use std::fs::{self, File};
use std::io::{self, Read, Seek, Write};
use std::path::{Path, PathBuf};

use super::atomic::{beside, draft, replace};
use super::sharing::{is_busy, patiently, try_lock};
use super::{Unreadable, read_state};
use crate::engine::kit::digest;
use crate::engine::read::MAX_FILE_BYTES;

/// Makes two files trade places in one step, where the system can.
pub type Exchange = fn(&Path, &Path) -> io::Result<()>;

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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use]
pub enum Written {
    Yes,
    /// The file was edited since it was last read, and the edit stands.
    EditWon,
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
        self.typed = self.text.is_some() || !self.ledger()?.contains(&fingerprint(&text));
        self.text = Some(text);
        Ok(true)
    }

    /// Replaces the file, unless it has been edited. A person's text is first kept beside it.
    pub fn write(&mut self, text: &[u8]) -> io::Result<Written> {
        let draft = draft(&self.path, text)?;
        let written = self.commit(&draft, text);
        let _ = fs::remove_file(&draft);
        if matches!(written, Ok(Written::Yes)) {
            (self.text, self.typed) = (Some(text.to_vec()), false);
            self.sign()?;
        }
        written
    }

    /// Has a later launch go on with the file's text, as it does after [`StateFile::write`].
    pub fn sign(&mut self) -> io::Result<()> {
        let text = fingerprint(self.text().unwrap_or_default());
        self.write_ledger([&text, &text])
    }

    /// Has a later launch take the file's text for a new game.
    pub fn unsign(&mut self) -> io::Result<()> {
        self.lock.set_len(0)
    }

    /// Two digests, so that both texts are known while one replaces the other.
    fn write_ledger(&mut self, [old, new]: [&str; 2]) -> io::Result<()> {
        self.lock.rewind()?;
        self.lock.write_all(format!("{old} {new}\n").as_bytes())
    }

    fn commit(&mut self, draft: &Path, text: &[u8]) -> io::Result<Written> {
        if self.typed {
            self.keep()?;
        }
        let old = fingerprint(self.text().filter(|_| !self.typed).unwrap_or(text));
        self.write_ledger([&old, &fingerprint(text)])?;
        patiently(|| self.put_in_place(draft))
    }

    fn put_in_place(&self, draft: &Path) -> io::Result<Written> {
        if self.differs(&self.path) {
            return Ok(Written::EditWon);
        }
        // A save can still land between that look and a rename. An exchange hands back what it
        // displaced, so the save can be seen and put back.
        match self.exchange.map(|exchange| (exchange, exchange(draft, &self.path))) {
            Some((exchange, Ok(()))) if self.differs(draft) => {
                patiently(|| exchange(draft, &self.path))?;
                return Ok(Written::EditWon);
            }
            Some((_, Ok(()))) => {}
            Some((_, Err(error))) if is_busy(&error) => return Err(error),
            Some((_, Err(_))) | None => fs::rename(draft, &self.path)?,
        }
        Ok(Written::Yes)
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
                Err(Unreadable::Missing) => return fs::copy(&self.path, kept).map(drop),
                Err(Unreadable::Failed(error)) if !kept.exists() => return Err(error),
                _ => {}
            }
        }
        Ok(())
    }

    fn ledger(&mut self) -> io::Result<String> {
        let mut bytes = Vec::new();
        self.lock.rewind()?;
        self.lock.read_to_end(&mut bytes)?;
        Ok(String::from_utf8_lossy(&bytes).into_owned())
    }
}

fn fingerprint(text: &[u8]) -> String {
    format!("{:016x}", digest(&[text]))
}

/// Unlike `canonicalize`, this also follows a link to a file that does not exist yet.
fn follow_links(path: &Path) -> io::Result<PathBuf> {
    const MOST_LINKS: usize = 40;
    let mut path = std::path::absolute(path)?;
    for _ in 0..MOST_LINKS {
        let Ok(target) = fs::read_link(&path) else { return Ok(path) };
        path.pop();
        path.push(target);
    }
    Err(io::Error::other("too many levels of symbolic links"))
}
