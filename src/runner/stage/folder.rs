//! A stage's folder: claiming one that no other game is using, and keeping it sound.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant, SystemTime};
use std::{io, thread};

use anyhow::{Context, Result};

use super::cargo::{POLL_INTERVAL, Watch};
use crate::engine::kit::digest;
use crate::wait::Wait;
use crate::{embedded, files};

const PREFIX: &str = "stage-";
const WORKSPACE: &str = "workspace";
/// Held during a build. Its modification time is when the stage was last used.
const LOCK: &str = "lock";
const BUILT_SOURCES: &str = "sources.bundle";
const KEPT_FOR: Duration = Duration::from_secs(30 * 24 * 60 * 60);
/// Is touched all the while that a stage is being set.
const SETTING: &str = "setting";
/// After waiting so long for another game, it is worth setting a second copy of the stage.
const LOCK_TIMEOUT: Duration = Duration::from_secs(2);
/// For so long, a failure that a new stage did not cure is not tried on another.
const PERSISTENT_FOR: Duration = Duration::from_secs(60 * 60);

/// Each kind of build has copies of the stage to itself, so that a search holds up no frame.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum BuildKind {
    Frame,
    Search,
}

pub struct Folder {
    path: PathBuf,
    _lock: File,
}

fn path_of(cache: &Path, key: u64, kind: BuildKind, copy: usize) -> PathBuf {
    let kind = if kind == BuildKind::Search { "search-" } else { "" };
    cache.join(format!("{PREFIX}{key:016x}-{kind}{copy}"))
}

/// Exists if the stage with this key has a direct link that gives nothing that runs.
pub fn bad_link_note(cache: &Path, key: u64) -> PathBuf {
    path_of(cache, key, BuildKind::Frame, 0).join("bad-link")
}

/// The workspace that is set first, and that the others are copied from.
pub fn original(cache: &Path, key: u64) -> PathBuf {
    path_of(cache, key, BuildKind::Frame, 0).join(WORKSPACE)
}

impl Folder {
    /// Takes the first copy of the stage with this key that is free. So a game that is stopped or
    /// stuck in a build holds up no other for long.
    pub fn claim(cache: &Path, key: u64, kind: BuildKind, watch: Watch<'_>) -> Result<Self> {
        let mut start = Instant::now();
        loop {
            for copy in 0.. {
                let path = path_of(cache, key, kind, copy);
                let is_new = !path.exists();
                if is_new && copy > 0 && kind == BuildKind::Frame && start.elapsed() < LOCK_TIMEOUT
                {
                    break;
                }
                match lock(&path) {
                    Ok(Some(lock)) => return Ok(Self { path, _lock: lock }),
                    Err(error) if is_new => return Err(error).context(unwritable(&path)),
                    Ok(None) | Err(_) => {}
                }
            }
            // Setting a second stage beside one that is being set would only slow both.
            let setting = age(&path_of(cache, key, kind, 0).join(SETTING));
            if setting.is_some_and(|age| age < LOCK_TIMEOUT) {
                start = Instant::now();
                watch(Wait::NewStage)?;
            } else {
                watch(Wait::OtherGame)?;
            }
            thread::sleep(POLL_INTERVAL);
        }
    }

    /// The workspace itself, which can be replaced while the lock is held.
    pub fn workspace(&self) -> PathBuf {
        self.path.join(WORKSPACE)
    }

    /// Tells those who wait for this stage that it is being set, and that its setter is alive.
    pub fn note_setting(&self) {
        _ = fs::write(self.path.join(SETTING), "\n");
    }

    /// Takes over all that is built in another workspace, which may be in use meanwhile: a frame's
    /// build changes only files that the next one makes again. A failure only costs time.
    pub fn copy_from(&self, other: &Path) {
        let draft = self.path.join("copy");
        remove(&draft);
        if copy(other, &draft).and_then(|()| fs::rename(&draft, self.workspace())).is_err() {
            remove(&draft);
        }
    }

    pub fn write(&self, name: &str, text: &str) -> Result<()> {
        let path = self.workspace().join(name);
        let written = fs::create_dir_all(path.parent().unwrap_or(&path))
            .and_then(|()| fs::write(&path, text));
        written.with_context(|| unwritable(&self.path))
    }

    /// Whether the last build that ran to its end here was of these sources.
    pub fn has_built(&self, bundle: &str) -> bool {
        fs::read(self.workspace().join(BUILT_SOURCES)).is_ok_and(|it| it == bundle.as_bytes())
    }

    pub fn note_built(&self, bundle: &str) -> Result<()> {
        self.write(BUILT_SOURCES, bundle)
    }

    /// Changes only the files that differ from the `bundle`, so that cargo keeps what it has built.
    pub fn write_sources(&self, bundle: &str) -> Result<()> {
        let workspace = self.workspace();
        _ = fs::remove_file(workspace.join(BUILT_SOURCES));
        let old = files::bundle::folder(&workspace, "src", ".rs").unwrap_or_default();
        for (name, _) in embedded::files(&old) {
            if !embedded::files(bundle).any(|it| it.0 == name) {
                _ = fs::remove_file(workspace.join(name));
            }
        }
        let is_there = |name: &str, text: &str| {
            fs::read(workspace.join(name)).is_ok_and(|it| it == text.as_bytes())
        };
        let mut missing = embedded::files(bundle).filter(|(name, text)| !is_there(name, text));
        missing.try_for_each(|(name, text)| self.write(name, text))
    }

    /// Removes the scratch folders that a compiler leaves when it is killed.
    pub fn sweep(&self) {
        sweep(&self.workspace().join("target"));
    }

    /// Moves the workspace out of the way, so that the next build sets a new one.
    pub fn set_aside(&self) -> Result<()> {
        self.drop_old();
        fs::rename(self.workspace(), self.path.join("old")).with_context(|| unwritable(&self.path))
    }

    pub fn put_back(&self) {
        remove(&self.workspace());
        _ = fs::rename(self.path.join("old"), self.workspace());
    }

    pub fn drop_old(&self) {
        remove(&self.path.join("old"));
    }

    pub fn note_persistent(&self, failure: &str) {
        _ = File::create(self.note_of(failure));
    }

    pub fn is_persistent(&self, failure: &str) -> bool {
        age(&self.note_of(failure)).is_some_and(|age| age < PERSISTENT_FOR)
    }

    fn note_of(&self, failure: &str) -> PathBuf {
        self.path.join(format!("persistent-{:016x}", digest(&[failure.as_bytes()])))
    }
}

/// `None` if another game has it.
fn lock(folder: &Path) -> io::Result<Option<File>> {
    fs::create_dir_all(folder)?;
    let Some(lock) = files::try_lock(&folder.join(LOCK))? else { return Ok(None) };
    lock.set_modified(SystemTime::now())?;
    Ok(Some(lock))
}

/// Cargo goes by the files' modification times, so those are copied too.
fn copy(from: &Path, to: &Path) -> io::Result<()> {
    let facts = fs::metadata(from)?;
    if !facts.is_dir() {
        fs::copy(from, to)?;
        return File::options().write(true).open(to)?.set_modified(facts.modified()?);
    }
    fs::create_dir(to)?;
    fs::read_dir(from)?.flatten().try_for_each(|entry| {
        match copy(&entry.path(), &to.join(entry.file_name())) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(()),
            copied => copied,
        }
    })
}

/// Goes by their names, since where they lie depends on the layout of cargo's target folder.
fn sweep(folder: &Path) {
    let is_scratch = |name: &str| {
        let random = name.strip_prefix("rustc").or(name.strip_prefix("rmeta"));
        random.is_some_and(|it| it.len() == 6 && it.bytes().all(|it| it.is_ascii_alphanumeric()))
            || name.ends_with(".temp-archive")
    };
    let inside = fs::read_dir(folder).into_iter().flatten().flatten();
    for entry in inside.filter(|entry| entry.path().is_dir()) {
        match entry.file_name().to_str().is_some_and(is_scratch) {
            true => remove(&entry.path()),
            false => sweep(&entry.path()),
        }
    }
}

fn unwritable(folder: &Path) -> String {
    format!("cannot write the stage in {}", folder.display())
}

fn age(path: &Path) -> Option<Duration> {
    fs::metadata(path).ok()?.modified().ok()?.elapsed().ok()
}

/// Failing to tidy up is no reason not to play, so errors are passed over.
fn remove(folder: &Path) {
    if fs::remove_dir_all(folder).is_err() && folder.exists() && cfg!(unix) {
        _ = std::process::Command::new("chmod").args(["-R", "u+rwx"]).arg(folder).output();
        _ = fs::remove_dir_all(folder);
    }
}

/// Removes the stages that no game has used for a month, apart from the first with this key.
pub fn remove_unused(cache: &Path, key: u64) {
    for entry in fs::read_dir(cache).into_iter().flatten().flatten() {
        let (name, stage) = (entry.file_name().to_string_lossy().into_owned(), entry.path());
        let unused = || age(&stage.join(LOCK)).or(age(&stage)).is_some_and(|age| age > KEPT_FOR);
        if name.starts_with(PREFIX) && stage != path_of(cache, key, BuildKind::Frame, 0) && unused()
        {
            remove(&stage);
        }
    }
}
