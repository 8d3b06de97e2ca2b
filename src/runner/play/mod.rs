//! The play loop: wait for something, show the result, save it, and start the next build.

mod builder;
mod clock;
mod controls;
mod destination;
mod events;
mod mouse;
mod pipeline;
mod session;
mod table;

use std::path::Path;
use std::sync::mpsc::Sender;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
pub use clock::Clock;
pub use controls::Control;
pub use events::{Event, Events};

use self::builder::Built;
use self::pipeline::Pipeline;
use self::session::Session;
use self::table::Table;
use crate::cli::Play;
use crate::engine::key::{Input, Key};
use crate::failure::Rejection;
use crate::levels::OPENING;
use crate::save::Save;
use crate::screen::{self, Activity, Screen};
use crate::stage::{Notice, Route, Stage};
use crate::wire::job::Request;
use crate::wire::order::Order;

/// An editor that writes in place empties the file first. This gives it time to finish.
const SAVE_TIME: Duration = Duration::from_millis(10);

pub fn run(state: &Path, route: Route, options: Play) -> Result<()> {
    if !screen::has_terminal() {
        let advice = "`play` needs a terminal; without one, use `meta-crush step KEY...`";
        return Err(Rejection::misused(advice).into());
    }
    let stage = Stage::open(route)?;
    let table =
        first_build(&stage, state, if options.strict { Request::Play } else { Request::Reel })?;

    let mut events = Events::listen()?;
    let orders = builder::spawn(stage, events.sender.clone());
    events.watch(table.save.path());
    // Declared first, so that it outlives the screen and can print its last warnings.
    let mut session = Session::new(table, options.look.still);
    let mut screen = Screen::take(options.look)?;
    events.read_terminal();
    play(&mut session, &mut screen, &mut events, &orders)?;
    session.table.save.store()
}

/// Runs before the terminal is taken, so that its progress and its errors read as ordinary output.
fn first_build(stage: &Stage, state: &Path, request: Request) -> Result<Table> {
    let mut save = Save::open(state)?;
    if save.text().is_none() {
        // If a file has appeared since, the loop finds it as it would any edit.
        let _ = save.start(OPENING.as_bytes())?;
    }
    let order = Order::new(request, save.subject()?, &[Input::Key(Key::Show)]);
    let Built { answer, view, took } = Built::by(|| stage.build_aloud(&order))?;
    save.record(&answer)?;
    let mut activity = Activity::default();
    activity.count(took, answer.frames_baked());
    Ok(Table::new(Pipeline::new(answer.text, view, request), save, activity))
}

fn play(
    session: &mut Session,
    screen: &mut Screen,
    events: &mut Events,
    orders: &Sender<Order>,
) -> Result<()> {
    let mut look_at_file = Some(Instant::now());
    loop {
        let deadline = session.advance()?;
        if screen.show(&session.scene()).is_err() {
            session.quit_within(Duration::ZERO);
        }
        // The disk comes after the screen, so that a key never waits for it.
        if look_at_file.take_if(|due| *due <= Instant::now()).is_some() {
            session.table.look_for_edit();
        }
        let _ = session.table.save_keys()?;
        if session.is_over() {
            return Ok(());
        }
        // A build that is stopped halfway would keep the stage locked for other games.
        if session.suspending && !session.table.pipeline.is_building() {
            session.suspending = false;
            screen.suspend()?;
            continue;
        }
        let leaving = session.is_leaving();
        if let Some(order) = session.table.next_order(leaving) {
            orders.send(order).context("the build thread has ended")?;
            continue;
        }

        for event in events.wait([deadline, look_at_file].into_iter().flatten().min()) {
            match event {
                Event::Terminal(event) => {
                    for control in Control::of(&event, screen) {
                        if control == Control::Redraw {
                            screen.forget();
                        }
                        session.control(control)?;
                    }
                }
                Event::File => _ = look_at_file.get_or_insert(Instant::now() + SAVE_TIME),
                Event::Notice(notice) => {
                    session.table.activity.blocked = matches!(notice, Notice::Blocked)
                }
                Event::Built(built) => session.table.take(*built)?,
                Event::Continued => screen.resume()?,
                Event::Terminate => session.control(Control::Interrupt)?,
                Event::Closed => session.quit_within(Duration::ZERO),
            }
        }
    }
}
