//! Asks what stands in for cargo and rustc, such as rustup's proxies or asdf's shims, where the
//! real ones are.

use std::env::consts::EXE_SUFFIX;
use std::env::{self};
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};
use std::time::Duration;
use std::{fs, io, thread};

use anyhow::{Context, Result, ensure};

use super::spinner::Spinner;
use crate::wait::Wait;

pub struct Rustup(PathBuf);

impl Rustup {
    pub const VARIABLE: &str = "RUSTUP_TOOLCHAIN";

    /// `None` if the tool is no proxy.
    pub fn behind(tool: &Path) -> Option<Self> {
        let rustup = tool.with_file_name(format!("rustup{EXE_SUFFIX}"));
        same_file::is_same_file(tool, &rustup).unwrap_or(false).then_some(Self(rustup))
    }

    pub fn toolchain_file() -> Option<PathBuf> {
        nearest(&["rust-toolchain", "rust-toolchain.toml"])
    }

    /// A proxy would add a tenth to every frame, and asking rustup costs as much, so the answer is
    /// remembered for as long as all that rustup goes by stays the same.
    pub fn which(&self, proxy: &Path, cache: &Path) -> Result<PathBuf> {
        let name = proxy.file_stem().unwrap_or_default();
        let (question, memo) = (question(proxy), cache.join(name).with_extension("path"));
        let remembered = fs::read_to_string(&memo).unwrap_or_default();
        if let Some(path) = remembered.strip_prefix(&question).and_then(|it| which::which(it).ok())
        {
            return Ok(path);
        }

        let output = ask(Command::new(&self.0).arg("which").arg(name), Wait::Rustup);
        let output = output.with_context(|| format!("cannot run {}", self.0.display()))?;
        let complaint = String::from_utf8_lossy(&output.stderr);
        ensure!(output.status.success(), "rustup has no {}: {}", name.display(), complaint.trim());
        let path = String::from_utf8_lossy(&output.stdout).trim_end().to_owned();
        // Only time is lost if this fails.
        _ = fs::write(memo, question + &path);
        Ok(path.into())
    }
}

/// The toolchain that `rustc` stands for in this folder, if it stands for another or for none at
/// the root. Any other wrapper may do work of its own, so it is left in place.
pub fn sysroot_chosen_here(rustc: &Path, cache: &Path) -> Option<PathBuf> {
    let is_real = fs::canonicalize(rustc).ok()?.with_file_name("../lib/rustlib").is_dir();
    if is_real {
        return None;
    }
    let (question, memo) = (question(rustc), cache.join("rustc.same-everywhere"));
    if fs::read_to_string(&memo).is_ok_and(|it| it == question) {
        return None;
    }
    let sysroot_in = |folder: &Path| {
        let mut rustc = Command::new(rustc);
        let output =
            ask(rustc.args(["--print", "sysroot"]).current_dir(folder), Wait::Compiler).ok();
        let said = String::from_utf8(output.filter(|it| it.status.success())?.stdout).ok()?;
        Some(PathBuf::from(said.trim_end()))
    };
    let here = sysroot_in(Path::new("."))?;
    if sysroot_in(cache.ancestors().last()?).as_ref() == Some(&here) {
        _ = fs::write(memo, question);
        return None;
    }
    Some(here)
}

/// Changes when the file does.
pub fn stamp(path: &Path) -> String {
    let facts = fs::metadata(path).ok().map(|found| (found.len(), found.modified().ok()));
    format!("{} {facts:?}", path.display())
}

/// A line that holds all that the choice of a toolchain is known to depend on.
fn question(tool: &Path) -> String {
    let home = env::var_os("RUSTUP_HOME")
        .map(PathBuf::from)
        .or_else(|| Some(env::home_dir()?.join(".rustup")));
    let files = [
        Some(tool.into()),
        home.map(|it| it.join("settings.toml")),
        Rustup::toolchain_file(),
        nearest(&[".tool-versions", "mise.toml", ".mise.toml"]),
    ];
    let stamps = files.map(|file| file.as_deref().map(stamp));
    format!("{stamps:?} {:?} {:?}\n", env::var_os(Rustup::VARIABLE), env::current_dir().ok())
}

/// The first file with one of these names in this folder or one above it.
fn nearest(names: &[&str]) -> Option<PathBuf> {
    let here = env::current_dir().ok()?;
    here.ancestors().flat_map(|it| names.iter().map(|name| it.join(name))).find(|it| it.exists())
}

/// The program may install a toolchain before it answers, so a spinner shows meanwhile.
fn ask(command: &mut Command, wait: Wait) -> io::Result<Output> {
    thread::scope(|scope| {
        let (asking, mut spinner) =
            (scope.spawn(|| command.stdin(Stdio::null()).output()), Spinner::new());
        while !asking.is_finished() {
            spinner.turn(wait);
            thread::sleep(Duration::from_millis(1));
        }
        asking.join().expect("running a program does not panic")
    })
}
