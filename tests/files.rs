//! Files that another program has open.

use std::path::Path;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::{fs, io};

use meta_crush_saga::files::{Exchange, StateFile, Written};

fn write_through(exchange: Exchange) -> (io::Result<Written>, String) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("game.txt");
    fs::write(&path, "old").unwrap();
    let mut file = StateFile::lock(&path, Some(exchange)).unwrap();
    file.reread().unwrap();
    (file.write(b"new"), fs::read_to_string(path).unwrap())
}

fn busy() -> io::Result<()> {
    Err(io::ErrorKind::ResourceBusy.into())
}

#[test]
fn a_file_that_is_busy_for_a_moment_is_replaced_after_it() {
    static TRIES: AtomicUsize = AtomicUsize::new(0);
    let (written, text) =
        write_through(|draft: &Path, path: &Path| match TRIES.fetch_add(1, Ordering::Relaxed) {
            ..3 => busy(),
            _ => fs::rename(draft, path),
        });
    assert_eq!(
        (written.unwrap(), text.as_str(), TRIES.load(Ordering::Relaxed)),
        (Written::Yes, "new", 4)
    );
}

#[test]
fn a_save_that_kept_the_file_busy_stands() {
    let (written, text) = write_through(|_, path| fs::write(path, "edited").and(busy()));
    assert_eq!((written.unwrap(), text.as_str()), (Written::EditWon, "edited"));
}

#[test]
fn a_file_that_stays_busy_is_an_error_and_is_left_whole() {
    let (written, text) = write_through(|_, _| busy());
    assert_eq!((written.unwrap_err().kind(), text.as_str()), (io::ErrorKind::ResourceBusy, "old"));
}

#[cfg(unix)]
#[test]
fn an_editors_lock_files_and_backups_are_not_bundled() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().to_str().unwrap();
    for name in ["01-a.txt", "01-a.txt~", "#01-a.txt#", ".01-a.txt.swp"] {
        fs::write(folder.path().join(name), "text").unwrap();
    }
    std::os::unix::fs::symlink("me@host.1234", folder.path().join(".#01-a.txt")).unwrap();
    let bundle = meta_crush_saga::files::bundle::folder("".as_ref(), path, ".txt").unwrap();
    assert_eq!(bundle, format!("{path}/01-a.txt\0text\0"));
}
