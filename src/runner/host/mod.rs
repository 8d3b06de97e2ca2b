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
use crate::app::{Control, Effect, Event, Game, Life, Model, Replay, Show, Trial, update};
use crate::engine::{Input, Key};
use crate::failure::{Rejection, warn};
use crate::levels::{OPENING, one_line};
use crate::save::{Chore, History, Keeper, Original, Progress, Save, shelf};
use crate::settings::{Settings, Speed};
use crate::stage::{Route, Stage};
use crate::wire::{Order, Request, Subject};
use crate::{chance, ui};

/// A game that wakes in the background stops again. But `kill %1` wakes it too, so it first waits
/// this long to hear whether it is to end.
const LAST_SIGNAL: Duration = Duration::from_millis(100);

/// The date is asked for no more often than this.
const CALENDAR_LOOK: Duration = Duration::from_secs(1);

/// Where a sitting begins.
enum Entrance {
    Title,
    Board,
    Trial(Trial),
}

/// Plays the saved game in `state`.
pub fn play(state: &Path, settings: Settings, front_door: bool) -> Result<()> {
    let stage = open_stage(settings)?;
    let (mut save, mut history) = Save::open(state)?;
    let subject = save.game_or_opening(&mut history)?;
    let entrance = if front_door && !save.is_typed() { Entrance::Title } else { Entrance::Board };
    sit(stage, Keeper::Save(save), history, subject, settings, entrance)
}

/// Plays a copy of the level in `file`.
pub fn try_out(file: &Path, settings: Settings) -> Result<()> {
    let original = Original::open(file)?;
    let (text, stage, mut history) = (original.text()?, open_stage(settings)?, History::default());
    history.expect(&text);
    let subject = Subject::Text { name: original.name.clone(), text: text.clone() };
    let name = one_line(&file.file_stem().unwrap_or_default().to_string_lossy());
    let entrance = Entrance::Trial(Trial { name, text });
    sit(stage, Keeper::Original(original), history, subject, settings, entrance)
}

fn open_stage(settings: Settings) -> Result<Stage> {
    let advice = "`play` needs a terminal; without one, use `meta-crush step KEY...`";
    ensure!(has_terminal(), Rejection::misused(advice));
    Stage::open(Route::of(settings.compiler_only))
}

fn sit(
    stage: Stage,
    keeper: Keeper,
    history: History,
    subject: Subject,
    settings: Settings,
    entrance: Entrance,
) -> Result<()> {
    let settings = within_reach(settings);
    let front_door = matches!(entrance, Entrance::Title) && !settings.plain;
    let trial = if let Entrance::Trial(trial) = entrance { Some(trial) } else { None };
    let request = if settings.strict { Request::Play } else { Request::Reel };

    // The first build comes before the terminal is taken, so that a refusal is ordinary output. But
    // the opening is never refused, and a newcomer can look round while the stage is set.
    let order = Order::new(request, subject.clone(), &[Input::Key(Key::Show)]);
    let is_opening = matches!(&subject, Subject::Text { text, .. } if text == OPENING);
    let can_wait = front_door && is_opening && !stage.is_set();
    let (first, took, (shelf, today)) = thread::scope(|scope| {
        let meanwhile = scope.spawn(|| (shelf::load(), today()));
        let start = Instant::now();
        let first = (!can_wait).then(|| stage.build_aloud(&order));
        (first, start.elapsed(), meanwhile.join().expect("it does not panic"))
    });
    let mut game = Game::new(keeper.name(), history, request, subject);
    match first {
        Some(first) => game.begin(&first?, took)?,
        None => game.begin_unbuilt(OPENING),
    }
    (game.seed, game.trial) = (chance::random(), trial);
    let mut model = Model::new(Show::Game(game.into()), settings, Instant::now());
    // If these fail, the map says why.
    (model.progress, model.shelf) =
        (Progress::load().unwrap_or_default(), shelf.unwrap_or_default());
    model.today = today;
    if front_door {
        model.open_front_door();
    }

    thread::spawn(ui::read_ahead);

    let inbox = Inbox::open()?;
    let mut workers = Workers::spawn(stage, keeper, &inbox.sender);
    let played = run(&mut model, &inbox, |effect| workers.take(effect));
    model.game().inspect(|game| workers.take(Effect::Disk(Chore::Store(game.history.clone()))));
    let saved = workers.finish();
    // The screen is gone, and with it the lines that it showed. The terminal may be gone too.
    model.share.iter().for_each(|share| _ = write!(io::stdout(), "{share}"));
    model.warnings.into_iter().chain(inbox.last_warnings()).for_each(|it| warn(&it));
    let failure = if let Show::Game(game) = model.show { game.failure } else { None };
    failure.map_or(played, Err).and(saved)
}

pub fn replay(recording: Subject, settings: Settings) -> Result<()> {
    let stage = open_stage(settings)?;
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
    let (mut mail, mut sound, mut next_look) = (inbox.wait(Some(model.now)), Ok(()), model.now);
    loop {
        let mut effects = update(model, Event::Time(Instant::now()));
        if model.now >= next_look {
            next_look = model.now + CALENDAR_LOOK;
            effects.extend(update(model, Event::Date(today())));
        }
        for letter in mail {
            let events = match letter {
                Mail::Event(event) => vec![event],
                Mail::Terminal(event) => {
                    controls::of(event, &mut screen).into_iter().map(Event::Control).collect()
                }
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
        if sound.is_err() && model.life == Life::Alive {
            effects.extend(update(model, Event::Control(Control::Quit)));
        }
        let (mut exit, mut deadline) = (false, model.deadline());
        for effect in effects {
            match effect {
                Effect::Exit => exit = true,
                Effect::Suspend => (sound, deadline) = (screen.suspend(), Some(Instant::now())),
                Effect::Build(_) | Effect::Cancel | Effect::Make(_) | Effect::Disk(_) => {
                    work(effect)
                }
            }
        }
        if exit {
            return Ok(());
        }
        let sidelined = !screen.is_held() && model.life == Life::Alive;
        mail = inbox.wait(if sidelined { Some(Instant::now() + LAST_SIGNAL) } else { deadline });
        if sidelined && mail.is_empty() {
            mail.push(Mail::Event(Event::Control(Control::Suspend)));
        }
    }
}
