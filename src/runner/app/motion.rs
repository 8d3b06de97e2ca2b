//! Remembers the steps of the last second or so, which is all that animation is drawn from.

use std::time::{Duration, Instant};

use crate::engine::{Board, Event, Status, Step, Swap, pace};
use crate::wire::Frame;

/// The longest that anything is drawn for after its step, at the usual speed.
pub const AFTERGLOW: Duration = Duration::from_millis(1100);
/// How long a refused swap takes to bounce back.
pub const BOUNCE: Duration = Duration::from_millis(260);

/// A step, and when its frame was first shown.
pub struct Moment {
    pub at: Instant,
    pub step: Step,
    pub before: Board,
    pub after: Board,
    /// How much nearer it brought each goal.
    pub gained: Vec<u64>,
    /// How many steps since the swap have scored a hit, with this one.
    pub chain: u64,
    /// The milliseconds for which its pieces are on their way.
    pub travel: u64,
}

impl Moment {
    /// The milliseconds that its blasts add to it.
    pub fn blast(&self) -> u64 {
        if self.step.fired.is_empty() { 0 } else { pace::BLAST }
    }

    /// Whether it matched or blasted something, as opposed to clearing that away.
    pub fn strikes(&self) -> bool {
        self.step.event != Event::Clear && !self.step.hit.is_empty()
    }
}

pub struct Motion {
    /// In order. The last, if any, led to the frame on screen.
    pub moments: Vec<Moment>,
    pub refused: Option<(Swap, Instant)>,
    shown: Frame,
    chain: u64,
}

impl Motion {
    pub fn new(frame: &Frame) -> Self {
        Self { moments: Vec::new(), refused: None, shown: frame.clone(), chain: 0 }
    }

    /// For each new frame. One that does not follow from the last by its own step was skipped to,
    /// and then all that was moving is where it was going.
    pub fn watch(&mut self, frame: &Frame, fallen: usize, now: Instant) {
        let before = std::mem::replace(&mut self.shown, frame.clone());
        let follows = |step: &Step| {
            let swaps = matches!(step.event, Event::Swap | Event::Combine);
            let next = if swaps { Status::Settled } else { Status::Moving(step.event) };
            (before.status == next || swaps)
                && before.board.size() == frame.board.size()
                && before.hud.goals.len() == frame.hud.goals.len()
                && (swaps || before.hud.score.saturating_add(step.points) == frame.hud.score)
        };
        let Some(step) = frame.step.filter(follows) else { return self.stop() };
        if matches!(step.event, Event::Swap | Event::Combine) {
            self.chain = 0;
        }
        let goals = before.hud.goals.iter().zip(&frame.hud.goals);
        let mut moment = Moment {
            at: now,
            step,
            before: before.board,
            after: frame.board,
            gained: goals.map(|(was, is)| was.left.saturating_sub(is.left)).collect(),
            chain: self.chain,
            travel: pace::during(step.event, fallen.saturating_sub(1)),
        };
        moment.chain += u64::from(moment.strikes());
        self.chain = moment.chain;
        self.moments.push(moment);
    }

    pub fn stop(&mut self) {
        self.moments.clear();
        self.refused = None;
    }

    /// Lets go of what no longer shows.
    pub fn forget(&mut self, now: Instant, slowness: f32) {
        self.moments.retain(|moment| now < moment.at + AFTERGLOW.mul_f32(slowness));
        self.refused.take_if(|(_, at)| *at + BOUNCE.mul_f32(slowness) <= now);
    }

    pub fn is_still(&self) -> bool {
        self.moments.is_empty() && self.refused.is_none()
    }
}
