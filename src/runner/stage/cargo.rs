//! The one place that runs cargo.

use std::env;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::mpsc::RecvTimeoutError;
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use serde::Deserialize;

use super::errors::{BadLink, Cancelled};
use super::link::Link;
use super::process::ProcessGroup;
use super::toolchain::Toolchain;
use crate::failure::CompileError;
use crate::wait::Wait;
use crate::wire::answer::BuildNotes;
use crate::wire::order::{DIAGNOSTIC_VARIABLE, ENDLESS_RULE, NONCE_VARIABLE, ORDER_VARIABLE};

/// The file in the stage that holds the order.
pub const ORDER: &str = "order.txt";

/// What rustc puts before the message of a const panic.
const PANICKED: &str = "evaluation panicked: ";

/// How rustc's errors begin when the linker fails, or cannot be started.
const LINK_ERRORS: [&str; 3] = ["linking with `", "linker `", "could not exec the linker"];

/// The codes of what const evaluation meets in a rule: a panic, and a loop that does not end.
const RULE_ERRORS: [&str; 2] = ["E0080", "long_running_const_eval"];
/// How much of cargo's output an error quotes.
const QUOTED_LINES: usize = 30;

/// How the baked frame gets from the compiler to the runner.
#[derive(Clone, Copy)]
pub enum Route {
    Renderer,
    Diagnostic,
}

impl Route {
    pub fn of(compiler_only: bool) -> Self {
        if compiler_only { Self::Diagnostic } else { Self::Renderer }
    }
}

/// Is told, many times a second, what a build is waiting for. An error from it ends the build.
pub type Watch<'a> = &'a mut dyn FnMut(Wait) -> Result<(), Cancelled>;

/// How often, at least, a [`Watch`] is told.
pub const POLL_INTERVAL: Duration = Duration::from_millis(10);

pub struct Cargo<'a> {
    pub toolchain: &'a Toolchain,
    pub link: &'a Link,
    pub stage: &'a Path,
    pub route: Route,
    /// A build has run to its end here, so cargo has saved all that it keeps for the next.
    pub is_warm: bool,
    /// Its sources are a checkout's, and may change.
    pub is_live: bool,
}

/// What one run of cargo left.
#[derive(Default)]
struct CargoOutput {
    succeeded: bool,
    /// It runs as soon as it is linked, while cargo is still tidying up.
    rendered: Option<Result<String>>,
    panic: Option<(String, String)>,

    link_failed: bool,
    is_stuck: bool,
    /// The compiler's errors, each once, though the engine and the build script both have them.
    errors: Vec<String>,
    /// One of them came of running a rule.
    is_rule_error: bool,
    log: Vec<String>,
    progress: Vec<String>,
}

/// What is wanted of a line of cargo's JSON.
#[derive(Deserialize)]
struct JsonLine {
    executable: Option<PathBuf>,
    message: Option<Diagnostic>,
}

#[derive(Deserialize)]
struct Diagnostic {
    level: String,
    message: String,
    code: Option<ErrorCode>,
    rendered: Option<String>,
}

#[derive(Deserialize)]
struct ErrorCode {
    code: String,
}

impl Cargo<'_> {
    /// Builds, and returns the answer that the compiler baked.
    pub fn bake(&self, watch: Watch<'_>) -> Result<(String, BuildNotes)> {
        let run = self.run(watch)?;
        let notes = BuildNotes { cargo_lines: run.progress, ..BuildNotes::default() };
        match (self.route, run.rendered, run.panic) {
            (Route::Renderer, Some(answer), _) if run.succeeded => {
                return Ok((answer.map_err(|error| BadLink(format!("{error:#}")))?, notes));
            }
            (Route::Diagnostic, _, Some((answer, diagnostic))) if run.errors.is_empty() => {
                return Ok((answer, BuildNotes { diagnostic, ..notes }));
            }
            _ => ensure!(!run.succeeded, "cargo reported success but built no frame"),
        }
        let quoted = |texts: &[String]| {
            Vec::from_iter(texts.iter().flat_map(|it| it.lines()).take(QUOTED_LINES)).join("\n")
        };
        let cargo = self.toolchain.cargo.path.display();
        let failed =
            format!("cargo failed ({cargo})\n{}", quoted(&[&run.errors[..], &run.log].concat()));
        if run.link_failed {
            bail!(BadLink(failed));
        } else if run.is_rule_error || self.is_live && !run.errors.is_empty() {
            bail!(CompileError { rendered: quoted(&run.errors), is_in_a_rule: run.is_rule_error });
        }
        bail!(failed)
    }

    fn run(&self, watch: Watch<'_>) -> Result<CargoOutput> {
        let cannot = || format!("cannot run cargo ({})", self.toolchain.cargo.path.display());
        let (cargo, mut run) =
            (ProcessGroup::start(self.command()).with_context(cannot)?, CargoOutput::default());
        loop {
            match cargo.lines.recv_timeout(POLL_INTERVAL) {
                Ok(line) => {
                    run.take(&line);
                    // All that is left is for the build to fail, which takes a tenth of the frame.
                    if self.is_warm && run.panic.is_some() {
                        return Ok(run);
                    }
                }
                Err(RecvTimeoutError::Timeout) => {
                    watch(if run.is_stuck { Wait::EndlessRule } else { Wait::Compiler })?
                }
                Err(RecvTimeoutError::Disconnected) => {
                    return Ok(CargoOutput { succeeded: cargo.succeeded()?, ..run });
                }
            }
        }
    }

    /// Cargo reads configuration from its home and from every folder above the one that it runs
    /// in. It gets a home of its own and runs at the root, so none of the user's reaches the stage.
    fn command(&self) -> Command {
        let mut command = Command::new(&self.toolchain.cargo.path);
        let leaks = |name: &str| {
            (name.starts_with("CARGO_") || name.starts_with("RUSTC_")) && !name.ends_with("_LINKER")
        };
        for (name, _) in env::vars_os().filter(|(name, _)| name.to_str().is_some_and(leaks)) {
            command.env_remove(name);
        }
        match self.route {
            Route::Renderer => command.arg("build").env_remove(DIAGNOSTIC_VARIABLE),
            Route::Diagnostic => command.arg("check").env(DIAGNOSTIC_VARIABLE, "1"),
        };
        command
            .args([if self.is_live { "--profile=live" } else { "--profile=stage" }, "--offline"]);
        self.link.tell(&mut command);
        command
            .args(["--message-format=json", "--manifest-path"])
            .arg(self.stage.join("Cargo.toml"))
            .current_dir(self.stage.ancestors().last().unwrap_or(self.stage))
            .stdin(Stdio::null())
            .env(ORDER_VARIABLE, ORDER)
            .env(NONCE_VARIABLE, crate::chance::random().to_string())
            .env("RUSTC", &self.toolchain.rustc.path)
            .env("CARGO_HOME", self.stage.join("home"))
            .env("CARGO_CACHE_AUTO_CLEAN_FREQUENCY", "never")
            // Cargo would spend a tenth of the frame loading certificates that it will not use.
            .envs(cfg!(unix).then_some(("SSL_CERT_FILE", "/dev/null")));
        command
    }
}

impl CargoOutput {
    fn take(&mut self, line: &str) {
        if line.starts_with('{') {
            if let Ok(message) = serde_json::from_str(line) {
                self.take_message(message);
            }
            return;
        }
        match line.trim_start().split_once(' ') {
            Some(("Compiling" | "Checking" | "Finished", _)) => self.progress.push(line.into()),
            Some(("warning:", warning)) => self.is_stuck |= warning.ends_with(ENDLESS_RULE),
            Some(("Locking", _)) => {}
            _ => self.log.push(line.into()),
        }
    }

    fn take_message(&mut self, JsonLine { executable, message }: JsonLine) {
        if let Some(path) = executable {
            self.rendered = Some(render(&path));
        }
        let Some(error) = message.filter(|it| it.level == "error") else { return };
        match error.message.strip_prefix(PANICKED) {
            Some(answer) if answer.starts_with('@') => {
                self.panic = Some((answer.into(), error.rendered.unwrap_or_default()));
            }
            _ => {
                self.is_rule_error |= error.code.is_some_and(|it| RULE_ERRORS.contains(&&*it.code));
                self.link_failed |= LINK_ERRORS.iter().any(|it| error.message.starts_with(it));
                let rendered = without_first_calls(&error.rendered.unwrap_or(error.message));
                if !self.errors.contains(&rendered) {
                    self.errors.push(rendered);
                }
            }
        }
    }
}

fn render(renderer: &Path) -> Result<String> {
    let output = Command::new(renderer).arg("--answer").stdin(Stdio::null()).output();
    let output =
        output.with_context(|| format!("cannot run the renderer ({})", renderer.display()))?;
    ensure!(output.status.success(), "the renderer failed ({})", output.status);
    let text = String::from_utf8(output.stdout).ok().filter(|it| !it.is_empty());
    text.context("the renderer printed no text")
}

/// An error of const evaluation lists every call that led to it. The last ones are in the rule.
fn without_first_calls(error: &str) -> String {
    const CALL: &str = "note: inside `";
    let mut parts = Vec::from_iter(error.split(CALL));
    parts.drain(1..parts.len().saturating_sub(2).max(1));
    parts.join(CALL)
}
