//! The stage: a small workspace in the cache folder, where a frame costs one tiny crate's build.

mod cargo;
mod folder;
mod process;
mod spinner;
mod toolchain;

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};

pub use self::cargo::{Cancelled, Route};
use self::cargo::{Cargo, ORDER, Watch};
use self::folder::Folder;
use self::spinner::Spinner;
use self::toolchain::Toolchain;
use crate::engine::kit::digest;
use crate::failure::Rejection;
use crate::places;
use crate::wait::Wait;
use crate::wire::{Answer, Order, Verdict};

pub struct Stage {
    cache: PathBuf,
    /// Of its sources and its compiler. Whoever edits a rule gets a new stage, and plays that rule.
    key: u64,
    toolchain: Toolchain,
    route: Route,
}

impl Stage {
    pub fn open(route: Route) -> Result<Self> {
        let cache = places::cache()?;
        let toolchain = Toolchain::find(&cache)?;
        let key = digest(&[env!("SOURCES_DIGEST").as_bytes(), toolchain.stamp().as_bytes()]);
        folder::remove_unused(&cache, key);
        Ok(Self { cache, key, toolchain, route })
    }

    /// A refusal is an error.
    pub fn build(&self, order: &Order, watch: Watch<'_>) -> Result<Answer> {
        let folder = Folder::claim(&self.cache, self.key, watch)?;
        let was_set = folder.workspace().exists();
        let answer = match self.attempt(&folder, order, watch) {
            Err(failure) if !failure.is::<Cancelled>() => {
                self.toolchain.check_version()?;
                if !was_set {
                    folder.note_incurable(&gist(&failure));
                }
                if folder.is_incurable(&gist(&failure)) {
                    return Err(failure);
                }
                self.attempt_anew(&folder, order, watch, &gist(&failure))?
            }
            answer => answer?,
        };
        let verdict = answer.verdict;
        ensure!(verdict == Verdict::Done, Rejection { verdict, message: answer.text });
        Ok(answer)
    }

    /// [`Stage::build`], saying on standard error why it takes long if it does.
    pub fn build_aloud(&self, order: &Order) -> Result<Answer> {
        let (mut announced, mut spinner) = (false, Spinner::new());
        self.build(order, &mut |wait| {
            if wait == Wait::NewStage && !std::mem::replace(&mut announced, true) {
                let line =
                    "Setting the stage. This is slow once; after that a frame is one short build.";
                spinner.erase();
                _ = writeln!(io::stderr(), "{line}");
            }
            spinner.turn(wait);
            Ok(())
        })
    }

    fn attempt(&self, folder: &Folder, order: &Order, watch: Watch<'_>) -> Result<Answer> {
        let marker = match self.route {
            Route::Renderer => "built",
            Route::Diagnostic => "checked",
        };
        let stage = &folder.workspace();
        let is_cold = !stage.join(marker).exists();
        if is_cold {
            folder.write_sources()?;
        }
        folder.write(ORDER, &order.to_string())?;
        let cargo = Cargo { toolchain: &self.toolchain, stage, route: self.route };
        let (baked, diagnostic) = cargo.bake(&mut |wait| {
            watch(if is_cold && wait == Wait::Compiler { Wait::NewStage } else { wait })
        })?;
        let answer = Answer::read(&baked).context("the build's output is not a frame")?;
        let fresh = answer.digest == order.digest();
        ensure!(fresh, "cargo reported success but left a stale frame, which is not shown");
        if is_cold {
            folder.write(marker, "")?;
        }
        Ok(Answer { diagnostic, ..answer })
    }

    /// After a failure, which may come of damage to any file of the stage.
    fn attempt_anew(
        &self,
        folder: &Folder,
        order: &Order,
        watch: Watch<'_>,
        first: &str,
    ) -> Result<Answer> {
        folder.set_aside()?;
        let second = self.attempt(folder, order, watch);
        if let Some(failure) = second.as_ref().err().filter(|it| !it.is::<Cancelled>()).map(gist) {
            folder.note_incurable(&failure);
            // Then the old stage was not at fault, and it has the engine built.
            if failure == first {
                folder.put_back();
            }
        }
        folder.drop_old();
        second
    }
}

/// What tells one failure from another: how its message begins, apart from any numbers.
fn gist(failure: &anyhow::Error) -> String {
    format!("{failure:#}")
        .lines()
        .take(2)
        .flat_map(str::chars)
        .filter(|it| !it.is_ascii_digit())
        .collect()
}
