//! When the next tick is due, at the pace that the compiler worked out.

use std::time::{Duration, Instant};

use super::motion::Animation;
use crate::engine::{Event, Status, pace};
use crate::wire::Frame;

/// How long a frame at rest is looked at before the bot or a replay goes on.
const A_LOOK: u64 = 350;

pub struct Clock {
    text: String,
    status: Status,
    since: Instant,
    /// Ticks of falling in a row before this frame.
    pub fallen: usize,
}

impl Clock {
    pub fn new(frame: &Frame, now: Instant) -> Self {
        Self { text: frame.text.clone(), status: frame.status, since: now, fallen: 0 }
    }

    /// Starts again if the board has changed, and says whether it has. A cursor's move or a fresh
    /// reel does not count.
    pub fn watch(&mut self, frame: &Frame, now: Instant) -> bool {
        let changed = frame.text != self.text;
        if changed {
            let fell = self.status == Status::Moving(Event::Fall);
            *self =
                Self { fallen: if fell { self.fallen + 1 } else { 0 }, ..Self::new(frame, now) };
        }
        changed
    }

    /// When the frame has been shown for long enough, if its step is shown as this `animation` and
    /// all takes `slowness` times as long as usual.
    pub fn due(&self, animation: Option<&Animation>, slowness: f32) -> Instant {
        let wait = match self.status {
            Status::Moving(Event::Fall | Event::Slide) if animation.is_some() => 0,
            Status::Moving(next) => pace::before(next, self.fallen),
            Status::Settled | Status::Over(_) => A_LOOK,
        };
        let shown = animation.map_or(wait, |animation| {
            animation.travel + animation.blast() + animation.hurried(wait)
        });
        self.since + Duration::from_millis(shown).mul_f64(slowness.into())
    }
}
