//! Replacing a file so that a crash or a full disk leaves either the old one or the new one.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::sharing::{lost_data, patiently};

/// `state.txt` and `lock` give `state.txt.lock`.
pub fn beside(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(format!(".{suffix}"));
    name.into()
}

/// The caller holds a lock that covers `path`.
pub fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let draft = draft(path, bytes)?;
    patiently(|| fs::rename(&draft, path))
}

/// Writes `bytes` to a file beside `path`, ready to take its place. The name is always the same,
/// so a killed program leaves one draft at most.
pub(super) fn draft(path: &Path, bytes: &[u8]) -> io::Result<PathBuf> {
    let draft = beside(path, "draft");
    write_draft(&draft, path, bytes).map(|()| draft)
}

/// Writes `bytes` to `draft`, with the permissions of `path`.
pub(super) fn write_draft(draft: &Path, path: &Path, bytes: &[u8]) -> io::Result<()> {
    let create = || {
        let gone = |error: &io::Error| error.kind() == io::ErrorKind::NotFound;
        fs::remove_file(draft)
            .err()
            .filter(|it| !gone(it))
            .map_or_else(|| File::create_new(draft), Err)
    };
    let written = patiently(create).and_then(|mut file| {
        if let Ok(old) = fs::metadata(path) {
            file.set_permissions(old.permissions())?;
        }
        file.write_all(bytes)?;
        file.sync_data().err().filter(lost_data).map_or(Ok(()), Err)
    });
    if written.is_err() {
        let _ = fs::remove_file(draft);
    }
    written
}
