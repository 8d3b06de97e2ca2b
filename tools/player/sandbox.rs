//! Starts the runner as a user's shell would, but with all its files under `target/`.

use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use portable_pty::CommandBuilder;

use crate::terminal::Terminal;

/// The terminal that a game is played in.
#[derive(Clone, Copy)]
pub struct Window {
    pub size: (u16, u16),
    /// If not, it has 256 colours.
    pub true_colour: bool,
}

impl Window {
    pub const USUAL: Self = Self { size: (80, 24), true_colour: true };

    pub fn show(self, command: CommandBuilder) -> Terminal {
        Terminal::spawn(command, self.size)
    }
}

/// With no theme the game would ask for the terminal's colours, and ours never answers.
const CONFIG: &str = "theme = \"dark\"\nswap = \"two-keys\"\n";

/// All else is left out. `cargo run` adds `LD_LIBRARY_PATH`, for one, which slows every process.
const INHERITED: &[&str] =
    &["PATH", "HOME", "TMPDIR", "CARGO_HOME", "RUSTUP_HOME", "RUSTUP_TOOLCHAIN"];

pub struct Sandbox {
    runner: PathBuf,
    /// Kept from run to run, so that the stage is warm.
    pub cache: PathBuf,
    /// Emptied for each run.
    pub scratch: PathBuf,
    sysroot: PathBuf,
}

impl Sandbox {
    /// Makes `target/NAME`, and sets the stage in it.
    pub fn open(name: &str) -> Result<Self> {
        let this = env::current_exe()?;
        let profile = this.ancestors().nth(2).context("not run from target/debug/examples")?;
        let folder = profile.with_file_name(name);
        let sysroot = Command::new("rustc").arg("--print=sysroot").output().context("no rustc")?;
        let sandbox = Self {
            runner: profile.join("meta-crush"),
            cache: folder.join("cache"),
            scratch: folder.join("scratch"),
            sysroot: String::from_utf8(sysroot.stdout)?.trim_end().into(),
        };
        if sandbox.scratch.exists() {
            fs::remove_dir_all(&sandbox.scratch)?;
        }
        let config = sandbox.scratch.join("config/meta-crush");
        fs::create_dir_all(&config)?;
        fs::write(config.join("config.toml"), CONFIG)?;
        let mut first = sandbox.runner(&sandbox.state_file("")?, &["new", "--opening"]);
        let status = first.stdout(Stdio::null()).status().context("cannot start the runner")?;
        ensure!(status.success(), "the runner cannot set the stage");
        Ok(sandbox)
    }

    /// A program of the toolchain itself, and not rustup's proxy for it.
    pub fn tool(&self, name: &str) -> PathBuf {
        self.sysroot.join("bin").join(name)
    }

    /// A state file in a folder of its own, so that it has no history.
    pub fn state_file(&self, text: &str) -> Result<PathBuf> {
        let path = tempfile::tempdir_in(&self.scratch)?.keep().join("game.txt");
        if !text.is_empty() {
            fs::write(&path, text)?;
        }
        Ok(path)
    }

    pub fn command(&self, program: impl AsRef<OsStr>) -> Command {
        let mut command = Command::new(program);
        command.env_clear().envs(self.environment()).current_dir(&self.scratch);
        command
    }

    pub fn runner(&self, state: &Path, arguments: &[&str]) -> Command {
        let mut command = self.command(&self.runner);
        command.arg("--state").arg(state).args(arguments);
        command
    }

    /// The game on `state`, in a terminal with colour and UTF-8.
    pub fn launch(&self, state: &Path, arguments: &[&str], window: Window) -> Terminal {
        let mut command = self.in_terminal(&self.runner, window);
        command.args([OsStr::new("--state"), state.as_os_str()]);
        command.args(arguments);
        window.show(command)
    }

    pub fn in_terminal(&self, program: impl AsRef<OsStr>, window: Window) -> CommandBuilder {
        let mut command = CommandBuilder::new(program);
        command.cwd(&self.scratch);
        command.env_clear();
        for (name, value) in self.environment() {
            command.env(name, value);
        }
        if window.true_colour {
            command.env("COLORTERM", "truecolor");
        }
        command
    }

    fn environment(&self) -> impl Iterator<Item = (&'static str, OsString)> {
        let inherited = INHERITED.iter().filter_map(|&name| Some((name, env::var_os(name)?)));
        inherited.chain([
            ("XDG_CACHE_HOME", self.cache.clone().into()),
            ("XDG_DATA_HOME", self.scratch.join("data").into()),
            ("XDG_CONFIG_HOME", self.scratch.join("config").into()),
            ("TERM", "xterm-256color".into()),
            ("LANG", "C.UTF-8".into()),
        ])
    }
}
