//! JSON files that carry their format's version, and are never overwritten when unreadable.

use std::path::Path;
use std::{fs, io};

use anyhow::{Context, Result, bail};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::failure::warn;
use crate::files;

const VERSION: u64 = 1;

#[derive(Serialize, Deserialize)]
struct Versioned<T> {
    version: u64,
    #[serde(flatten)]
    content: T,
}

pub trait Stored: Default + Serialize + DeserializeOwned {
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
        Ok(Versioned { version: VERSION, content }) if content.is_sound() => return Ok(content),
        Ok(_) => "its values are impossible".into(),
        Err(error) => error.to_string(),
    };
    if let Ok(Versioned { version, content: () }) = serde_json::from_slice(&bytes)
        && version > VERSION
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

pub fn store<T: Stored>(path: &Path, content: &T) -> Result<()> {
    let bytes = serde_json::to_vec_pretty(&Versioned { version: VERSION, content })?;
    files::replace(path, &bytes).with_context(|| format!("cannot write {}", path.display()))
}
