//! Builds on a thread of their own, so that keys are answered while the compiler works.

use std::sync::mpsc::{self, Sender};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::Result;

use super::events::Event;
use crate::answer::Answer;
use crate::reel::View;
use crate::stage::{Order, Stage};

pub struct Built {
    pub answer: Answer,
    /// A newly dealt board comes without one.
    pub view: Option<View>,
    pub took: Duration,
}

impl Built {
    pub fn by(build: impl FnOnce() -> Result<Answer>) -> Result<Self> {
        let start = Instant::now();
        let answer = build()?;
        let view = answer.records().next().map(|_| View::of(&answer)).transpose()?;
        Ok(Self { answer, view, took: start.elapsed() })
    }
}

/// Each order sent comes back as an [`Event::Built`].
pub fn spawn(stage: Stage, events: Sender<Event>) -> Sender<Order> {
    let (sender, orders) = mpsc::channel();
    thread::spawn(move || {
        for order in orders {
            let built =
                Built::by(|| stage.build(&order, &|notice| _ = events.send(Event::Notice(notice))));
            _ = events.send(Event::Built(Box::new(built)));
        }
    });
    sender
}
