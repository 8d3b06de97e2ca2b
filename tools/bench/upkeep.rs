//! What a game costs while it is left alone, and after it has gone on for long.

use std::path::Path;
use std::time::Duration;
use std::{fs, io, thread};

use anyhow::{Context, Result};

use crate::live::LiveGame;
use crate::mirror::Mirror;
use crate::play::KEY_REPEAT;
use crate::process;
use crate::report::{Row, milliseconds};
use crate::sandbox::Sandbox;
use crate::sight::Sight;

pub fn idle(sandbox: &Sandbox) -> Result<()> {
    const LAST_BUILDS: Duration = Duration::from_secs(2);
    const ONE_PICTURE: Duration = Duration::from_millis(200);

    // A swap comes first, so that a timer or a watcher that play leaves running is caught.
    let mut live = LiveGame::start(sandbox, Mirror::saga_level()?, &[])?;
    live.swap(KEY_REPEAT)?;
    live.catch_up();
    thread::sleep(LAST_BUILDS);
    let sights = live.sights();
    let last_change = |of: fn(&Sight) -> u64| {
        sights.windows(2).rfind(|pair| of(&pair[0].1) != of(&pair[1].1)).map(|pair| pair[1].0)
    };
    let (rest, built) = (last_change(|it| it.settled.into()), last_change(|it| it.builds));
    let baking = built.zip(rest).map(|(built, rest)| built - rest).context("nothing happened")?;
    Row::new("baking ahead, after the board comes to rest", milliseconds(baking))
        .target(format!("≤ {} s", LAST_BUILDS.as_secs()), baking <= LAST_BUILDS)
        .print();
    watch_idle(&live, "")?;

    // The hint is the one thing that an idle game does, and it must start nothing that goes on.
    live.terminal.wait_for("Hint: ");
    thread::sleep(ONE_PICTURE);
    watch_idle(&live, " after the hint")?;
    live.quit().map(drop)
}

fn watch_idle(live: &LiveGame, when: &str) -> Result<()> {
    const WATCHED: Duration = Duration::from_secs(4);

    let (id, written) = (live.terminal.process_id(), || live.terminal.bytes().len());
    let before = (live.sight().builds, process::processor_time(id)?, written());
    thread::sleep(WATCHED);
    let (builds, bytes) = (live.sight().builds - before.0, written() - before.2);
    let percent = 100.0 * (process::processor_time(id)? - before.1).div_duration_f64(WATCHED);

    let what = format!("idle for {} s{when}", WATCHED.as_secs());
    Row::new(format!("{what}: builds"), builds.to_string()).target("0", builds == 0).print();
    Row::new(format!("{what}: processor"), format!("{percent:.1}% of a core"))
        .target("< 1%", percent < 1.0)
        .print();
    Row::new(format!("{what}: bytes written"), bytes.to_string()).target("0", bytes == 0).print();
    Ok(())
}

/// From swap to swap, as fast as a held key repeats.
pub fn endurance(sandbox: &Sandbox) -> Result<()> {
    const KEYS: usize = 1000;

    let before = stage_megabytes(sandbox)?;
    let mut live = LiveGame::start(sandbox, Mirror::opening()?, &[])?;
    while live.keys() < KEYS {
        for key in live.mirror.keys_to_swap()?.into_iter().take(KEYS - live.keys()) {
            live.press(key, KEY_REPEAT);
        }
    }
    live.catch_up();
    let memory = process::peak_megabytes(live.terminal.process_id())?;
    let lost = KEYS - live.answers().len();
    let saved = live.quit()?;
    let after = stage_megabytes(sandbox)?;

    let file = if saved { "the saved game is right" } else { "the saved game is wrong" };
    Row::new("1,000 keys: lost", format!("{lost}; {file}")).target("0", lost == 0 && saved).print();
    Row::new("1,000 keys: the runner's peak memory", format!("{memory:.1} MB"))
        .target("< 30 MB", memory < 30.0)
        .print();
    Row::new("1,000 keys: the stage", format!("{before:.2} MB, then {after:.2} MB"))
        .target("no growth", after - before < 0.01)
        .print();
    Ok(())
}

/// Weighed after the same build each time, since a renderer is as large as its reel.
fn stage_megabytes(sandbox: &Sandbox) -> Result<f64> {
    let state = sandbox.state_file(&Mirror::opening()?.frame())?;
    process::run(&mut sandbox.runner(&state, &["step", "right"]))?;
    // Stages of earlier sources may lie beside this one, whose lock was the last to be taken.
    let stages = fs::read_dir(sandbox.cache.join("meta-crush"))?.flatten().map(|it| it.path());
    let stage =
        stages.max_by_key(|it| fs::metadata(it.join("lock")).and_then(|it| it.modified()).ok());
    Ok(stage.map_or(Ok(0), |stage| bytes_in(&stage))? as f64 / (1024.0 * 1024.0))
}

fn bytes_in(path: &Path) -> io::Result<u64> {
    let facts = fs::symlink_metadata(path)?;
    if !facts.is_dir() {
        return Ok(facts.len());
    }
    fs::read_dir(path)?.map(|entry| bytes_in(&entry?.path())).sum()
}
