//! A folder with a state file, a data folder and a stage of its own.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};
use std::time::{Duration, Instant};

use portable_pty::CommandBuilder;
use tempfile::TempDir;

use crate::stages;
use crate::terminal::{self, PATIENCE, Terminal};

pub const RUNNER: &str = env!("CARGO_BIN_EXE_meta-crush");
pub const PACKAGE: &str = env!("CARGO_MANIFEST_DIR");
pub const OPENING: &str = include_str!("../../state/opening.txt");

/// `b2-b1` is its legal swap, and leaves a board that has another.
pub const SMALL: &str = "R G R Y\nB (R) G B\nY B Y Y\nG Y B G\n> seed: 7\n";

pub fn frame(state: &str, keys: &str) -> String {
    meta_crush_saga::play(state, keys).unwrap().to_string()
}

/// A folder that outlives the tests, for what is slow to build.
pub fn kept(name: &str) -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).join(name)
}

pub struct Sandbox {
    folder: TempDir,
    variables: Vec<(String, PathBuf)>,
}

impl Sandbox {
    pub fn new(state: impl AsRef<[u8]>) -> Self {
        let sandbox = Self::without_stage(state);
        stages::copy_to(&sandbox.cache());
        sandbox
    }

    pub fn without_stage(state: impl AsRef<[u8]>) -> Self {
        let folder = tempfile::Builder::new().prefix("méta crush ").tempdir().unwrap();
        let mut sandbox = Self { folder, variables: Vec::new() };
        sandbox.write("state.txt", state);
        sandbox.set("XDG_CACHE_HOME", sandbox.cache());
        sandbox.set("XDG_DATA_HOME", sandbox.path("data"));
        sandbox.set("XDG_CONFIG_HOME", sandbox.path("config"));
        // The emulator does not say whether it is dark, and most tests press keys as scripts do.
        sandbox.configure("theme = 'dark'\nswap = 'three-keys'\nidle-hint = false\n");
        // Or a game with no `--state` would take the checkout's.
        sandbox.set("CARGO_MANIFEST_DIR", sandbox.path(""));
        sandbox.set("COLORTERM", "");
        sandbox.set("COLORFGBG", "");
        sandbox.set("WT_SESSION", "");
        sandbox.set("LC_ALL", "C.UTF-8");
        sandbox.set("TERM", "xterm-256color");
        sandbox.set("NO_COLOR", "");
        sandbox
    }

    pub fn set(&mut self, name: &str, value: impl Into<PathBuf>) {
        self.variables.push((name.into(), value.into()));
    }

    pub fn configure(&self, config: &str) {
        self.write("config/meta-crush/config.toml", config);
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn cache(&self) -> PathBuf {
        self.path("cache é")
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), bytes).unwrap();
    }

    /// Replaces the state file in one step, so that a running game never finds it half written.
    pub fn save(&self, text: &str) {
        self.write("saved.txt", text);
        fs::rename(self.path("saved.txt"), self.path("state.txt")).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap_or_default()
    }

    pub fn state(&self) -> String {
        self.read("state.txt")
    }

    pub fn wait_for_state(&self, wanted: &str) {
        eventually(wanted, || self.state() == wanted);
    }

    /// A shell writes it. A file that is open here is open in every child that another test forks
    /// meanwhile, and cannot be run until they have closed it.
    pub fn script(&self, name: &str, script: &str) -> PathBuf {
        let write =
            r#"mkdir -p "${0%/*}" && printf '#!/bin/sh\n%s\n' "$1" > "$0" && chmod +x "$0""#;
        Ran::of(Command::new("sh").args(["-c", write]).arg(self.path(name)).arg(script)).succeeds();
        self.path(name)
    }

    /// The frame that the state file's keys lead to. A game that is quit on a busy machine may
    /// leave its last keys unplayed.
    pub fn game(&self) -> String {
        frame(&self.state(), "show")
    }

    /// Puts a shell script in cargo's place. `$REAL` is the real one.
    pub fn wrap_cargo(&mut self, script: &str) {
        self.set("CARGO", self.script("bin/cargo", script));
        self.set("REAL", env!("CARGO"));
        self.set("SANDBOX", self.path(""));
    }

    pub fn command(&self, program: impl AsRef<Path>) -> Command {
        let mut command = Command::new(program.as_ref());
        command.current_dir(self.folder.path()).envs(self.variables.iter().cloned());
        command
    }

    /// The real cargo. What it builds is kept, for the next test that needs it.
    pub fn cargo(&self, folder: &Path, arguments: &[&str]) -> Ran {
        let mut cargo = self.command(env!("CARGO"));
        Ran::of(cargo.args(arguments).current_dir(folder).env("CARGO_TARGET_DIR", kept("outside")))
    }

    /// Makes the sandbox a package that depends on the one in the folder `package`.
    pub fn depend_on(&self, package: impl AsRef<Path>) {
        let path = package.as_ref();
        let library = format!("meta-crush-saga = {{ path = {path:?}, default-features = false }}");
        let package = "[package]\nname = \"outside\"\nedition = \"2021\"";
        self.write("Cargo.toml", format!("{package}\n[dependencies]\n{library}"));
    }

    pub fn run(&self, arguments: &str) -> Ran {
        Ran::of(
            self.command(RUNNER).args(["--state", "state.txt"]).args(arguments.split_whitespace()),
        )
    }

    pub fn spawn(&self, line: &[&str], size: (u16, u16)) -> Terminal {
        Terminal::spawn(self.in_terminal(line), size)
    }

    pub fn in_terminal(&self, line: &[&str]) -> CommandBuilder {
        let mut command = CommandBuilder::new(line[0]);
        command.args(&line[1..]);
        command.cwd(self.folder.path());
        for (name, value) in &self.variables {
            command.env(name, value);
        }
        command
    }

    pub fn launch(&self, arguments: &str, size: (u16, u16)) -> Terminal {
        let line = [RUNNER, "--state", "state.txt"].into_iter().chain(arguments.split_whitespace());
        self.spawn(&line.collect::<Vec<_>>(), size)
    }

    /// The painted game at 80×24, once it is on screen.
    pub fn play(&self, arguments: &str) -> Terminal {
        let mut terminal = self.launch(arguments, (80, 24));
        terminal.pass_card("Moves ");
        terminal
    }

    /// The game with `--plain`, once it is on screen.
    pub fn play_plain(&self, arguments: &str) -> Terminal {
        let terminal = self.launch(&format!("--plain {arguments}"), (100, 50));
        terminal.wait_for("> moves: ");
        terminal
    }
}

pub struct Ran {
    pub status: i32,
    pub out: String,
    pub error: String,
}

impl Ran {
    pub fn of(command: &mut Command) -> Self {
        let Output { status, stdout, stderr } = command.output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Self { status: status.code().unwrap_or(-1), out: text(stdout), error: text(stderr) }
    }

    #[track_caller]
    pub fn succeeds(self) -> String {
        assert_eq!(self.status, 0, "{}{}", self.out, self.error);
        self.out
    }

    #[track_caller]
    pub fn fails(self, status: i32, saying: &str) {
        assert_eq!((self.status, self.out.as_str()), (status, ""), "{}", self.error);
        assert!(self.error.contains(saying), "no `{saying}` in:\n{}", self.error);
    }
}

impl Terminal {
    /// Under `--plain`.
    pub fn wait_for_frame(&self, frame: &str) {
        self.wait_until(frame, |screen| {
            let text = terminal::text(screen);
            text.strip_prefix(frame).is_some_and(|rest| !rest.starts_with('>'))
        });
    }

    pub fn quit(mut self) {
        self.send("q");
        assert_eq!(self.wait_for_exit(), 0);
    }

    pub fn signal(&self, name: &str) {
        let kill = format!("kill -s {name} {}", self.process_id());
        Ran::of(Command::new("sh").args(["-c", &kill])).succeeds();
    }
}

#[track_caller]
pub fn eventually(what: &str, mut holds: impl FnMut() -> bool) {
    let start = Instant::now();
    while !holds() {
        assert!(start.elapsed() < PATIENCE, "waited in vain for {what}");
        std::thread::sleep(Duration::from_millis(10));
    }
}

/// Copies the package's sources, but not its tracked state file, to `to`.
pub fn copy_package(to: &Path) {
    fs::create_dir_all(to.join("state")).unwrap();
    let top =
        "Cargo.toml Cargo.lock README.md LICENSE build.rs .cargo src scripts examples tests tools";
    let copy = |names: &str, to: &Path| {
        Ran::of(Command::new("cp").arg("-Rp").args(names.split(' ')).arg(to).current_dir(PACKAGE))
            .succeeds()
    };
    copy(top, to);
    copy("state/levels state/opening.txt", &to.join("state"));
    fs::write(to.join("state/current_state.txt"), OPENING).unwrap();
}
