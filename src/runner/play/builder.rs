//! Builds on a thread of their own, so that keys are answered while the compiler works.

use std::sync::mpsc::{self, Sender};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};

use super::events::Event;
use crate::reel::Reel;
use crate::stage::Stage;
use crate::wire::answer::Answer;
use crate::wire::order::Order;

pub struct Built {
    pub answer: Answer,
    pub view: Reel,
    pub took: Duration,
}

impl Built {
    pub fn by(build: impl FnOnce() -> Result<Answer>) -> Result<Self> {
        let start = Instant::now();
        let answer = build()?;
        let view = Reel::of(&answer).context("the build baked no frame")?;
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
