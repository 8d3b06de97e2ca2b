//! The stage: a small workspace in the cache folder, where a frame costs one tiny crate's build.

mod cargo;
mod errors;
mod folder;
mod link;
mod process;
mod proxy;
mod spinner;
mod toolchain;

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result, bail, ensure};

pub use self::cargo::Route;
use self::cargo::{Cargo, ORDER, Watch};
use self::errors::BadLink;
pub use self::errors::Cancelled;
use self::folder::{BuildKind, Folder};
use self::link::Link;
pub use self::spinner::Spinner;
use self::toolchain::Toolchain;
use crate::engine::kit::digest;
use crate::failure::{CompileError, Rejection};
use crate::places;
use crate::sources::Sources;
use crate::wait::Wait;
use crate::wire::answer::BuildNotes;
use crate::wire::order::PROGRESS_FILE;
use crate::wire::{Answer, AnswerKind, Order, Request, Subject};

pub struct Stage {
    pub sources: Sources,
    cache: PathBuf,
    toolchain: Toolchain,
    route: Route,
    /// With the quickest link that this machine seems to have.
    quickest: Variant,
    /// With the usual link, if that is another.
    fallback: Option<Variant>,
}

/// Each way of linking has folders of its own.
struct Variant {
    link: Link,
    /// A digest of the tools, and of the sources or the checkout that they are read from.
    key: u64,
}

impl Stage {
    pub fn open(route: Route, sources: Sources) -> Result<Self> {
        let cache = places::cache()?;
        let toolchain = Toolchain::find(&cache)?;
        let checkout = sources.checkout.as_ref().map(|it| it.as_os_str().as_encoded_bytes());
        let origin = checkout.unwrap_or(env!("SOURCES_DIGEST").as_bytes());
        let variant = |link: Link| {
            let tools = format!("{} {}", proxy::stamp(&toolchain.rustc.path), link.stamp());
            Variant { key: digest(&[origin, tools.as_bytes()]), link }
        };
        let quickest = variant(Link::find());
        let fallback =
            matches!(quickest.link, Link::Direct { .. }).then(|| variant(Link::FALLBACK));
        folder::remove_unused(&cache, quickest.key);
        Ok(Self { sources, cache, toolchain, route, quickest, fallback })
    }

    /// A refusal is an error. A save of the sources starts the build again, under the new rules.
    pub fn build(&self, order: &Order, watch: Watch<'_>) -> Result<Answer> {
        loop {
            let begun = self.sources.latest();
            let is_outdated = || !Arc::ptr_eq(&begun, &self.sources.latest());
            let built = self.build_once(order, &mut |wait| {
                if is_outdated() { Err(Cancelled) } else { watch(wait) }
            });
            if !is_outdated() {
                return built;
            }
        }
    }

    fn build_once(&self, order: &Order, watch: Watch<'_>) -> Result<Answer> {
        if let Some(obstacle) = &self.sources.latest().obstacle {
            bail!("{obstacle}");
        }
        let kind = if order.may_search() { BuildKind::Search } else { BuildKind::Frame };
        if kind == BuildKind::Search && !self.is_set() {
            // The stage is set once, and where frames can use it without waiting for the search.
            let nothing = Subject::Text { name: String::new(), text: String::new() };
            self.build_for(BuildKind::Frame, &Order::new(Request::Frame, nothing, &[]), watch)?;
        }
        let answer = self.build_for(kind, order, watch)?;
        let kind = answer.kind;
        ensure!(kind == AnswerKind::Done, Rejection { kind, message: answer.text });
        Ok(answer)
    }

    /// [`Stage::build`], saying on standard error why it takes long if it does.
    pub fn build_aloud(&self, order: &Order) -> Result<Answer> {
        let mut spinner = Spinner::new();
        self.build(order, &mut |wait| {
            spinner.turn(wait);
            Ok(())
        })
    }

    /// The file that says that a workspace has all that this route needs.
    fn marker(&self) -> &'static str {
        match self.route {
            Route::Renderer => "built",
            Route::Diagnostic => "checked",
        }
    }

    /// If not, the next build takes seconds.
    pub fn is_set(&self) -> bool {
        self.warm_original(self.variant()).is_some()
    }

    fn variant(&self) -> &Variant {
        let is_bad = || folder::bad_link_note(&self.cache, self.quickest.key).exists();
        self.fallback.as_ref().filter(|_| is_bad()).unwrap_or(&self.quickest)
    }

    /// The original workspace, if it is set.
    fn warm_original(&self, variant: &Variant) -> Option<PathBuf> {
        let original = folder::original(&self.cache, variant.key);
        original.join(self.marker()).exists().then_some(original)
    }

    /// If the direct link fails where the usual one works, all later builds use the usual one.
    fn build_for(&self, kind: BuildKind, order: &Order, watch: Watch<'_>) -> Result<Answer> {
        let variant = self.variant();
        match (self.build_in(variant, kind, order, watch), &self.fallback) {
            (Err(failure), Some(usual)) if failure.is::<BadLink>() && usual.key != variant.key => {
                let answer = self.build_in(usual, kind, order, watch)?;
                // Only time is lost if this fails.
                _ = fs::write(folder::bad_link_note(&self.cache, variant.key), failure.to_string());
                Ok(answer)
            }
            (answer, _) => answer,
        }
    }

    fn build_in(
        &self,
        variant: &Variant,
        kind: BuildKind,
        order: &Order,
        watch: Watch<'_>,
    ) -> Result<Answer> {
        let (folder, link) = (Folder::claim(&self.cache, variant.key, kind, watch)?, &variant.link);
        if !folder.workspace().exists()
            && let Some(original) = self.warm_original(variant)
        {
            folder.copy_from(&original);
        }
        let was_set = folder.workspace().exists();
        match self.attempt(&folder, link, order, watch) {
            Err(failure) if !failure.is::<Cancelled>() => {
                self.toolchain.check_version()?;
                if self.is_fault_of_the_rules(&failure) {
                    return Err(failure);
                }
                if !was_set {
                    folder.note_persistent(&signature(&failure));
                }
                if folder.is_persistent(&signature(&failure)) {
                    return Err(failure);
                }
                self.attempt_in_new_workspace(&folder, link, order, watch, &signature(&failure))
            }
            answer => answer.inspect_err(|_| folder.sweep()),
        }
    }

    /// Whether a new stage would fail in the same way.
    fn is_fault_of_the_rules(&self, failure: &anyhow::Error) -> bool {
        let is_in_a_rule = failure.downcast_ref::<CompileError>().is_some_and(|it| it.is_in_a_rule);
        is_in_a_rule || self.sources.latest().is_edited && !failure.is::<BadLink>()
    }

    fn attempt(
        &self,
        folder: &Folder,
        link: &Link,
        order: &Order,
        watch: Watch<'_>,
    ) -> Result<Answer> {
        let stage = &folder.workspace();
        let is_cold = !stage.join(self.marker()).exists();
        let (sources, is_live) = (self.sources.latest(), self.sources.checkout.is_some());
        let has_new_rules = is_live && !folder.has_built(&sources.bundle);
        if is_cold || has_new_rules {
            folder.write_sources(&sources.bundle)?;
        }
        folder.write(ORDER, &order.to_string())?;
        let cargo = Cargo {
            toolchain: &self.toolchain,
            link,
            stage,
            route: self.route,
            is_warm: !is_cold && !has_new_rules,
            is_live,
        };
        let progress = order.may_search().then(|| stage.join(PROGRESS_FILE));
        _ = progress.as_ref().map(fs::remove_file);
        let mut searched = None;
        let (baked, notes) = cargo.bake(&mut |wait| {
            if is_cold {
                folder.note_setting();
            }
            searched = progress.as_deref().and_then(read_progress).or(searched);
            let wait = match (wait == Wait::Compiler, is_cold, has_new_rules) {
                (true, true, _) => Wait::NewStage,
                (true, _, true) => Wait::NewRules,
                _ => wait,
            };
            watch(searched.unwrap_or(wait))
        })?;
        let unreadable = match sources.is_edited {
            true => "the edited rules' frames cannot be read: start again with `cargo run`",
            false => "the build's output is not a frame",
        };
        let answer = Answer::read(&baked).context(unreadable)?;
        let fresh = answer.digest == order.digest();
        ensure!(fresh, "cargo reported success but left a stale frame, which is not shown");
        if is_cold {
            folder.write(self.marker(), "")?;
        }
        if has_new_rules {
            folder.note_built(&sources.bundle)?;
        }
        Ok(Answer { build: BuildNotes { has_edited_rules: sources.is_edited, ..notes }, ..answer })
    }

    /// After a failure, which may come of damage to any file of the stage.
    fn attempt_in_new_workspace(
        &self,
        folder: &Folder,
        link: &Link,
        order: &Order,
        watch: Watch<'_>,
        first: &str,
    ) -> Result<Answer> {
        folder.set_aside()?;
        let second = self.attempt(folder, link, order, watch);
        if let Some(failure) =
            second.as_ref().err().filter(|it| !it.is::<Cancelled>()).map(signature)
        {
            folder.note_persistent(&failure);
            // Then the old stage was not at fault, and it has the engine built.
            if failure == first {
                folder.put_back();
            }
        }
        folder.drop_old();
        second
    }
}

/// Cargo keeps what a build script prints until it has ended, so its progress comes in a file.
fn read_progress(path: &Path) -> Option<Wait> {
    let text = fs::read_to_string(path).ok()?;
    let (done, of) = text.strip_suffix('\n')?.split_once(' ')?;
    Some(Wait::Search { done: done.parse().ok()?, of: of.parse().ok()? })
}

/// What tells one failure from another: how its message begins, apart from any numbers.
fn signature(failure: &anyhow::Error) -> String {
    format!("{failure:#}")
        .lines()
        .take(2)
        .flat_map(str::chars)
        .filter(|it| !it.is_ascii_digit())
        .collect()
}
