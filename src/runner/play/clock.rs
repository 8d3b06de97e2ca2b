//! When the next tick is due, by the delays that were baked with the frames.

use std::time::{Duration, Instant};

use crate::engine::pace;
use crate::engine::state::{Event, Status};
use crate::reel::Reel;

pub struct Clock {
    frame: String,
    since: Instant,
    /// Ticks of falling in a row before this frame.
    fallen: usize,
    falling: bool,
}

impl Clock {
    pub fn new() -> Self {
        Self { frame: String::new(), since: Instant::now(), fallen: 0, falling: false }
    }

    /// Starts again if the board has changed. A cursor's move or a fresh reel does not count.
    pub fn watch(&mut self, view: &Reel) {
        let frame = view.frame();
        if frame.text != self.frame {
            let fallen = if self.falling { self.fallen + 1 } else { 0 };
            let falling = frame.status == Status::Moving(Event::Fall);
            *self = Self { frame: frame.text.clone(), since: Instant::now(), fallen, falling };
        }
    }

    /// When the frame has been shown for long enough. A settled one is given `at_rest`.
    pub fn due(&self, view: &Reel, at_rest: Option<Duration>) -> Option<Instant> {
        let Status::Moving(next) = view.frame().status else { return Some(self.since + at_rest?) };
        Some(self.since + Duration::from_millis(pace::before(next, self.fallen)))
    }
}
