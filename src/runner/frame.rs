//! One baked frame, and what its build said about it.

use std::time::Duration;

use anyhow::Result;

use crate::answer::Record;
use crate::engine::field::Field;
use crate::engine::protocol::Motion;
use crate::engine::state::Pointer;

pub struct Frame {
    /// Without cursor or selection.
    pub text: String,
    pub status: Status,
    /// The pointer that was baked for it.
    pub pointer: Pointer,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Status {
    /// With the time until the next tick.
    Moving(Duration),
    /// The time until the next tick depends on how long the fall has lasted.
    Falling,
    Settled,
    Won {
        stars: u64,
    },
    Lost,
}

impl Frame {
    pub fn read(record: &Record<'_>, pointer: Pointer) -> Result<Self> {
        let status = match record.word(0, Motion::named)? {
            Motion::Moving => Status::Moving(Duration::from_millis(record.number(1)?)),
            Motion::Falling => Status::Falling,
            Motion::Settled => Status::Settled,
            Motion::Won => Status::Won { stars: record.number(1)? },
            Motion::Lost => Status::Lost,
        };
        Ok(Self { text: record.body.into(), status, pointer })
    }

    pub fn is_moving(&self) -> bool {
        matches!(self.status, Status::Moving(_) | Status::Falling)
    }

    pub fn is_over(&self) -> bool {
        matches!(self.status, Status::Won { .. } | Status::Lost)
    }

    /// `None` unless the game is won.
    pub fn stars(&self) -> Option<u64> {
        if let Status::Won { stars } = self.status { Some(stars) } else { None }
    }
}

/// The value of a `> name: value` line, in a text that is spelt as frames are.
pub fn field(text: &str, field: Field) -> Option<&str> {
    let mut lines = text.lines().rev().take_while(|line| !line.starts_with("  -"));
    lines.find_map(|line| line.strip_prefix("> ")?.strip_prefix(field.name())?.strip_prefix(": "))
}
