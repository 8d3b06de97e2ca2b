//! One stage is set for the whole run, and each test gets a copy. So no test waits for another's
//! build, or sees what another has done to a stage.

use std::fs::{self, File};
use std::path::Path;
use std::process::Command;
use std::sync::Once;

use crate::sandbox::{OPENING, Ran, Sandbox, kept};

/// Puts a stage that is ready for both kinds of frame into the cache folder `to`.
pub fn copy_to(to: &Path) {
    static SET: Once = Once::new();
    let original = kept("stage");
    // Another process of these tests may be at the same work.
    let lock = File::create(kept("stage.lock")).unwrap();
    SET.call_once(|| {
        lock.lock().unwrap();
        set(&original);
        lock.unlock().unwrap();
    });
    lock.lock_shared().unwrap();
    Ran::of(Command::new("cp").arg("-Rp").arg(original).arg(to)).succeeds();
}

fn set(cache: &Path) {
    let mut sandbox = Sandbox::without_stage(OPENING);
    sandbox.set("XDG_CACHE_HOME", cache);
    sandbox.run("step").succeeds();
    sandbox.run("step --compiler-only").succeeds();

    // The stages of earlier sources would be copied for every test.
    let entries = fs::read_dir(cache.join("meta-crush")).unwrap().map(|it| it.unwrap().path());
    let mut stages = Vec::from_iter(entries.filter(|it| it.is_dir()));
    stages.sort_by_key(|it| fs::metadata(it.join("lock")).and_then(|it| it.modified()).ok());
    stages.pop();
    stages.iter().try_for_each(fs::remove_dir_all).unwrap();
}
