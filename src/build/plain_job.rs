//! A job that no rule has touched: the state as it was read, and plain keys. It shows that const
//! evaluation needs nothing from the rehearsal.

use crate::engine::read::{Document, Read};
use crate::engine::{Key, draw};
use crate::wire::job::{Instructions, JobKind, Request, Start};
use crate::wire::packed::Word;

/// A game, and keys for const evaluation to play on it.
pub struct PlainJob {
    pub(super) start: Start,
    pub(super) keys: Vec<Key>,
}

impl PlainJob {
    pub(super) fn read(text: &str) -> Read<'_, Self> {
        let document = Document::read(text)?;
        let mut input = document.input();
        let keys = std::iter::from_fn(|| input.take_plain().transpose());
        let mut keys: Vec<Key> = keys.collect::<Result<_, _>>()?;
        if keys.is_empty() {
            keys.push(Key::Tick);
        }
        Ok(Self { start: Start::Given(document.state), keys })
    }

    /// Its room and its kind, with its `keys` packed.
    pub(super) fn kind<'job>(&self, keys: &'job [Word]) -> (usize, JobKind<'job>) {
        let instructions = Instructions {
            request: Request::Frame,
            keys,
            has_reply: self.keys.contains(&Key::Reply),
            reel: &[],
            unplayed: b"",
            claim: 0,
            text: b"",
            warnings: b"",
        };
        (draw::ROOM + size_of_val(keys), JobKind::Play(self.start, instructions))
    }
}
