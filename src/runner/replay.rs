//! Shows a recorded game, every frame of which one build has baked.

use std::time::{Duration, Instant};

use anyhow::Result;

use crate::cli::Look;
use crate::engine::key::{Input, Key};
use crate::play::{Clock, Control, Event, Events};
use crate::reel::Reel;
use crate::screen::{Mode, Page, Scene, Screen};

/// How long a settled board, and then the chosen swap, stay on screen.
const THINKING: Duration = Duration::from_millis(350);

pub fn show(mut view: Reel, look: Look) -> Result<()> {
    let mut events = Events::listen()?;
    let mut screen = Screen::take(look)?;
    events.read_terminal();
    let (mut clock, mut paused) = (Clock::new(), false);
    loop {
        let next = std::iter::successors(view.next_of_replay(), Reel::next_of_replay)
            .find(|next| !look.still || !next.frame().is_moving());
        let mode = Mode::Replay { paused, ended: next.is_none() };
        screen.show(&Scene {
            view: &view,
            page: &Page::Board,
            mode,
            message: None,
            trouble: Vec::new(),
            activity: None,
        })?;

        clock.watch(&view);
        let due = clock.due(&view, Some(THINKING)).filter(|_| !paused && next.is_some());
        let mut step = false;
        for event in events.wait(due) {
            let controls = match event {
                Event::Terminal(event) => Control::of(&event, &screen),
                Event::Terminate | Event::Closed => return Ok(()),
                Event::Continued => screen.resume().map(|()| Vec::new())?,
                _ => Vec::new(),
            };
            for control in controls {
                match control {
                    Control::Quit | Control::Interrupt | Control::ESCAPE => return Ok(()),
                    Control::Pause | Control::SPACE => paused = !paused,
                    Control::Game(Input::Key(Key::Tick)) => (paused, step) = (true, true),
                    Control::Suspend => screen.suspend()?,
                    Control::Redraw => screen.forget(),
                    _ => {}
                }
            }
        }
        if let Some(next) = next.filter(|_| step || due.is_some_and(|due| due <= Instant::now())) {
            if !view.frame().is_moving() {
                clock = Clock::new();
            }
            view = next;
        }
    }
}
