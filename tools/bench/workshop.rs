//! What making and rating a level cost, and how well the players play.

use std::process::Command;
use std::time::{Duration, Instant};
use std::{fs, thread};

use anyhow::{Result, anyhow, ensure};
use meta_crush_saga::bot::players::Strategy;
use meta_crush_saga::bot::rate::CASUAL;

use crate::engine::read::Document;
use crate::engine::rules::deal;
use crate::engine::{Grade, Position, Rules, Size};
use crate::report::{Row, median, percentile};
use crate::sandbox::Sandbox;

/// The grades take turns, so each has a quarter of the seeds.
pub fn generate(sandbox: &Sandbox, seeds: usize) -> Result<()> {
    let (state, mut times, mut valid) = (sandbox.state_file("")?, Vec::new(), 0);
    for (seed, &grade) in (1..=seeds).zip(Grade::ALL.iter().cycle()) {
        let arguments = ["generate", "--seed", &seed.to_string(), "--grade", grade.name()];
        let (time, text) = timed(&mut sandbox.runner(&state, &arguments))?;
        let level = Document::read(&text).map_err(|it| anyhow!("{it}"))?.state.position;
        valid += usize::from(Grade::of(CASUAL.play(&level).percent()) == grade);
        times.push(time);
    }
    let what = format!("`generate`, {seeds} seeds");
    within(format!("{what}: median"), median(times.clone()), 5);
    within(format!("{what}: worst"), percentile(100, times.clone()), 20);
    for (index, grade) in Grade::ALL.iter().enumerate().take(seeds) {
        let times = times[index..].iter().copied().step_by(Grade::ALL.len());
        within(format!("{what}: median of the {} ones", grade.name()), median(times), 5);
    }
    Row::new(format!("{what}: proved, and of the grade asked for"), valid.to_string())
        .target("all", valid == seeds)
        .print();
    Ok(())
}

pub fn rate(sandbox: &Sandbox) -> Result<()> {
    /// No orange ever drops, so every game goes on until it is given up.
    const ENDLESS: &str = "> rules: saga\n> goal: O 1\n> moves: 1000000000\n";

    let rate = |level: &str| -> Result<Duration> {
        let file = sandbox.state_file(level)?;
        Ok(timed(sandbox.runner(&sandbox.state_file("")?, &["rate"]).arg(file))?.0)
    };
    let mut times = Vec::new();
    for entry in fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/state/levels"))? {
        times.push(rate(&fs::read_to_string(entry?.path())?)?);
    }
    let what = format!("`rate`, the saga's {} levels", times.len());
    within(format!("{what}: median"), median(times.clone()), 10);
    within(format!("{what}: worst"), percentile(100, times), 10);

    let board = dealt(1).board;
    let cells = Vec::from_iter(board.size().squares().map(|at| board.cell(at).to_string()));
    let grid = String::from_iter(cells.chunks(9).map(|row| row.join(" ") + "\n"));
    within("`rate`, a level whose games never end".into(), rate(&(grid + ENDLESS))?, 10);
    Ok(())
}

/// Mean scores on boards without a goal. Nothing here depends on the machine.
pub fn strength() -> Result<()> {
    const GAMES: u64 = 200;

    let cores = thread::available_parallelism()?.get();
    let mean = |player: Strategy| {
        let score = move |seed| player.play(&Position { moves: 20, ..dealt(seed) }).score;
        let share = move |core| (1..=GAMES).skip(core).step_by(cores).map(score).sum::<u64>();
        let sum: u64 = thread::scope(|scope| {
            let shares = Vec::from_iter((0..cores).map(|core| scope.spawn(move || share(core))));
            shares.into_iter().map(|share| share.join().expect("no game panics")).sum()
        });
        sum as f64 / GAMES as f64
    };
    let scores = [Strategy::Random, Strategy::Casual, Strategy::Bot].map(mean);
    for (name, score) in ["random player", "casual player", "bot"].into_iter().zip(scores) {
        let figure = format!("{score:.0}, {:.2} times random", score / scores[0]);
        Row::new(format!("mean score of 20 moves on 9×9: {name}"), figure).print();
    }
    Ok(())
}

fn dealt(seed: u64) -> Position {
    deal(Size::new(9, 9).expect("a legal size"), Rules::Saga, seed)
}

/// How long a command took, and what it printed.
fn timed(command: &mut Command) -> Result<(Duration, String)> {
    let start = Instant::now();
    let output = command.output()?;
    let (time, complaint) = (start.elapsed(), String::from_utf8_lossy(&output.stderr));
    let arguments = Vec::from_iter(command.get_args());
    ensure!(output.status.success(), "{arguments:?} failed:\n{complaint}");
    Ok((time, String::from_utf8(output.stdout)?))
}

fn within(what: String, time: Duration, seconds: u64) {
    Row::new(what, format!("{:.1} s", time.as_secs_f64()))
        .target(format!("≤ {seconds} s"), time <= Duration::from_secs(seconds))
        .print();
}
