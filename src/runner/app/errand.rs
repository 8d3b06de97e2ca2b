//! What the compiler does while no key waits for it: one errand after another, the most pressing
//! first, until the archive has all that the next action could ask for.

use std::time::{Duration, Instant};

use super::Reel;
use super::archive::Archive;
use crate::engine::read::Document;
use crate::engine::{Input, Key};
use crate::wire::Subject;
use crate::wire::order::Ahead;

/// No errand begins later than this after the last key or tick, so an idle game is soon quiet.
const WORKING_TIME: Duration = Duration::from_millis(1_500);
/// More than a level has, counting both directions. A board that is far larger has its other swaps
/// baked after the hint and the visits, or those would never have their turn.
const ENOUGH_SWAPS: usize = 100;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Errand {
    /// The rest of the cascade on screen, and the swaps of the board that it ends on.
    Sequel,
    /// The rest of the cascade, and more for the board that it ends on: swaps, a hint or cascades.
    More(Ahead),
    /// A game that is one action away, and its swaps.
    Visit(Subject),
    /// Plays the keys that the reel has shown, so that none goes without a build.
    Check,
}

impl Errand {
    /// Whether it is baking the very frame that `input` waits for.
    pub fn serves(&self, input: Input) -> bool {
        match input {
            Input::Key(Key::Tick) => matches!(self, Self::Sequel | Self::More(_)),
            Input::Key(_) => *self == Self::Sequel,
            Input::Hint | Input::Auto => *self == Self::More(Ahead::Advice),
        }
    }
}

#[derive(Default)]
pub struct Agenda {
    /// The games that undo, redo, a restart and the way on lead to.
    pub nearby: Vec<Subject>,
    /// The bot is playing, and will make no swap but its own.
    pub for_bot: bool,
    /// The nearby games that need no visit, or have had one, since the player came to this board.
    seen: Vec<Subject>,
    until: Option<Instant>,
}

impl Agenda {
    /// Starts the working time again, after a key or a tick.
    pub fn stir(&mut self) {
        self.until = None;
    }

    pub fn leave_board(&mut self) {
        self.seen.clear();
        self.stir();
    }

    pub fn is_open(&mut self, now: Instant) -> bool {
        now <= *self.until.get_or_insert(now + WORKING_TIME)
    }

    pub fn next(&mut self, reel: &Reel, archive: &Archive) -> Option<Errand> {
        let Some(board) = archive.board(reel.last()) else {
            let sequel = if self.for_bot { Errand::More(Ahead::Advice) } else { Errand::Sequel };
            return (!reel.has_lead()).then_some(sequel);
        };
        let more = |ahead: Ahead| board.lacks(ahead).then_some(Errand::More(ahead));
        if self.for_bot {
            return more(Ahead::Advice);
        }
        more(Ahead::Swaps)
            .filter(|_| board.held(Ahead::Swaps).len() < ENOUGH_SWAPS)
            .or_else(|| more(Ahead::Advice))
            .or_else(|| self.visit(archive))
            .or_else(|| more(Ahead::Swaps))
            .or_else(|| more(Ahead::Cascades))
    }

    fn visit(&mut self, archive: &Archive) -> Option<Errand> {
        for subject in &self.nearby {
            if !self.seen.contains(subject) {
                self.seen.push(subject.clone());
                if !archive.is_ready_for(subject) && is_quick(subject) {
                    return Some(Errand::Visit(subject.clone()));
                }
            }
        }
        None
    }
}

/// A text's own keys may take the compiler minutes, and one that is refused has no frame.
fn is_quick(subject: &Subject) -> bool {
    let Subject::Text { text, .. } = subject else { return true };
    Document::read(text).is_ok_and(|document| {
        let mut keys = document.input();
        std::iter::from_fn(|| keys.take().ok()?).all(|key| key == Input::Key(Key::Settle))
    })
}
