//! A bug in a rule. The rehearsal meets it first, but its panic would be the build script's. So the
//! keys go on to const evaluation, which meets it too, and the compiler shows the rule's line.

use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};

use crate::engine::{Key, draw};
use crate::wire::job::{Instructions, JobKind, Request, Start};
use crate::wire::packed::Word;

/// A game, and keys on the last of which the rules panic.
pub struct Crash {
    pub(super) start: Start,
    pub(super) keys: Vec<Key>,
}

impl Crash {
    /// Runs a rule. If that panics, the unwinding carries the way there to [`Crash::catch`].
    pub(super) fn watch<T>(rule: impl FnOnce() -> T, way: impl FnOnce() -> Self) -> T {
        catch_unwind(AssertUnwindSafe(rule)).unwrap_or_else(|_| resume_unwind(Box::new(way())))
    }

    /// Any other panic, such as one in the bot's search, stays the build script's: const evaluation
    /// would never come to it.
    pub(super) fn catch<T>(work: impl FnOnce() -> T) -> Result<T, Box<Self>> {
        let outcome = catch_unwind(AssertUnwindSafe(work));
        outcome.map_err(|panic| panic.downcast().unwrap_or_else(|other| resume_unwind(other)))
    }

    /// The room and the kind of a job that only plays its packed `keys`.
    pub(super) fn job<'job>(&self, keys: &'job [Word]) -> (usize, JobKind<'job>) {
        let (request, reel, unplayed) = (Request::Frame, &[], b"");
        let instructions = Instructions {
            request,
            keys,
            has_reply: false,
            reel,
            unplayed,
            claim: 0,
            text: b"",
            warnings: b"",
        };
        (draw::ROOM, JobKind::Play(self.start, instructions))
    }
}
