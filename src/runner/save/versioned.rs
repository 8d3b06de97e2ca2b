//! JSON files that carry their format's version, and are never overwritten when unreadable.

use std::fs::{self, File};
use std::io;
use std::path::Path;

use anyhow::{Context, Result, bail};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::failure::warn;
use crate::files;

#[derive(Serialize, Deserialize)]
struct Versioned<T> {
    version: u64,
    #[serde(flatten)]
    content: T,
}

/// Reads `version` of a format, and earlier ones through `upgrade`. A missing file is an empty one.
/// A damaged one is moved aside, with a warning.
pub fn load<T: Default + DeserializeOwned>(
    path: &Path,
    version: u64,
    upgrade: impl FnOnce(Value) -> serde_json::Result<T>,
    is_consistent: fn(&T) -> bool,
) -> Result<T> {
    let bytes = match fs::read(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(T::default()),
        bytes => bytes.with_context(|| format!("cannot read {}", path.display()))?,
    };
    let content = match serde_json::from_str(&encoding_rs::UTF_8.decode(&bytes).0) {
        Ok(Versioned { version: newer, .. }) if newer > version => bail!(
            "{} has format {newer}, from a newer release: upgrade, or move it away",
            path.display()
        ),
        Ok(Versioned { version: older, content }) if older < version => upgrade(content),
        file => file.and_then(|file| serde_json::from_value(file.content)),
    };
    let cause = match content {
        Ok(content) if is_consistent(&content) => return Ok(content),
        Ok(_) => "its values are impossible".into(),
        Err(error) => error.to_string(),
    };
    let path = &files::follow_links(path)?;
    let mut names = (1..).map(|number| files::beside(path, &format!("damaged-{number}")));
    let aside = names.find(|name| !name.exists()).unwrap_or_default();
    fs::rename(path, &aside)
        .with_context(|| format!("cannot set aside the damaged {}", path.display()))?;
    warn(&format!("warning: a damaged file was set aside as {}: {cause}", aside.display()));
    Ok(T::default())
}

/// Makes the folder of the lock at `path`, and takes the lock. A game that is stopped while it holds
/// one is waited for only so long, since nothing is worth losing for want of a lock.
pub fn lock(path: &Path) -> io::Result<Option<File>> {
    fs::create_dir_all(path.parent().unwrap_or(path))?;
    Ok(files::patiently(|| files::try_lock(path)?.ok_or(io::ErrorKind::ResourceBusy.into())).ok())
}

pub fn store(path: &Path, version: u64, content: &impl Serialize) -> Result<()> {
    let bytes = serde_json::to_vec_pretty(&Versioned { version, content })?;
    files::replace(path, &bytes).with_context(|| format!("cannot write {}", path.display()))
}
