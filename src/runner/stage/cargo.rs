//! The one place that runs cargo.

use std::io::{self, BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs};

use anyhow::{Context, Result, bail};
use serde_json::Value;

use super::toolchain::Toolchain;
use crate::wire::order::{DIAGNOSTIC_VARIABLE, NONCE_VARIABLE, ORDER_VARIABLE};

/// The file in the stage that holds the order.
pub const ORDER: &str = "order.txt";

/// What rustc puts before the message of a const panic.
const PANICKED: &str = "evaluation panicked: ";

/// How much of cargo's output an error quotes.
const QUOTED_LINES: usize = 30;

/// How the baked frame gets from the compiler to the runner.
#[derive(Clone, Copy)]
pub enum Route {
    Renderer,
    Diagnostic,
}

/// News from a build under way.
pub enum Notice {
    /// Another cargo, or another game, holds a lock that the build needs.
    Blocked,
    Working(String),
}

pub struct Cargo<'a> {
    pub toolchain: &'a Toolchain,
    pub stage: &'a Path,
    pub route: Route,
}

/// What one run of cargo left.
#[derive(Default)]
struct Run {
    succeeded: bool,
    /// It runs as soon as it is linked, while cargo is still tidying up.
    rendered: Option<Result<String>>,
    panic: Option<String>,
    real_error: bool,
    log: Vec<String>,
}

impl Cargo<'_> {
    /// Builds, and returns the records that the compiler baked.
    pub fn bake(&self, notify: &dyn Fn(Notice)) -> Result<String> {
        match (self.route, self.run(notify)?) {
            (Route::Renderer, Run { succeeded: true, rendered: Some(records), .. }) => records,
            (Route::Diagnostic, Run { panic: Some(records), real_error: false, .. }) => Ok(records),
            (_, Run { succeeded: true, .. }) => bail!("cargo reported success but built no frame"),
            (_, Run { log, .. }) => {
                let quoted: Vec<&str> =
                    log.iter().flat_map(|it| it.lines()).take(QUOTED_LINES).collect();
                bail!("cargo failed ({})\n{}", self.toolchain.cargo.display(), quoted.join("\n"))
            }
        }
    }

    fn run(&self, notify: &dyn Fn(Notice)) -> Result<Run> {
        let (output, writer) = io::pipe()?;
        let child = {
            let mut command = self.command();
            command.stdout(writer.try_clone()?).stderr(writer).spawn()
        };
        let mut child = child
            .with_context(|| format!("cannot run cargo ({})", self.toolchain.cargo.display()))?;
        let mut run = Run::default();
        for line in BufReader::new(output).split(b'\n') {
            run.take(&String::from_utf8_lossy(&line?), notify);
        }
        run.succeeded = child.wait()?.success();
        Ok(run)
    }

    /// Everything that a user's configuration could change about the build is said here.
    fn command(&self) -> Command {
        let mut command = Command::new(&self.toolchain.cargo);
        let target = self.stage.join("target");
        match self.route {
            Route::Renderer => command.arg("build").env_remove(DIAGNOSTIC_VARIABLE),
            Route::Diagnostic => command.arg("check").env(DIAGNOSTIC_VARIABLE, "1"),
        };
        command
            .args([
                "--profile=stage",
                "--target=host-tuple",
                "--message-format=json",
                "--color=never",
            ])
            .args(["--offline", "--target-dir"])
            .arg(&target)
            // The renderer does without `std` only where that has been tried.
            .args(cfg!(all(target_os = "linux", target_env = "gnu")).then_some("--features=bare"))
            .current_dir(self.stage)
            .stdin(Stdio::null())
            .env(ORDER_VARIABLE, ORDER)
            .env(NONCE_VARIABLE, crate::chance::random().to_string())
            .env("RUSTC", &self.toolchain.rustc)
            // Cargo would spend a tenth of the frame loading certificates that it will not use.
            .envs(cfg!(unix).then_some(("SSL_CERT_FILE", "/dev/null")))
            .env("CARGO_BUILD_BUILD_DIR", "target")
            .env("CARGO_ENCODED_RUSTFLAGS", "")
            .env("CARGO_CACHE_AUTO_CLEAN_FREQUENCY", "never")
            .env("CARGO_INCREMENTAL", "0")
            .env("CARGO_TERM_QUIET", "false")
            .env("CARGO_TERM_VERBOSE", "false")
            .env("CARGO_TERM_PROGRESS_WHEN", "never");
        let stand_in = self.may_have_wrapper().then(|| self.no_wrapper());
        for variable in ["RUSTC_WRAPPER", "RUSTC_WORKSPACE_WRAPPER"] {
            command.env_remove(format!("CARGO_BUILD_{variable}"));
            match stand_in {
                Some(stand_in) => command.env(variable, stand_in),
                None => command.env_remove(variable),
            };
        }
        command
    }

    /// Whether a configuration file that cargo will read could name a wrapper for rustc.
    fn may_have_wrapper(&self) -> bool {
        let home = env::var_os("CARGO_HOME")
            .map(PathBuf::from)
            .or_else(|| Some(env::home_dir()?.join(".cargo")));
        let stage = fs::canonicalize(self.stage).unwrap_or_default();
        let folders = stage.ancestors().map(|folder| folder.join(".cargo")).chain(home);
        let files = folders.flat_map(|folder| [folder.join("config.toml"), folder.join("config")]);
        let mut texts = files.filter_map(|file| fs::read_to_string(file).ok());
        texts.any(|text| text.contains("wrapper") || text.contains("include"))
    }

    /// A wrapper that does nothing. An empty one would do too, but then cargo asks rustc about
    /// itself again in every build, which costs half a frame.
    fn no_wrapper(&self) -> &'static str {
        const ENV: &str = "/usr/bin/env";
        let reads_as_assignment = self.toolchain.rustc.to_string_lossy().contains('=');
        if Path::new(ENV).exists() && !reads_as_assignment { ENV } else { "" }
    }
}

impl Run {
    fn take(&mut self, line: &str, notify: &dyn Fn(Notice)) {
        if line.starts_with('{') {
            if let Ok(message) = serde_json::from_str(line) {
                self.take_message(&message);
            }
            return;
        }
        match line.trim_start().split_once(' ') {
            Some(("Blocking", _)) => notify(Notice::Blocked),
            Some(("Compiling" | "Checking", _)) => notify(Notice::Working(line.trim().into())),
            Some(("Locking" | "Finished" | "warning:", _)) => {}
            _ => self.log.push(line.into()),
        }
    }

    fn take_message(&mut self, json: &Value) {
        if let Some(path) = json["executable"].as_str() {
            self.rendered = Some(render(Path::new(path)));
        }
        let diagnostic = &json["message"];
        if diagnostic["level"] != "error" {
            return;
        }
        match diagnostic["message"].as_str().and_then(|text| text.strip_prefix(PANICKED)) {
            Some(records) if records.starts_with('@') => self.panic = Some(records.into()),
            _ => {
                self.real_error = true;
                self.log.extend(diagnostic["rendered"].as_str().map(String::from));
            }
        }
    }
}

fn render(renderer: &Path) -> Result<String> {
    let output = Command::new(renderer).arg("--records").stdin(Stdio::null()).output();
    let output =
        output.with_context(|| format!("cannot run the renderer ({})", renderer.display()))?;
    anyhow::ensure!(output.status.success(), "the renderer failed ({})", output.status);
    String::from_utf8(output.stdout).context("the renderer printed no text")
}
