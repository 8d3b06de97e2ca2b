//! When the next tick is due, at the pace that the compiler worked out.

use std::time::{Duration, Instant};

use crate::engine::{Event, Status, pace};
use crate::wire::Frame;

pub struct Clock {
    text: String,
    status: Status,
    since: Instant,
    /// Ticks of falling in a row before this frame.
    fallen: usize,
}

impl Clock {
    pub fn new(frame: &Frame, now: Instant) -> Self {
        Self { text: frame.text.clone(), status: frame.status, since: now, fallen: 0 }
    }

    /// Starts again if the board has changed. A cursor's move or a fresh reel does not count.
    pub fn watch(&mut self, frame: &Frame, now: Instant) {
        if frame.text != self.text {
            let fallen =
                if self.status == Status::Moving(Event::Fall) { self.fallen + 1 } else { 0 };
            *self = Self { fallen, ..Self::new(frame, now) };
        }
    }

    /// When the frame has been shown for long enough. One at rest is given time to be looked at.
    pub fn due(&self) -> Instant {
        const A_LOOK: u64 = 350;
        let Status::Moving(next) = self.status else {
            return self.since + Duration::from_millis(A_LOOK);
        };
        self.since + Duration::from_millis(pace::before(next, self.fallen))
    }
}
