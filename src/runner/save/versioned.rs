//! JSON files that carry their format's version, and are never overwritten when unreadable.

use std::fs::{self, File};
use std::io;
use std::path::Path;

use anyhow::{Context, Result, bail};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::failure::warn;
use crate::files;

#[derive(Serialize, Deserialize)]
struct Versioned<T> {
    version: u64,
    #[serde(flatten)]
    content: T,
}

pub trait Stored: Default + Serialize + DeserializeOwned {
    /// What is written. Each earlier version must read as this one.
    const VERSION: u64 = 1;

    /// Whether values that each parsed also make sense together.
    fn is_sound(&self) -> bool;
}

/// A missing file is an empty one. A damaged one is moved aside, with a warning.
pub fn load<T: Stored>(path: &Path) -> Result<T> {
    let bytes = match fs::read(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(T::default()),
        bytes => bytes.with_context(|| format!("cannot read {}", path.display()))?,
    };
    let cause = match serde_json::from_slice::<Versioned<T>>(&bytes) {
        Ok(Versioned { version, content })
            if (1..=T::VERSION).contains(&version) && content.is_sound() =>
        {
            return Ok(content);
        }
        Ok(_) => "its values are impossible".into(),
        Err(error) => error.to_string(),
    };
    if let Ok(Versioned { version, content: () }) = serde_json::from_slice(&bytes)
        && version > T::VERSION
    {
        bail!(
            "{} has format {version}, from a newer release: upgrade, or move it away",
            path.display()
        );
    }
    let mut names = (1..).map(|number| files::beside(path, &format!("damaged-{number}")));
    let aside = names.find(|name| !name.exists()).unwrap_or_default();
    fs::rename(path, &aside)
        .with_context(|| format!("cannot set aside the damaged {}", path.display()))?;
    warn(&format!("warning: a damaged file was set aside as {}: {cause}", aside.display()));
    Ok(T::default())
}

/// Makes the folder of the lock at `path`, and takes the lock. A game that is stopped while it holds
/// one is waited for only so long, since nothing is worth losing for want of a lock.
pub fn lock(path: &Path) -> Result<Option<File>> {
    let folder = path.parent().unwrap_or(path);
    fs::create_dir_all(folder).with_context(|| format!("cannot write {}", folder.display()))?;
    Ok(files::patiently(|| files::try_lock(path)?.ok_or(io::ErrorKind::ResourceBusy.into())).ok())
}

pub fn store<T: Stored>(path: &Path, content: &T) -> Result<()> {
    let bytes = serde_json::to_vec_pretty(&Versioned { version: T::VERSION, content })?;
    files::replace(path, &bytes).with_context(|| format!("cannot write {}", path.display()))
}
