//! Inputs that are legal, but as hard on the compiler as they can be, and the very first launch.

use std::process::Command;
use std::time::Instant;

use anyhow::{Result, ensure};

use crate::builds::{Entrant, Race, entrant, growth};
use crate::engine::Key;
use crate::mirror::Mirror;
use crate::process::{self, Cost};
use crate::report::Row;
use crate::sandbox::Window;

const SIDE: usize = 26;

impl Race<'_> {
    /// No swap and no shuffle is possible, and each frame has to find that out.
    pub fn locked(&self) -> Result<()> {
        let gem =
            |column: usize, row: usize| ["R$", "G$", "B$", "Y$", "P$"][(column + 2 * row) % 5];
        let trace = |keys: usize| -> Result<Command> {
            let arrows = String::from_iter(
                (0..keys / 10).map(|_| format!("> input:{}\n", " left right".repeat(5))),
            );
            let state = self.sandbox.state_file(&(largest_board(gem) + &arrows))?;
            Ok(self.sandbox.runner(&state, &["step", "--trace"]))
        };
        let (baseline, [few]) = self.run([entrant(trace(500)?)])?;
        let what = "`step --trace`, 26×26 and all locked";
        Row::timed(format!("{what}: 500 arrows"), few.time, baseline.time).at_most(20.0).print();
        let many = process::run(&mut trace(10_000)?)?;
        growth(&format!("{what}: 10,000 arrows"), many, (few, "500"), baseline, 20.0);
        Ok(())
    }

    pub fn autos(&self) -> Result<()> {
        let keys = Vec::from_iter(["step"].into_iter().chain(["auto"; 300]));
        let game = self.runner(&Mirror::saga(9, 9, 300)?, &keys)?;
        let (baseline, [step]) = Race { runs: 1, ..*self }.run([game])?;
        Row::timed("`step`, 300 `auto` keys on 9×9", step.time, baseline.time)
            .at_most(70.0)
            .print();
        Ok(())
    }

    pub fn first_frames(&self) -> Result<()> {
        let mut mirror = Mirror::saga(6, 6, 5_000)?;
        let mut recording = mirror.frame();
        for _ in 0..241 {
            let swap = mirror.choose_swap()?;
            mirror.press(Key::Swap(swap));
            recording += &format!("> input: {swap}\n");
        }
        let recording = self.sandbox.state_file(&recording)?.display().to_string();
        let bombs = largest_board(|_, _| "@") + "> goal: score 99999999\n";
        let (baseline, [replay, bombs]) = self.run([
            self.first_frame("", vec!["replay", &recording]),
            self.first_frame(&bombs, vec![]),
        ])?;
        for (what, cost) in [("`replay` of 241 swaps", replay), ("play on 26×26 bombs", bombs)] {
            Row::timed(format!("{what}, to the first frame"), cost.time, baseline.time)
                .at_most(10.0)
                .print();
        }
        Ok(())
    }

    fn first_frame<'a>(&'a self, state: &'a str, arguments: Vec<&'a str>) -> Entrant<'a> {
        Box::new(move || {
            let (state, start) = (self.sandbox.state_file(state)?, Instant::now());
            let window = Window { size: (200, 55), ..Window::USUAL };
            let mut terminal = self.sandbox.launch(&state, &arguments, window);
            let time = terminal.wait_for("Score") - start;
            terminal.send("q");
            ensure!(terminal.wait_for_exit() == 0, "the game failed:\n{}", terminal.text());
            Ok(Cost { time, ..Cost::default() })
        })
    }

    /// Of the last commit, with no stage and nothing compiled, but with the crates downloaded.
    pub fn first_run(&self) -> Result<()> {
        let (baseline, []) = self.run([])?;
        let mut git = self.sandbox.command("git");
        process::run(git.args(["clone", "--quiet", env!("CARGO_MANIFEST_DIR"), "clone"]))?;
        let mut cargo = self.sandbox.in_terminal("cargo", Window::USUAL);
        cargo.arg("run");
        cargo.cwd(self.sandbox.scratch.join("clone"));
        cargo.env("XDG_CACHE_HOME", self.sandbox.scratch.join("cold cache"));
        let start = Instant::now();
        let mut terminal = Window::USUAL.show(cargo);
        let time = terminal.wait_for("Watch the compiler") - start;
        terminal.send("\r\r");
        let board = terminal.wait_for("Swap the two marked gems") - start;
        terminal.send("q");
        terminal.wait_for_exit();
        let what = "the first `cargo run` of a fresh clone";
        Row::timed(format!("{what}, to the title"), time, baseline.time)
            .target("≤ 75 s", time.as_secs_f64() <= 75.0)
            .print();
        Row::timed(format!("{what}, to the board of level 1"), board, baseline.time).print();
        Ok(())
    }
}

fn largest_board(cell: impl Fn(usize, usize) -> &'static str) -> String {
    let row = |row| Vec::from_iter((0..SIDE).map(|column| cell(column, row))).join(" ") + "\n";
    String::from_iter((0..SIDE).map(row)) + "> rules: saga\n"
}
