//! Hears of saves: of the game's file, and of the rules in a checkout.

use std::path::Path;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

use notify::{EventKind, RecommendedWatcher, RecursiveMode, Watcher};

use crate::app::AppEvent;
use crate::stage::Stage;

/// An editor that writes in place empties the file first. This gives it time to finish.
const SAVE_TIME: Duration = Duration::from_millis(10);
/// How often the rules are read where the system tells of no saves.
const POLL_INTERVAL: Duration = Duration::from_secs(1);

/// Watches the file's folder, because many editors save by putting a new file in its place.
/// Where the system will not, the disk's heartbeat still finds each change.
pub fn file(file: &Path, saved: impl Fn() + Send + 'static) -> Option<RecommendedWatcher> {
    let name = file.file_name()?.to_owned();
    let is_it = move |path: &Path| path.ends_with(&name);
    let (watcher, changes) = watch(file.parent()?, RecursiveMode::NonRecursive, is_it)?;
    thread::spawn(move || {
        while next_save(&changes) {
            saved();
        }
    });
    Some(watcher)
}

/// If the stage's sources are a checkout's, tells of each change to them until the process ends.
pub fn sources(stage: Arc<Stage>, tell: impl Fn(AppEvent) + Send + 'static) {
    let Some(folder) = stage.sources.checkout.as_ref().map(|it| it.join("src")) else { return };
    thread::spawn(move || {
        let watched = watch(&folder, RecursiveMode::Recursive, |_| true);
        loop {
            if stage.sources.reread() {
                tell(AppEvent::RulesSaved { are_edited: stage.sources.latest().is_edited });
            }
            if !watched.as_ref().is_some_and(|(_, changes)| next_save(changes)) {
                thread::sleep(POLL_INTERVAL);
            }
        }
    });
}

fn watch(
    folder: &Path,
    depth: RecursiveMode,
    matters: impl Fn(&Path) -> bool + Send + 'static,
) -> Option<(RecommendedWatcher, Receiver<()>)> {
    let (changed, changes) = mpsc::channel();
    let mut watcher = notify::recommended_watcher(move |event: notify::Result<notify::Event>| {
        if let Ok(event) = event
            && !matches!(event.kind, EventKind::Access(_))
            && event.paths.iter().any(|path| matters(path))
        {
            _ = changed.send(());
        }
    })
    .ok()?;
    watcher.watch(folder, depth).ok()?;
    Some((watcher, changes))
}

/// Waits for a save to be over. `false` once its watcher has gone.
fn next_save(changes: &Receiver<()>) -> bool {
    let is_watched = changes.recv().is_ok();
    thread::sleep(SAVE_TIME);
    changes.try_iter().for_each(drop);
    is_watched
}
