//! The one way to replace a file. A crash or a full disk leaves either the old one or the new one,
//! a symbolic link stays a link, and a read-only file is left alone.

use std::fs::{self, File, Permissions};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use super::sharing::{is_busy, lost_data, patiently};

/// Makes two files trade places in one step, where the system can.
pub type Exchange = fn(&Path, &Path) -> io::Result<()>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use]
pub enum Written {
    Yes,
    /// The file was edited since it was last read, and the edit stands.
    EditWon,
}

/// What a file needs that a person may save at any moment.
pub struct ReplaceOptions<'a> {
    /// What the new text is called until it takes the file's place, as a suffix of the file's name.
    pub draft: &'a str,
    /// Whether the file at that path holds something else than it should.
    pub is_edited: &'a dyn Fn(&Path) -> bool,
    pub exchange: Option<Exchange>,
}

/// `state.txt` and `lock` give `state.txt.lock`.
pub fn beside(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(format!(".{suffix}"));
    name.into()
}

/// For one of the game's own files. Its draft always has the same name, so a killed program leaves
/// one at most.
pub fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let options = ReplaceOptions { draft: "draft", is_edited: &|_| false, exchange: None };
    replace_with(path, bytes, &options).map(drop)
}

pub fn replace_with(
    path: &Path,
    bytes: &[u8],
    options: &ReplaceOptions<'_>,
) -> io::Result<Written> {
    let path = follow_links(path)?;
    let (draft, permissions) = (beside(&path, options.draft), writable(&path)?);
    fs::create_dir_all(path.parent().unwrap_or(&path))?;
    let written = write_draft(&draft, bytes, permissions, File::set_permissions)
        .and_then(|()| patiently(|| put_in_place(&draft, &path, options)));
    _ = fs::remove_file(&draft);
    written
}

/// The file's permissions, if it exists. A rename would replace it whatever they are.
fn writable(path: &Path) -> io::Result<Option<Permissions>> {
    let Ok(permissions) = fs::metadata(path).map(|it| it.permissions()) else { return Ok(None) };
    let is_denied = |error: io::Error| error.kind() == ErrorKind::PermissionDenied;
    let open = || File::options().append(true).open(path);
    if permissions.readonly() || path.is_file() && patiently(open).is_err_and(is_denied) {
        return Err(io::Error::new(ErrorKind::PermissionDenied, "it is read-only"));
    }
    Ok(Some(permissions))
}

fn write_draft(
    draft: &Path,
    bytes: &[u8],
    permissions: Option<Permissions>,
    chmod: fn(&File, Permissions) -> io::Result<()>,
) -> io::Result<()> {
    let mut file = patiently(|| match fs::remove_file(draft) {
        Err(error) if error.kind() != ErrorKind::NotFound => Err(error),
        _ => File::create_new(draft),
    })?;
    // Some mounts, such as WSL's and SMB's, refuse this, and give every file the same permissions.
    _ = permissions.map(|permissions| chmod(&file, permissions));
    file.write_all(bytes)?;
    file.sync_data().err().filter(lost_data).map_or(Ok(()), Err)
}

fn put_in_place(draft: &Path, path: &Path, options: &ReplaceOptions<'_>) -> io::Result<Written> {
    if (options.is_edited)(path) {
        return Ok(Written::EditWon);
    }
    // A save can still land between that look and a rename. An exchange hands back what it
    // displaced, so the save can be seen and put back.
    match options.exchange.map(|exchange| (exchange, exchange(draft, path))) {
        Some((exchange, Ok(()))) if (options.is_edited)(draft) => {
            patiently(|| exchange(draft, path))?;
            return Ok(Written::EditWon);
        }
        Some((_, Ok(()))) => {}
        Some((_, Err(error))) if is_busy(&error) => return Err(error),
        Some((_, Err(_))) | None => fs::rename(draft, path)?,
    }
    Ok(Written::Yes)
}

/// Unlike `canonicalize`, this also follows a link to a file that does not exist yet.
pub fn follow_links(path: &Path) -> io::Result<PathBuf> {
    const MOST_LINKS: usize = 40;
    let mut path = std::path::absolute(path)?;
    for _ in 0..MOST_LINKS {
        let Ok(target) = fs::read_link(&path) else { return Ok(path) };
        path.pop();
        path.push(target);
    }
    Err(io::Error::other("too many levels of symbolic links"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_system_that_refuses_chmod_is_written_all_the_same() {
        let folder = tempfile::tempdir().unwrap();
        let (draft, permissions) = (folder.path().join("a"), writable(folder.path()).unwrap());
        write_draft(&draft, b"new", permissions, |_, _| Err(ErrorKind::PermissionDenied.into()))
            .unwrap();
        assert_eq!(fs::read(draft).unwrap(), b"new");
    }
}
