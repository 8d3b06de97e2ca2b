//! The timeline that undo and redo move along: each game's start, and each swap since.

use serde::{Deserialize, Serialize};

use super::versioned::Stored;
use crate::engine::read::Document;
use crate::files;

/// How far back undo reaches.
const UNDO_DEPTH: usize = 200;

/// A longer game goes on in a new recording, which keeps one of up to 9×9 within a build's budget.
const SWAPS_PER_RECORDING: usize = 1_000;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Travel {
    Undo,
    Redo,
}

#[derive(Default, Serialize, Deserialize)]
pub struct History {
    moments: Vec<Moment>,
    /// How many of the moments have happened. The rest were undone.
    done: usize,
}

#[derive(Serialize, Deserialize)]
struct Moment {
    cause: Cause,
    /// The last frame before the next moment. Dropped once undo cannot reach it, unless a
    /// recording opens with it.
    frame: Option<String>,
    settled: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Cause {
    /// `origin` is the text that restarts the game.
    Start {
        origin: String,
        recording: Option<u64>,
    },
    Swap(String),
}

impl Stored for History {
    fn is_sound(&self) -> bool {
        self.done <= self.moments.len()
            && self.moments.first().is_none_or(|first| first.is_start() && self.done > 0)
    }
}

impl Moment {
    fn is_start(&self) -> bool {
        matches!(self.cause, Cause::Start { .. })
    }
}

impl History {
    pub fn is_empty(&self) -> bool {
        self.done == 0
    }

    /// The index of the current game's first moment.
    fn start(&self) -> usize {
        self.moments[..self.done].iter().rposition(Moment::is_start).unwrap_or(0)
    }

    fn game(&self) -> &[Moment] {
        &self.moments[self.start()..self.done]
    }

    pub fn origin(&self) -> Option<&str> {
        match &self.game().first()?.cause {
            Cause::Start { origin, .. } => Some(origin),
            Cause::Swap(_) => None,
        }
    }

    pub fn begin(&mut self, origin: &str) {
        if self.game().len() != 1 || self.origin() != Some(origin) {
            self.push(Cause::Start { origin: origin.into(), recording: None });
        }
    }

    /// Notes the frame that the current moment has come to. Says whether it has just settled.
    pub fn reach(&mut self, frame: &str, settled: bool) -> bool {
        let Some(moment) = self.moments[..self.done].last_mut() else {
            return false;
        };
        moment.frame = Some(frame.into());
        !std::mem::replace(&mut moment.settled, settled) && settled
    }

    pub fn swap(&mut self, swap: &str, before: &str) {
        // After a crash the same keys are played again, and must not count twice.
        if let Some(again) = self.game().iter().position(|it| it.frame.as_deref() == Some(before)) {
            self.done = self.start() + again + 1;
        }
        self.reach(before, true);
        if self.game().len() > SWAPS_PER_RECORDING {
            let origin = self.origin().unwrap_or(before).into();
            self.moments[self.done - 1].cause = Cause::Start { origin, recording: None };
        }
        self.push(Cause::Swap(swap.into()));
    }

    fn push(&mut self, cause: Cause) {
        self.moments.truncate(self.done);
        self.moments.push(Moment { cause, frame: None, settled: false });
        let forgotten = self.moments.len().saturating_sub(UNDO_DEPTH + 1);
        for moment in self.moments[..forgotten].iter_mut().filter(|it| !it.is_start()) {
            moment.frame = None;
        }
        let oldest_game = self.moments[..=forgotten].iter().rposition(Moment::is_start);
        self.moments.drain(..oldest_game.unwrap_or(0));
        self.done = self.moments.len();
    }

    /// The moment that `travel` leads to, or the present one, and its frame.
    pub fn destination(&self, travel: Option<Travel>) -> Option<(usize, String)> {
        let moment = match travel {
            Some(Travel::Undo) => self.done.checked_sub(2)?,
            None => self.done.checked_sub(1)?,
            Some(Travel::Redo) => self.done,
        };
        Some((moment, self.moments.get(moment)?.frame.clone()?))
    }

    pub fn go_to(&mut self, moment: usize) {
        self.done = moment + 1;
    }

    /// The current game as a replay: its opening, its swaps up to the last settled board, and
    /// the score there.
    pub fn recording(&self) -> Option<String> {
        let game = self.game();
        let begun = matches!(game.first()?.cause, Cause::Start { recording: Some(_), .. });
        let last =
            game.iter().rposition(|moment| moment.settled).filter(|&last| last > 0 || begun)?;
        let score = Document::read(game[last].frame.as_deref()?).ok()?.state.position.score;
        let swaps = game[..=last].iter().filter_map(|moment| match &moment.cause {
            Cause::Swap(swap) => Some(swap.as_str()),
            Cause::Start { .. } => None,
        });
        Some(files::recording(game[0].frame.as_deref()?, swaps, score))
    }

    /// The number of the current game's recording, which is `next()` the first time.
    pub fn recording_number(&mut self, next: impl FnOnce() -> u64) -> u64 {
        let start = self.start();
        match self.moments.get_mut(start).map(|moment| &mut moment.cause) {
            Some(Cause::Start { recording, .. }) => *recording.get_or_insert_with(next),
            _ => next(),
        }
    }
}
