//! Finds the user's cargo and rustc, behind rustup's proxies where there are any.

use std::env::{self, consts::EXE_SUFFIX};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{fs, thread};

use anyhow::{Context, Result, ensure};

use super::spinner::Spinner;
use crate::wait::Wait;

const ADVICE: &str = "the compiler plays this game, so it needs Rust: see https://rustup.rs";

pub struct Toolchain {
    pub cargo: PathBuf,
    pub rustc: PathBuf,
}

impl Toolchain {
    pub fn find(cache: &Path) -> Result<Self> {
        let cargo = behind_rustup(find("cargo", None)?, cache)?;
        let rustc = find("rustc", which::which(cargo.with_file_name("rustc")).ok())?;
        Ok(Self { cargo, rustc: behind_rustup(rustc, cache)? })
    }

    /// Asking costs a tenth of a frame, so this is for after a build has failed.
    pub fn check_version(&self) -> Result<()> {
        const NEEDED: &str = env!("CARGO_PKG_RUST_VERSION");
        let numbers = |text: &str| {
            text.split('.').take(2).map(|it| it.parse().ok()).collect::<Option<Vec<u32>>>()
        };
        for tool in [&self.rustc, &self.cargo] {
            let said =
                Command::new(tool).arg("-V").stdin(Stdio::null()).output().map(|it| it.stdout);
            let said = String::from_utf8_lossy(said.as_deref().unwrap_or_default());
            let found = said.split(' ').nth(1).unwrap_or_default();
            ensure!(
                numbers(found).is_none() || numbers(found) >= numbers(NEEDED),
                "this game needs Rust {NEEDED} or later, but {} is {found}: `rustup update` gets a newer one",
                tool.display()
            );
        }
        Ok(())
    }

    /// Changes when the compiler does, without the cost of asking it for its version.
    pub fn stamp(&self) -> String {
        stamp(&self.rustc)
    }
}

fn stamp(path: &Path) -> String {
    let facts = fs::metadata(path).ok().map(|found| (found.len(), found.modified().ok()));
    format!("{} {facts:?}", path.display())
}

/// The program that the tool's environment variable names, else `beside`, else one on the PATH.
fn find(tool: &str, beside: Option<PathBuf>) -> Result<PathBuf> {
    let variable = tool.to_uppercase();
    let found = match env::var_os(&variable).filter(|name| !name.is_empty()) {
        Some(name) => which::which(&name)
            .ok()
            .with_context(|| format!("cannot find {tool}: ${variable} is {}", name.display())),
        None => beside
            .or_else(|| which::which(tool).ok())
            .with_context(|| format!("cannot find {tool} on PATH; {ADVICE}")),
    };
    Ok(std::path::absolute(found?)?)
}

/// A proxy would add a tenth to every frame, and asking rustup costs as much, so the answer is
/// remembered for as long as all that rustup goes by stays the same.
fn behind_rustup(tool: PathBuf, cache: &Path) -> Result<PathBuf> {
    let rustup = tool.with_file_name(format!("rustup{EXE_SUFFIX}"));
    if !same_file::is_same_file(&tool, &rustup).unwrap_or(false) {
        return Ok(tool);
    }
    let name = tool.file_stem().unwrap_or_default();
    let home = env::var_os("RUSTUP_HOME")
        .map(PathBuf::from)
        .or_else(|| Some(env::home_dir()?.join(".rustup")));
    let settings = stamp(&home.unwrap_or_default().join("settings.toml"));
    let here = env::current_dir().unwrap_or_default();
    let pins = here
        .ancestors()
        .flat_map(|it| ["rust-toolchain", "rust-toolchain.toml"].map(|name| it.join(name)));
    let (pin, chosen) = (
        pins.into_iter().find(|it| it.exists()).map(|it| stamp(&it)),
        env::var_os("RUSTUP_TOOLCHAIN"),
    );
    let question = format!("{tool:?} {chosen:?} {here:?} {pin:?} {settings}\n");
    let memo = cache.join(name).with_extension("path");
    let remembered = fs::read_to_string(&memo).unwrap_or_default();
    if let Some(path) = remembered.strip_prefix(&question).and_then(|path| which::which(path).ok())
    {
        return Ok(path);
    }

    let mut which = Command::new(&rustup);
    which.arg("which").arg(name).stdin(Stdio::null());
    // It may install a toolchain first.
    let (asking, mut spinner) = (thread::spawn(move || which.output()), Spinner::new());
    while !asking.is_finished() {
        spinner.turn(Wait::Rustup);
        thread::sleep(Duration::from_millis(1));
    }
    let output = asking.join().expect("running a program does not panic");
    let output = output.with_context(|| format!("cannot run {}", rustup.display()))?;
    let complaint = String::from_utf8_lossy(&output.stderr);
    ensure!(output.status.success(), "rustup has no {}: {}", name.display(), complaint.trim());
    let path = String::from_utf8_lossy(&output.stdout).trim_end().to_owned();
    // Only time is lost if this fails.
    let _ = fs::write(memo, question + &path);
    Ok(path.into())
}
