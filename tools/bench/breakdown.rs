//! Where the time of `step right` goes.

use std::time::Duration;

use anyhow::Result;

use crate::mirror::Mirror;
use crate::report::{Row, median};
use crate::sandbox::Sandbox;
use crate::shim::Log;
use crate::{builds, process};

const PARTS: [&str; 6] = [
    "the runner, and running the renderer",
    "cargo",
    "the build script",
    "const evaluation, with type checking",
    "the rest of rustc",
    "the link",
];

pub fn measure(sandbox: &Sandbox, runs: usize) -> Result<()> {
    let state = sandbox.state_file(&Mirror::opening()?.frame())?;
    let mut step = sandbox.runner(&state, &["step", "right"]);
    let log = Log::attach(sandbox, &mut step)?;
    let mut baseline = builds::baseline(sandbox)?;

    let mut rounds = Vec::new();
    for _ in 0..=runs {
        log.clear()?;
        let baseline = process::run(&mut baseline)?.time;
        rounds.push((baseline, parts(process::run(&mut step)?.time, &log)?));
    }
    // In the first round cargo meets a new wrapper, and asks rustc about itself again.
    let rounds = &rounds[1..];
    let baseline = median(rounds.iter().map(|(baseline, _)| *baseline));
    for (index, part) in PARTS.iter().enumerate() {
        let time = median(rounds.iter().map(|(_, parts)| parts[index]));
        Row::timed(format!("of a frame: {part}"), time, baseline).print();
    }
    Ok(())
}

/// In the order of [`PARTS`].
fn parts(whole: Duration, log: &Log) -> Result<[Duration; 6]> {
    let (cargo, script) = (log.time_of("cargo")?, log.time_of("script")?);
    let (rustc, link) = (log.time_of("rustc")?, log.time_of("run_linker")?);
    // This is the pass in which rustc evaluates every `static` and `const`.
    let evaluation = log.time_of("type_check_crate")?;
    Ok([
        // The script ran twice: once under cargo, and once to be timed.
        whole.saturating_sub(cargo + script),
        cargo.saturating_sub(script + rustc),
        script,
        evaluation,
        rustc.saturating_sub(evaluation + link),
        link,
    ])
}
