//! Getting along with other programs that use the same files.

use std::fs::{File, TryLockError};
use std::path::Path;
use std::time::{Duration, Instant};
use std::{io, thread};

/// How long a file that another program has open is waited for.
const PATIENCE: Duration = Duration::from_secs(2);

/// Opens the file, made if need be, and locks it. `None` if another program holds the lock.
///
/// Where the file system has no locks, it counts as locked: nothing that the game does is worth
/// giving up for want of one.
pub fn try_lock(path: &Path) -> io::Result<Option<File>> {
    let file = File::options().read(true).write(true).create(true).truncate(false).open(path)?;
    Ok(is_ours(file.try_lock()).then_some(file))
}

fn is_ours(lock: Result<(), TryLockError>) -> bool {
    !matches!(lock, Err(TryLockError::WouldBlock))
}

/// Tries again for a short time while the file is busy. Windows refuses to touch one that a
/// scanner or an editor has open, and says so as "access denied" or as a sharing violation.
pub fn patiently<T>(attempt: impl FnMut() -> io::Result<T>) -> io::Result<T> {
    patiently_for(PATIENCE, attempt)
}

/// As [`patiently`], for a caller that cannot wait so long.
pub fn patiently_for<T>(
    patience: Duration,
    mut attempt: impl FnMut() -> io::Result<T>,
) -> io::Result<T> {
    let start = Instant::now();
    loop {
        match attempt() {
            Err(error) if is_busy(&error) && start.elapsed() < patience => {
                thread::sleep(Duration::from_millis(20))
            }
            done => return done,
        }
    }
}

pub(super) fn is_busy(error: &io::Error) -> bool {
    error.kind() == io::ErrorKind::ResourceBusy
        || cfg!(windows) && matches!(error.raw_os_error(), Some(5 | 32 | 33))
}

/// Whether the result of flushing a file means that its contents are not safe. Some file systems,
/// such as SMB shares on macOS, refuse to flush at all, each in its own words.
pub(super) fn lost_data(error: &io::Error) -> bool {
    const EIO: i32 = 5;
    matches!(error.kind(), io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded)
        || cfg!(unix) && error.raw_os_error() == Some(EIO)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_lock_that_someone_holds_is_in_the_way() {
        assert!(is_ours(Ok(())) && !is_ours(Err(TryLockError::WouldBlock)));
        // No locks on this file system; no lock daemon on this share.
        for error in [io::ErrorKind::Unsupported.into(), io::Error::from_raw_os_error(37)] {
            assert!(is_ours(Err(TryLockError::Error(error))));
        }
    }

    #[test]
    fn a_refusal_to_flush_is_no_failure_but_a_full_disk_is() {
        assert!(
            !lost_data(&io::ErrorKind::Unsupported.into())
                && !lost_data(&io::Error::from_raw_os_error(45))
        );
        assert!(lost_data(&io::ErrorKind::StorageFull.into()));
    }
}
