//! The benchmark's own binary as a stand-in for cargo and for rustc's wrapper. It passes each
//! call on and logs what it took, so the runner is timed from inside without being changed.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode, ExitStatus, Stdio};
use std::time::{Duration, Instant};
use std::{env, io};

use anyhow::{Context, Result};
use serde_json::Value;

use crate::process;
use crate::sandbox::Sandbox;

const LOG_VARIABLE: &str = "META_CRUSH_BENCH_LOG";
const CARGO_VARIABLE: &str = "META_CRUSH_BENCH_CARGO";

/// Lines of a name and its seconds: `cargo`, `script`, `rustc`, and each of rustc's passes.
pub struct Log(PathBuf);

impl Log {
    /// Makes a runner's command go through the stand-in. The stage stays the same, as rustc does.
    pub fn attach(sandbox: &Sandbox, runner: &mut Command) -> Result<Self> {
        let path = sandbox.scratch.join("times");
        runner.env("CARGO", env::current_exe()?).env("RUSTC", sandbox.tool("rustc"));
        runner.env(CARGO_VARIABLE, sandbox.tool("cargo")).env(LOG_VARIABLE, &path);
        Ok(Self(path))
    }

    pub fn clear(&self) -> io::Result<()> {
        fs::write(&self.0, "")
    }

    pub fn time_of(&self, name: &str) -> Result<Duration> {
        let log = fs::read_to_string(&self.0)?;
        let seconds = log.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix(' '));
        let seconds = seconds.with_context(|| format!("nothing timed `{name}`"))?;
        Ok(Duration::from_secs_f64(seconds.parse()?))
    }

    fn add(&self, name: &str, seconds: f64) -> io::Result<()> {
        File::options()
            .append(true)
            .open(&self.0)?
            .write_all(format!("{name} {seconds}\n").as_bytes())
    }
}

/// Plays its part and returns the exit status, if this process was started as a stand-in.
pub fn stand_in() -> Result<Option<ExitCode>> {
    let Some(log) = env::var_os(LOG_VARIABLE).map(|path| Log(path.into())) else {
        return Ok(None);
    };
    let arguments = Vec::from_iter(env::args_os().skip(1));
    let status = match env::var_os(CARGO_VARIABLE) {
        Some(cargo) => as_cargo(&log, &cargo, &arguments)?,
        None => as_wrapper(&log, &arguments)?,
    };
    Ok(Some(if status.success() { ExitCode::SUCCESS } else { ExitCode::FAILURE }))
}

fn as_cargo(log: &Log, cargo: &OsString, arguments: &[OsString]) -> Result<ExitStatus> {
    let mut command = Command::new(cargo);
    command.args(arguments).env_remove("CARGO").env_remove(CARGO_VARIABLE);
    command.env("RUSTC_WRAPPER", env::current_exe()?);
    let start = Instant::now();
    let (mut cargo, mut script) = (command.stdout(Stdio::piped()).spawn()?, None);
    for line in BufReader::new(cargo.stdout.take().context("no pipe")?).lines() {
        let line = line?;
        println!("{line}");
        if line.contains("custom-build") {
            script =
                serde_json::from_str::<Value>(&line)?["filenames"][0].as_str().map(Command::new);
        }
    }
    let status = cargo.wait()?;
    log.add("cargo", start.elapsed().as_secs_f64())?;

    // Cargo has no hook around a build script, so it is run once more, on the same input.
    let mut script = script.context("cargo named no build script")?;
    let manifest = arguments.iter().find(|it| Path::new(it).ends_with("Cargo.toml"));
    script.current_dir(manifest.and_then(|it| Path::new(it).parent()).context("no manifest")?);
    script.env("OUT_DIR", log.0.parent().context("the log has no folder")?);
    log.add("script", process::run(&mut script)?.time.as_secs_f64())?;
    Ok(status)
}

fn as_wrapper(log: &Log, arguments: &[OsString]) -> Result<ExitStatus> {
    let (rustc, arguments) = arguments.split_first().context("no rustc to wrap")?;
    let mut command = Command::new(rustc);
    command.args(arguments);
    if !arguments.iter().any(|argument| argument == "meta_crush_renderer") {
        return Ok(command.status()?);
    }
    command.args(["-Ztime-passes", "-Ztime-passes-format=json"]).env("RUSTC_BOOTSTRAP", "1");
    let start = Instant::now();
    let output = command.stdout(Stdio::inherit()).output()?;
    log.add("rustc", start.elapsed().as_secs_f64())?;
    for line in String::from_utf8_lossy(&output.stderr).lines() {
        let Some(json) = line.strip_prefix("time: ") else {
            eprintln!("{line}");
            continue;
        };
        let pass: Value = serde_json::from_str(json)?;
        let (name, seconds) =
            pass["pass"].as_str().zip(pass["time"].as_f64()).context("no pass")?;
        log.add(name, seconds)?;
    }
    Ok(output.status)
}
