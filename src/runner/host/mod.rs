//! The I/O round the loop: it waits for events, hands them to `update`, draws, and carries out
//! the effects. Builds and the disk each have a thread, so that a key waits for neither.

mod abilities;
#[cfg(windows)]
mod console;
mod controls;
mod date;
#[cfg(unix)]
mod decode;
mod inbox;
#[cfg(unix)]
mod reader;
mod screen;
mod terminal;
mod watching;
mod workers;

use std::io::{self, Write};
use std::path::Path;
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
pub use date::today;
pub use terminal::has_terminal;

use self::inbox::{Inbox, Mail};
use self::screen::Screen;
use self::workers::{Builder, Workers};
use crate::app::{
    AppEvent, Control, CurrentGame, Effect, Model, Replay, RunState, Show, TriedFile, update,
};
use crate::asking::GlobalOptions;
use crate::failure::{Rejection, one_line, warn};
use crate::levels::OPENING;
use crate::save::{Disk, GameFile, History, LevelFile, ProgressFile, Save, catalog};
use crate::settings::{Settings, Speed};
use crate::stage::{Route, Stage};
use crate::wait::Wait;
use crate::wire::{Order, Request, Subject};
use crate::{chance, ui};

/// A game that wakes in the background stops again. But `kill %1` wakes it too, so it first waits
/// this long to hear whether it is to end.
const LAST_SIGNAL: Duration = Duration::from_millis(100);

/// What the game is played on.
struct Launch {
    file: GameFile,
    text: String,
    history: History,
    progress: ProgressFile,
    tried_file: Option<TriedFile>,
    at_title: bool,
}

/// Plays the saved game.
pub fn play(global: &GlobalOptions, settings: Settings, at_title: bool) -> Result<()> {
    let (state, stage) = (&global.state()?, open_stage(global, settings)?);
    let (mut save, history) = Save::open(state)?;
    let (text, progress) = (save.game_or_opening()?, ProgressFile::of(state)?);
    let (at_title, file) = (at_title && !save.is_typed(), GameFile::Save(save));
    launch(stage, settings, Launch { file, text, history, progress, tried_file: None, at_title })
}

/// Plays a copy of the level in `path`. The saved game is left as it is.
pub fn try_out(global: &GlobalOptions, path: &Path, settings: Settings) -> Result<()> {
    let file = LevelFile::open(path)?;
    let (text, stage, progress) =
        (file.text()?, open_stage(global, settings)?, ProgressFile::of(&global.state()?)?);
    let name = one_line(&path.file_stem().unwrap_or_default().to_string_lossy());
    let (file, tried_file) =
        (GameFile::LevelFile(file), Some(TriedFile { name, text: text.clone() }));
    let history = History::default();
    launch(stage, settings, Launch { file, text, history, progress, tried_file, at_title: false })
}

fn open_stage(global: &GlobalOptions, settings: Settings) -> Result<Stage> {
    let advice = "`play` needs a terminal; without one, use `meta-crush step KEY...`";
    ensure!(has_terminal(), Rejection::misused(advice));
    global.open_stage(Route::of(settings.compiler_only))
}

fn launch(stage: Stage, settings: Settings, launch: Launch) -> Result<()> {
    let Launch { file, text, history, mut progress, tried_file, at_title } = launch;
    let settings = within_reach(settings);
    let at_title = at_title && !settings.plain;
    let mut game = CurrentGame::new(file.name(), &text, history, settings.strict);
    game.history.has_edited_rules = stage.sources.latest().is_edited;
    (game.seed, game.tried_file) = (chance::random(), tried_file);

    // The first build comes before the terminal is taken, so that a refusal is ordinary output. But
    // the opening is never refused, and a newcomer can look round while the stage is set.
    let can_wait = at_title && text == OPENING && !stage.is_set();
    let order = if can_wait { None } else { game.first_order() };
    let (first, took, (catalog, today)) = thread::scope(|scope| {
        let meanwhile = scope.spawn(|| (catalog::load(), today()));
        let start = Instant::now();
        let first = order.map(|order| stage.build_aloud(&order));
        (first, start.elapsed(), meanwhile.join().expect("it does not panic"))
    });
    // If this or the progress cannot be read, the map says why.
    let catalog = catalog.unwrap_or_default();
    game.history.open(&text, &catalog);
    match first.transpose()? {
        Some(first) => game.built(Ok(first.into()), took),
        None => game.activity.wait = Wait::NewStage,
    }
    let mut model = Model::new(Show::Game(game.into()), settings, Instant::now());
    (model.progress, model.catalog, model.today) =
        (progress.load().unwrap_or_default(), catalog, today);
    if at_title {
        model.open_title();
    } else {
        model.open_card();
    }

    thread::spawn(ui::read_ahead);

    let inbox = Inbox::open()?;
    let mut workers = Workers::spawn(stage, Disk::new(file, progress), today, &inbox.sender);
    let played = run(&mut model, &inbox, |effect| workers.take(effect));
    let saved = workers.finish();
    // The screen is gone, and with it the lines that it showed. The terminal may be gone too.
    model
        .share
        .iter()
        .for_each(|share| _ = write!(io::stdout(), "{}", share.text(!model.settings.ascii)));
    model.warnings.into_iter().chain(inbox.last_warnings()).for_each(|it| warn(&it));
    let failure = if let Show::Game(game) = model.show { game.failure } else { None };
    failure.map_or(played, Err).and(saved)
}

pub fn replay(global: &GlobalOptions, recording: Subject, settings: Settings) -> Result<()> {
    let stage = open_stage(global, settings)?;
    let first = stage.build_aloud(&Order::new(Request::Replay, recording, &[]))?;
    let show = Show::Replay(Replay::new(&first)?);
    let (mut model, inbox) =
        (Model::new(show, within_reach(settings), Instant::now()), Inbox::open()?);
    let mut builder = Builder::spawn(stage.into(), &inbox.sender);
    let shown = run(&mut model, &inbox, |effect| {
        if let Effect::Build(order) = effect {
            builder.start(order);
        }
    });
    builder.finish();
    if let Show::Replay(Replay { failure: Some(failure), .. }) = model.show {
        Err(failure)
    } else {
        shown
    }
}

/// A terminal that can only scroll gets the plain frames, at rest.
fn within_reach(settings: Settings) -> Settings {
    match terminal::is_dumb() {
        true => Settings { plain: true, motion: Speed::Off, ..settings },
        false => settings,
    }
}

/// Returns when the model says so, or the disk fails. A terminal that fails has been hung up on,
/// which is a way to quit like any other.
fn run(model: &mut Model, inbox: &Inbox, mut work: impl FnMut(Effect)) -> Result<()> {
    let mut screen = Screen::take(model.settings, inbox.sender.clone())?;
    let (mut mail, mut sound) = (inbox.wait(Some(model.now)), Ok(()));
    loop {
        let mut effects = update(model, AppEvent::Time(Instant::now()));
        for letter in mail {
            let events = match letter {
                Mail::Event(event) => vec![event],
                Mail::Terminal(event) => controls::of(event, &mut screen, &model.settings.keys)
                    .into_iter()
                    .map(AppEvent::Control)
                    .collect(),
                Mail::Background { light } => {
                    screen.set_light(light);
                    Vec::new()
                }
                #[cfg(unix)]
                Mail::Continued => {
                    sound = sound.and_then(|()| screen.resume());
                    Vec::new()
                }
                Mail::DiskFailed => return Ok(()),
            };
            effects.extend(events.into_iter().flat_map(|event| update(model, event)));
        }
        sound = sound.and_then(|()| screen.show(model));
        if sound.is_err() && model.run_state == RunState::Running {
            effects.extend(update(model, AppEvent::Control(Control::Quit)));
        }
        let (mut exit, mut deadline) = (false, model.deadline());
        for effect in effects {
            match effect {
                Effect::Exit => exit = true,
                Effect::Suspend => (sound, deadline) = (screen.suspend(), Some(Instant::now())),
                Effect::Copy(text) => sound = sound.and_then(|()| screen.copy(&text)),
                Effect::Build(_)
                | Effect::Cancel
                | Effect::Make(_)
                | Effect::Verify(_)
                | Effect::Disk(_) => work(effect),
            }
        }
        if exit {
            return Ok(());
        }
        let sidelined = !screen.is_held() && model.run_state == RunState::Running;
        mail = inbox.wait(if sidelined { Some(Instant::now() + LAST_SIGNAL) } else { deadline });
        if sidelined && mail.is_empty() {
            mail.push(Mail::Event(AppEvent::Control(Control::Suspend)));
        }
    }
}
