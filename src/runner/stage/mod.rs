//! The stage: a small workspace in the cache folder, where a frame costs one tiny crate's build.

mod cargo;
mod toolchain;

use std::fs::{self, File, TryLockError};
use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use anyhow::{Context, Result, ensure};

use self::cargo::{Cargo, ORDER};
pub use self::cargo::{Notice, Route};
use self::toolchain::Toolchain;
use crate::engine::kit::digest;
use crate::failure::Rejection;
use crate::wire::{Answer, Order, Verdict};
use crate::{embedded, places};

const PREFIX: &str = "stage-";
/// Held during a build. Its modification time is when the stage was last used.
const LOCK: &str = "lock";
const KEPT_FOR: Duration = Duration::from_secs(30 * 24 * 60 * 60);

pub struct Stage {
    folder: PathBuf,
    toolchain: Toolchain,
    route: Route,
}

impl Stage {
    pub fn open(route: Route) -> Result<Self> {
        let cache = places::cache()?;
        fs::create_dir_all(&cache).with_context(|| format!("cannot create {}", cache.display()))?;
        let toolchain = Toolchain::find(&cache)?;
        // Whoever edits a rule gets a new stage, and so plays the new rule.
        let key = digest(&[env!("SOURCES_DIGEST").as_bytes(), toolchain.stamp().as_bytes()]);
        let folder = cache.join(format!("{PREFIX}{key:016x}"));
        remove_unused(&cache, &folder);
        Ok(Self { folder, toolchain, route })
    }

    /// A refusal is an error.
    pub fn build(&self, order: &Order, notify: &dyn Fn(Notice)) -> Result<Answer> {
        let unwritable = || format!("cannot write the stage in {}", self.folder.display());
        let _lock = self.prepare(order, notify).with_context(unwritable)?;
        let cargo = Cargo { toolchain: &self.toolchain, stage: &self.folder, route: self.route };
        let mut baked = cargo.bake(notify);
        // A cache cleaner may have taken some of the files.
        if baked.is_err() && restore(&self.folder).with_context(unwritable)? {
            baked = cargo.bake(notify);
        }
        let baked = baked?;
        if !self.is_warm() {
            File::create(self.warm_marker()).with_context(unwritable)?;
        }
        let answer = Answer::read(&baked).context("the build's output is not a frame")?;
        let fresh = answer.digest == order.digest();
        ensure!(fresh, "cargo reported success but left a stale frame, which is not shown");
        let verdict = answer.verdict;
        ensure!(verdict == Verdict::Done, Rejection { verdict, message: answer.text });
        Ok(answer)
    }

    /// [`Stage::build`], saying on standard error why it takes long if it does.
    pub fn build_aloud(&self, order: &Order) -> Result<Answer> {
        let say = |line: &str| _ = writeln!(io::stderr(), "{line}");
        let (cold, watched) = (!self.is_warm(), io::stderr().is_terminal());
        if cold {
            say("Setting the stage. This is slow once; after that a frame is one short build.");
        }
        self.build(order, &|notice| match notice {
            Notice::Blocked if watched => say("Waiting for another build to release its lock"),
            Notice::Working(line) if cold && watched => {
                say(&format!("  {}", line.split(" (").next().unwrap_or_default()))
            }
            Notice::Blocked | Notice::Working(_) => {}
        })
    }

    fn is_warm(&self) -> bool {
        self.warm_marker().exists()
    }

    fn warm_marker(&self) -> PathBuf {
        self.folder.join(match self.route {
            Route::Renderer => "built",
            Route::Diagnostic => "checked",
        })
    }

    fn prepare(&self, order: &Order, notify: &dyn Fn(Notice)) -> io::Result<File> {
        fs::create_dir_all(&self.folder)?;
        let lock = File::options()
            .write(true)
            .create(true)
            .truncate(false)
            .open(self.folder.join(LOCK))?;
        if let Err(TryLockError::WouldBlock) = lock.try_lock() {
            notify(Notice::Blocked);
            lock.lock()?;
        }
        lock.set_modified(SystemTime::now())?;
        if !self.is_warm() {
            restore(&self.folder)?;
        }
        fs::write(self.folder.join(ORDER), order.to_string())?;
        Ok(lock)
    }
}

/// Writes each source that is missing or damaged, and says whether there was one.
fn restore(stage: &Path) -> io::Result<bool> {
    let mut restored = false;
    for (path, text) in
        embedded::files(embedded::SOURCES).map(|(path, text)| (stage.join(path), text))
    {
        if !fs::read(&path).is_ok_and(|found| found == text.as_bytes()) {
            fs::create_dir_all(path.parent().unwrap_or(stage))?;
            fs::write(path, text)?;
            restored = true;
        }
    }
    Ok(restored)
}

/// Failing to tidy up is no reason not to play, so errors are passed over.
fn remove_unused(cache: &Path, current: &Path) {
    for entry in fs::read_dir(cache).into_iter().flatten().flatten() {
        let stage = entry.path();
        if stage == current || !entry.file_name().to_string_lossy().starts_with(PREFIX) {
            continue;
        }
        let used = fs::metadata(stage.join(LOCK))
            .or_else(|_| entry.metadata())
            .and_then(|it| it.modified());
        if used.is_ok_and(|used| used.elapsed().is_ok_and(|age| age > KEPT_FOR)) {
            let _ = fs::remove_dir_all(stage);
        }
    }
}
