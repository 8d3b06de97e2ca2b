//! The commands that print something and end.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use clap::CommandFactory;

use crate::cli::{Cli, Command, New};
use crate::engine::protocol::Request;
use crate::engine::state::Rules;
use crate::failure::{Rejection, warn};
use crate::files::{self, Unreadable, Written};
use crate::levels::{Level, OPENING};
use crate::reel::View;
use crate::save::{Progress, Save};
use crate::stage::{Deal, Order, Route, Stage};
use crate::{manual, places, play, replay, screen};

/// The options that every command shares.
struct Setting {
    state: Option<PathBuf>,
    route: Route,
}

pub fn run(cli: Cli) -> Result<()> {
    let route = if cli.compiler_only { Route::Diagnostic } else { Route::Renderer };
    let setting = Setting { state: cli.state, route };
    match cli.command.unwrap_or(Command::Play(cli.play)) {
        Command::Play(options) => play::run(&setting.state()?, route, cli.play.and(options)),
        Command::Step { keys, write, trace } => setting.step(&keys.join(" "), write, trace),
        Command::New(options) => setting.start(&options),
        Command::Check => print(setting.ask(Request::Check, None, "")?),
        Command::Fixture { keys } => print(setting.ask(Request::Fixture, None, &keys.join(" "))?),
        Command::Solve { file } => print(setting.ask(Request::Solve, file.as_deref(), "")?),
        Command::Levels => levels(),
        Command::Replay { file, verify, look } => {
            let file = file.map_or_else(|| setting.latest_recording(), Ok)?;
            if verify || !screen::has_terminal() {
                let request = if verify { Request::Verify } else { Request::Trace };
                return print(setting.ask(request, Some(&file), "")?);
            }
            let order = setting.order(Request::Film, Some(&file), "")?;
            replay::show(
                View::of(&Stage::open(route)?.build_aloud(&order)?)?,
                cli.play.look.and(look),
            )
        }
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "meta-crush", &mut script);
            print(script)
        }
        Command::Man => print(manual::page()?),
    }
}

impl Setting {
    fn state(&self) -> Result<PathBuf> {
        self.state.clone().map_or_else(places::default_state, Ok)
    }

    /// The name and the bytes of `file`, or else of the state file.
    fn read(&self, file: Option<&Path>) -> Result<(String, Vec<u8>)> {
        let path = file.map_or_else(|| self.state(), |file| Ok(file.into()))?;
        let name = path.display().to_string();
        let text = match files::read_state(&path) {
            Err(Unreadable::Missing) if file.is_none() && self.state.is_none() => OPENING.into(),
            text => text.map_err(|unreadable| Rejection::unreadable(&unreadable, &name))?,
        };
        Ok((name, text))
    }

    fn order(&self, request: Request, file: Option<&Path>, keys: &str) -> Result<Order> {
        let (name, text) = self.read(file)?;
        Ok(Order::new(request, &name, &text, keys))
    }

    fn ask(&self, request: Request, file: Option<&Path>, keys: &str) -> Result<String> {
        let order = self.order(request, file, keys)?;
        Ok(Stage::open(self.route)?.build_aloud(&order)?.text)
    }

    fn step(&self, keys: &str, write: bool, trace: bool) -> Result<()> {
        let request = if trace { Request::Trace } else { Request::Frame };
        if !write {
            return print(self.ask(request, None, keys)?);
        }
        // This refuses a missing file before a lock is made beside it.
        self.read(None)?;
        let mut save = Save::open(&self.state()?)?;
        if save.text().is_none() {
            written(save.start(OPENING.as_bytes())?)?;
        }
        let trace = trace.then(|| self.ask(request, None, keys)).transpose()?;
        let order = Order::new(Request::Shot, &save.name, save.text().unwrap_or_default(), keys);
        let answer = Stage::open(self.route)?.build_aloud(&order)?;
        save.record(&answer, &View::of(&answer)?)?;
        written(save.write(answer.text.as_bytes())?)?;
        save.store()?;
        print(trace.unwrap_or(answer.text))
    }

    fn start(&self, options: &New) -> Result<()> {
        let copy = match (&options.from, options.level) {
            (Some(file), _) => Some(self.read(Some(file))?),
            (_, Some(number)) => {
                let no_level = || {
                    format!("there is no level {number}; they go from 1 to {}", Level::all().len())
                };
                let level =
                    Level::numbered(number).ok_or_else(|| Rejection::misused(&no_level()))?;
                Some((level.name.clone(), level.text.into()))
            }
            _ => options.opening.then(|| ("the opening".into(), OPENING.into())),
        };
        let stage = Stage::open(self.route)?;
        let (name, text) = match copy {
            Some(copy) => copy,
            None => {
                let usual = Deal::usual(options.rules.unwrap_or(Rules::Classic));
                let (size, moves) =
                    (options.size.unwrap_or(usual.size), options.moves.unwrap_or(usual.moves));
                let order = Order::deal(Deal { size, moves, ..usual }, options.seed);
                ("the new game".into(), stage.build_aloud(&order)?.text.into())
            }
        };
        let answer = stage.build_aloud(&Order::new(Request::Shot, &name, &text, "show"))?;
        let mut save = Save::open(&self.state()?)?;
        written(save.start(&text)?)?;
        save.record(&answer, &View::of(&answer)?)?;
        print(answer.text)
    }

    fn latest_recording(&self) -> Result<PathBuf> {
        let state = self.state()?;
        let none = || {
            Rejection::misused(&format!(
                "no game of {} is recorded yet; name a file",
                state.display()
            ))
        };
        let followed = std::fs::canonicalize(&state).map_err(|_| none())?;
        Ok(files::latest_recording(&followed).ok_or_else(none)?.1)
    }
}

fn written(written: Written) -> Result<()> {
    ensure!(written == Written::Yes, "the state file was edited meanwhile, and is left as edited");
    Ok(())
}

fn levels() -> Result<()> {
    let mut warnings = Vec::new();
    let progress = Progress::load(&mut warnings)?;
    warn(&warnings);
    let line = |number: &str, name: &str, stars: &str, best: &str, goal: &str| {
        format!("{number:>5}  {name:<20}  {stars:<5}  {best:>7}  {goal}\n")
    };
    let mut table = line("level", "name", "stars", "best", "goal");
    for level in Level::all() {
        let (stars, best) = match progress.best(level.number) {
            Some(best) => ("*".repeat(best.stars as usize), best.score.to_string()),
            None => ("-".into(), "-".into()),
        };
        table += &line(&level.number.to_string(), &level.name, &stars, &best, level.goal());
    }
    print(table)
}

/// A reader that has seen enough, such as `head`, is no error.
fn print(text: impl AsRef<[u8]>) -> Result<()> {
    match io::stdout().write_all(text.as_ref()).and_then(|()| io::stdout().flush()) {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        written => written.context("cannot write to standard output"),
    }
}
