//! From saving a rule to the first frame under it.

use std::fs;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};

use crate::builds::Race;
use crate::mirror::Mirror;
use crate::process::{self, Cost};
use crate::report::Row;
use crate::sandbox::Window;

const FILE: &str = "src/engine/rules/shape.rs";
const RULE: &str = "(5.., _) => (200,";
/// The game says this once it shows a frame of the new rules, until the next key.
const SIGN: &str = "Playing the edited rules";

impl Race<'_> {
    /// Each round makes another edit in the body of a function. The first is not counted.
    pub fn live_rules(&self) -> Result<()> {
        let mut git = self.sandbox.command("git");
        process::run(git.args(["clone", "--quiet", env!("CARGO_MANIFEST_DIR"), "edited"]))?;
        let file = self.sandbox.scratch.join("edited").join(FILE);
        let (source, mut points) = (fs::read_to_string(&file)?, 200);
        ensure!(source.contains(RULE), "{FILE} has no `{RULE}`");
        let state = self.sandbox.state_file(&Mirror::saga(9, 9, 999)?.frame())?;
        let mut game = self.sandbox.launch(&state, &["--source", "edited"], Window::USUAL);
        game.wait_for("Moves");
        let edit = || {
            game.send("pp");
            game.wait_until("the last sign to go", |screen| !screen.contents().contains(SIGN));
            points += 1;
            let start = Instant::now();
            fs::write(&file, source.replace(RULE, &RULE.replace("200", &points.to_string())))?;
            let time = game.wait_for(SIGN) - start;
            // For the builds that bake ahead to end, before the baseline runs.
            std::thread::sleep(Duration::from_secs(2));
            Ok(Cost { time, ..Cost::default() })
        };
        let (baseline, [edit]) = self.run([Box::new(edit)])?;
        Row::timed("from saving a rule to the first frame under it", edit.time, baseline.time)
            .at_most(45.0)
            .print();
        Ok(())
    }
}
