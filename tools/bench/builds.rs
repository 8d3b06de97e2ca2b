//! What one build costs, against the baseline.

use std::fs;
use std::process::Command;

use anyhow::{Result, ensure};

use crate::engine::key::Key;
use crate::live::LiveGame;
use crate::mirror::{self, Mirror};
use crate::process::{self, Cost};
use crate::report::{Row, median, milliseconds};
use crate::sandbox::Sandbox;

/// Runs once, and says what that cost.
pub type Entrant<'a> = Box<dyn FnMut() -> Result<Cost> + 'a>;

/// Takes turns between the baseline and what it is compared to, so that both meet the same load.
#[derive(Clone, Copy)]
pub struct Race<'a> {
    pub sandbox: &'a Sandbox,
    pub runs: usize,
}

impl Race<'_> {
    /// For what takes seconds, and so varies less.
    pub fn briefly(self) -> Self {
        Self { runs: self.runs.div_ceil(7), ..self }
    }

    pub fn step(&self) -> Result<()> {
        let opening = Mirror::opening()?;
        let (baseline, [step, bare]) = self.run([
            self.runner(&opening, &["step", "right"])?,
            self.runner(&opening, &["step", "--compiler-only", "right"])?,
        ])?;
        let memory = |what: &str, cost: Cost| {
            Row::new(what, format!("{:.0} MB", cost.megabytes))
                .ratio(cost.megabytes / baseline.megabytes)
        };
        Row::timed("the baseline", baseline.time, baseline.time).print();
        memory("the baseline, largest process", baseline).print();
        Row::timed("`step right`, the opening", step.time, baseline.time).at_most(1.05).print();
        memory("`step right`, largest process", step).at_most(1.25).print();
        Row::timed("`step --compiler-only right`", bare.time, baseline.time).at_most(0.8).print();
        Ok(())
    }

    pub fn large(&self) -> Result<()> {
        let cascade = Mirror::read("examples/long-cascade.txt")?;
        let (ticks, size) = (cascade.cascade().ticks, cascade.size());
        ensure!(ticks >= 300, "the long cascade has only {ticks} ticks");
        let (baseline, [small, large, settle]) = self.run([
            self.runner(&Mirror::classic(8, 6)?, &["step", "right"])?,
            self.runner(&Mirror::classic(24, 20)?, &["step", "right"])?,
            self.runner(&cascade, &["step", "settle"])?,
        ])?;
        growth("`step right`, 24×20", large, (small, "8×6"), baseline, 1.5);
        let what = format!("`step settle`, {ticks} ticks on {}×{}", size.width(), size.height());
        Row::timed(what, settle.time, baseline.time).at_most(8.0).print();
        Ok(())
    }

    pub fn saga(&self) -> Result<()> {
        let level = Mirror::saga_level()?;
        let (baseline, [step, hint]) = self.run([
            self.runner(&level, &["step", "right"])?,
            self.runner(&level, &["step", "hint"])?,
        ])?;
        Row::timed("`step right`, a 9×9 level", step.time, baseline.time).at_most(1.15).print();
        Row::timed("`step hint`, a 9×9 level", hint.time, baseline.time).at_most(2.5).print();
        Ok(())
    }

    pub fn replay(&self) -> Result<()> {
        let verify = |swaps| -> Result<Entrant<'_>> {
            let file = self.sandbox.state_file(&recording(swaps)?)?;
            let mut command = self.sandbox.runner(&file, &["replay", "--verify"]);
            command.arg(&file);
            Ok(entrant(command))
        };
        let (baseline, [once, twice]) = self.run([verify(200)?, verify(400)?])?;
        let what = "`replay --verify`, 1,000 keys with 200 swaps";
        Row::timed(what, once.time, baseline.time).at_most(6.0).print();
        // A tenth over double allows for the second half's cascades being longer.
        growth("`replay --verify`, 2,000 keys", twice, (once, "1,000"), baseline, 2.2);
        Ok(())
    }

    pub fn reel(&self) -> Result<()> {
        let opening = Mirror::opening()?;
        let launch = || {
            let live = LiveGame::start(self.sandbox, opening, &[])?;
            let time = live.launch()?;
            live.quit().map(|_| Cost { time, ..Cost::default() })
        };
        // A game's first build bakes a reel, so each round starts one a little further on. Every
        // other one stops just after a swap, where the reel holds that cascade as well.
        let (mut mirror, mut round) = (opening, 0);
        let reel = || {
            mirror.keys_to_swap()?.into_iter().for_each(|key| mirror.press(key));
            round += 1;
            if round % 2 == 0 {
                mirror.press(Key::Settle);
                let cursor = mirror.effect().pointer.cursor;
                let next = mirror.choose_swap()?.from;
                mirror::arrows(cursor, next).into_iter().for_each(|key| mirror.press(key));
            }
            let live = LiveGame::start(self.sandbox, mirror, &[])?;
            let time = live.first_build()?;
            live.quit().map(|_| Cost { time, ..Cost::default() })
        };
        let (baseline, [launch, reel]) = self.run([Box::new(launch), Box::new(reel)])?;
        Row::timed("launch to first frame, warm", launch.time, baseline.time).at_most(3.0).print();
        Row::timed("a board's first reel, 8×6", reel.time, baseline.time).at_most(2.0).print();
        Ok(())
    }

    pub fn runner(&self, game: &Mirror, arguments: &[&str]) -> Result<Entrant<'static>> {
        Ok(entrant(self.sandbox.runner(&self.sandbox.state_file(&game.frame())?, arguments)))
    }

    /// The medians of the baseline and of each entrant. A first round warms up, and is not counted.
    pub fn run<const N: usize>(&self, entrants: [Entrant<'_>; N]) -> Result<(Cost, [Cost; N])> {
        let mut baseline = (entrant(baseline(self.sandbox)?), Vec::new());
        let mut entrants = entrants.map(|entrant| (entrant, Vec::new()));
        for _ in 0..=self.runs {
            baseline.1.push(baseline.0()?);
            for (entrant, costs) in &mut entrants {
                costs.push(entrant()?);
            }
        }
        let medians = |costs: Vec<Cost>| Cost {
            time: median(costs[1..].iter().map(|cost| cost.time)),
            megabytes: median(costs[1..].iter().map(|cost| cost.megabytes)),
        };
        Ok((medians(baseline.1), entrants.map(|(_, costs)| medians(costs))))
    }
}

/// The toolchain's own rustc on an empty program.
pub fn baseline(sandbox: &Sandbox) -> Result<Command> {
    fs::write(sandbox.scratch.join("empty.rs"), "fn main() {}\n")?;
    let mut command = sandbox.command(sandbox.tool("rustc"));
    command.arg("empty.rs");
    Ok(command)
}

pub fn entrant(mut command: Command) -> Entrant<'static> {
    Box::new(move || process::run(&mut command))
}

/// A row whose target is a multiple of a smaller case's time.
pub fn growth(what: &str, large: Cost, (small, name): (Cost, &str), baseline: Cost, most: f64) {
    let factor = large.time.div_duration_f64(small.time);
    Row::new(what, format!("{}, {factor:.2} times {name}", milliseconds(large.time)))
        .ratio(large.time.div_duration_f64(baseline.time))
        .target(format!("≤ {most} times {name}"), factor <= most)
        .print();
}

/// A game from the opening with five keys to a swap, and the score that it truly reaches.
fn recording(swaps: usize) -> Result<String> {
    let mut mirror = Mirror::opening()?;
    let mut text = mirror.frame();
    for _ in 0..swaps {
        let swap = mirror.choose_swap()?;
        text += "> input:";
        let making =
            [vec![Key::Space], mirror::arrows(swap.from, swap.to), vec![Key::Space]].concat();
        for key in [vec![Key::Goto(swap.from)], making, vec![Key::Settle]].concat() {
            mirror.press(key);
            text += &format!(" {key}");
        }
        text += "\n";
    }
    Ok(text + &format!("> claim: {}\n", mirror.position().score))
}
