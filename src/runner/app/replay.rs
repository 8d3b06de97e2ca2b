//! A recording on show. It is baked in pieces, each while the one before is being watched.

use anyhow::Result;

use super::Reel;
use crate::engine::Input;
use crate::files::input_lines;
use crate::wire::{Answer, Order, Request, Subject};

pub struct Replay {
    pub reel: Reel,
    /// Why it cannot go on.
    pub failure: Option<anyhow::Error>,
    /// The keys that follow the reel's last frame.
    unplayed: Vec<Input>,
    building: bool,
}

impl Replay {
    pub fn new(first: &Answer) -> Result<Self> {
        let reel = Reel::of(first)?;
        Ok(Self { reel, failure: None, unplayed: first.unplayed.clone(), building: false })
    }

    pub fn is_over(&self) -> bool {
        self.unplayed.is_empty() && self.reel.next_of_replay(false).is_none()
    }

    /// The build of the next piece, if it is time for that. A frame is a state file, so the last
    /// one and the keys that are left are a recording too.
    pub(super) fn begin_build(&mut self, still: bool) -> Option<Order> {
        let can_wait = self.reel.has_lead() && self.reel.next_of_replay(still).is_some();
        if self.building || self.failure.is_some() || self.unplayed.is_empty() || can_wait {
            return None;
        }
        self.building = true;
        let last = self.reel.last();
        let text = last.text_with(last.pointer) + &input_lines(self.unplayed.iter());
        Some(Order::new(Request::Replay, Subject::Text { name: "the replay".into(), text }, &[]))
    }

    pub(super) fn built(&mut self, result: Result<Box<Answer>>) {
        self.building = false;
        match result {
            Ok(answer) => {
                self.reel.extend(&answer.cascade);
                self.unplayed = answer.unplayed;
            }
            Err(failure) => self.failure = Some(failure),
        }
    }
}
