//! The commands that print something and end.

use std::cell::OnceCell;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use clap::CommandFactory;

use crate::asking::{GlobalOptions, print};
use crate::cli::{Cli, Command, New, PlayOptions};
use crate::engine::read::Keys;
use crate::engine::{Deal, Input, Key, Mode, Rules};
use crate::failure::{Rejection, warn};
use crate::files::{self, Written};
use crate::levels::{Level, OPENING};
use crate::save::{Config, History, Origin, ProgressFile, Record, Save, catalog};
use crate::settings::Settings;
use crate::stage::Route;
use crate::wire::{Answer, AnswerKind, Order, Request, Subject};
use crate::{chance, host, listing, manual};

pub fn run(cli: Cli) -> Result<()> {
    let global = GlobalOptions {
        state: cli.state.clone(),
        source: cli.source.clone(),
        route: Route::of(cli.compiler_only),
        stage: OnceCell::new(),
    };
    let bare = Command::Play { file: None, options: PlayOptions::default() };
    match cli.command.as_ref().unwrap_or(&bare) {
        Command::Play { file: Some(file), options } => {
            host::try_out(&global, file, settings(&cli, *options)?)
        }
        Command::Play { file: None, options } => {
            let settings = settings(&cli, *options)?;
            host::play(&global, settings, cli.opens_at_title(settings))
        }
        Command::Step { keys, write, trace } => global.step(&read_keys(keys)?, *write, *trace),
        Command::New(options) => global.start(options),
        Command::Fixture { keys } => {
            print(global.ask(Request::Fixture, None, &read_keys(keys)?)?.text)
        }
        Command::Workshop(command) => command.run(&global),
        Command::Levels => print(listing::levels(
            &catalog::browse()?,
            &ProgressFile::of(&global.state()?)?.load()?,
        )),
        Command::Replay { file, verify, display } => {
            let file = file.clone().map_or_else(|| global.latest_recording(), Ok)?;
            if *verify || !host::has_terminal() {
                let request = if *verify { Request::Verify } else { Request::Trace };
                return print(global.ask(request, Some(&file), &[])?.text);
            }
            let settings =
                settings(&cli, PlayOptions { display: *display, ..PlayOptions::default() })?;
            host::replay(&global, global.read(Some(&file))?, settings)
        }
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(*shell, &mut Cli::command(), "meta-crush", &mut script);
            print(script)
        }
        Command::Man => print(manual::page()?),
    }
}

/// The configuration is for a person at a terminal, so that no script depends on it.
fn settings(cli: &Cli, later: PlayOptions) -> Result<Settings> {
    let config = if host::has_terminal() { Config::load()? } else { Settings::default() };
    Ok(cli.settings(config, later))
}

impl GlobalOptions {
    fn step(&self, keys: &[Input], write: bool, trace: bool) -> Result<()> {
        let request = if trace { Request::Trace } else { Request::Frame };
        if !write {
            return print(self.ask(request, None, keys)?.text);
        }
        // This refuses a missing file before a lock is made beside it.
        self.read(None)?;
        let (mut save, mut history) = Save::open(&self.state()?)?;
        let text = save.game_or_opening()?;
        history.has_edited_rules = self.stage()?.sources.latest().is_edited;
        history.open(&text, &catalog::load().unwrap_or_default());
        let subject = Subject::Text { name: save.name.clone(), text };
        let trace = trace.then(|| self.build(request, subject.clone(), keys)).transpose()?;
        let answer = self.build(Request::Save, subject, keys)?;
        let progress = self.keep(&mut save, history, &answer, &answer.text)?;
        print(trace.unwrap_or(answer).text)?;
        progress.finish()
    }

    /// Enters a build in the progress, the history and the recording, and gives the file `text`.
    fn keep(
        &self,
        save: &mut Save,
        mut history: History,
        answer: &Answer,
        text: &str,
    ) -> Result<ProgressFile> {
        let mut progress = ProgressFile::of(&self.state()?)?;
        let win = history.follow(answer.asked, &answer.played, &answer.text, answer.forecast);
        let mut wins = Vec::from_iter(win);
        while let Some(text) = history.left_unplayed() {
            let left = Subject::Text { name: save.name.clone(), text: text.into() };
            let answer = match self.build(Request::Save, left, &[Input::Key(Key::Show)]) {
                Err(error) if !error.is::<Rejection>() => return Err(error),
                answer => answer.ok(),
            };
            wins.extend(history.follow_left(answer.as_ref()));
        }
        for win in wins {
            let Some(win) = win.made_on(host::today()) else {
                warn("note: this day has not come, so its win is practice and earns nothing");
                continue;
            };
            progress.enter(&win);
            // Standard output has the frame, and no more.
            progress.share(&win).inspect(|share| warn(&share.to_string()));
        }
        history.game().inspect(|record| progress.enter_feats(&record.feats(host::today())));
        // Any result that waits is stored too. What is wrong with the file is said at the end.
        _ = progress.load();
        history.note_save(if text == answer.text { 0 } else { answer.played.len() }, text);
        save.store(&history)?;
        let written = save.write(text)?;
        ensure!(
            written == Written::Yes,
            "the state file was edited meanwhile, and is left as edited"
        );
        Ok(progress)
    }

    fn start(&self, options: &New) -> Result<()> {
        let named = |name: &str, text: &str| Subject::Text { name: name.into(), text: text.into() };
        let mut id = None;
        let subject = if let Some(file) = &options.from {
            self.read(Some(file))?
        } else if let Some(number) = options.level {
            let last = Level::all().len();
            let none = format!("there is no level {number}; they go from 1 to {last}");
            let level = Level::numbered(number).ok_or(Rejection::misused(&none))?;
            id = Some(level.id);
            named(level.name(), &level.text)
        } else if let Some(day) = options.daily {
            let build = |order: &Order| self.stage()?.build_aloud(order);
            let level = catalog::daily(day.unwrap_or_else(host::today), build)?;
            id = Some(level.id);
            named(level.name(), &level.text)
        } else if options.opening {
            named("the opening", OPENING)
        } else if options.survival {
            Subject::Deal(Mode::Survival.deal(options.seed.unwrap_or_else(chance::random)))
        } else if let Some(rival) = options.duel {
            Subject::Deal(Deal::duel(rival, options.seed.unwrap_or_else(chance::random)))
        } else {
            let seed = options.seed.unwrap_or_else(chance::random);
            let usual = Deal::usual(options.rules.unwrap_or(Rules::Classic), Mode::Counted, seed);
            let (size, moves) =
                (options.size.unwrap_or(usual.size), options.moves.unwrap_or(usual.moves));
            Subject::Deal(Deal { size, moves, ..usual })
        };
        let answer = self.build(Request::Save, subject.clone(), &[Input::Key(Key::Show)])?;
        let text = if let Subject::Text { text, .. } = &subject { text } else { &answer.text };
        let (mut save, mut history) = Save::open(&self.state()?)?;
        let catalog = catalog::load().unwrap_or_default();
        history.has_edited_rules = answer.build.has_edited_rules;
        history.leave_file(save.text().unwrap_or_default(), &catalog);
        match (&subject, id) {
            (Subject::Deal(deal), _) => history.begin(Record::dealt(text, *deal)),
            (_, Some(id)) => history.begin(Record::new(text, Some(id), Origin::Fair)),
            (_, None) => history.begin_typed(text, &catalog),
        }
        let progress = self.keep(&mut save, history, &answer, text)?;
        print(&answer.text)?;
        progress.finish()
    }

    fn latest_recording(&self) -> Result<PathBuf> {
        let state = self.state()?;
        let why = format!("no game of {} is recorded yet; name a file", state.display());
        let none = || Rejection::misused(&why);
        let followed = std::fs::canonicalize(&state).map_err(|_| none())?;
        Ok(files::latest_recording(&followed).ok_or_else(none)?.1)
    }
}

fn read_keys(words: &[String]) -> Result<Vec<Input>, Rejection> {
    let line = words.join(" ");
    let mut keys = Keys::listed(&line, None);
    let keys: Result<_, _> = std::iter::from_fn(|| keys.take().transpose()).collect();
    keys.map_err(|refusal| Rejection { kind: AnswerKind::Misused, message: refusal.to_string() })
}
