//! What the build script hands to const evaluation. It travels as bytes, through
//! `include_bytes!`, so nothing that a user typed ever becomes Rust source.

use super::packed::{Packer, Unpacker};
use crate::engine::board::Size;
use crate::engine::protocol::{Request, Verdict};
use crate::engine::state::{Rules, State};

#[derive(Clone, Copy)]
pub struct Job<'bytes> {
    /// The bytes that the answer may take.
    pub room: usize,
    pub digest: u64,
    pub task: Task<'bytes>,
}

#[derive(Clone, Copy)]
#[expect(clippy::large_enum_variant, reason = "there is no `Box` at compile time")]
pub enum Task<'bytes> {
    /// There is nothing to play, only this to say.
    Say {
        verdict: Verdict,
        message: &'bytes [u8],
    },
    Deal {
        size: Size,
        rules: Rules,
        seed: u64,
        moves: u64,
    },
    Play(Play<'bytes>),
}

#[derive(Clone, Copy)]
pub struct Play<'bytes> {
    pub request: Request,
    pub state: State,
    /// [Packed](super::pack_key).
    pub keys: &'bytes [u8],
    /// For a reel: the swaps that the runner has from earlier ones, packed as keys.
    pub held: &'bytes [u8],
    /// The score that the keys must reach. Only a replay's is checked.
    pub claim: u64,
}

impl<'bytes> Job<'bytes> {
    pub const fn pack(&self, out: &mut Packer) {
        out.number(self.room as u64);
        out.number(self.digest);
        match &self.task {
            Task::Say { verdict, message } => {
                out.small(0);
                out.small(*verdict as usize);
                out.bytes(message);
            }
            Task::Deal { size, rules, seed, moves } => {
                out.small(1);
                out.size(*size);
                out.small(*rules as usize);
                out.number(*seed);
                out.number(*moves);
            }
            Task::Play(Play { request, state, keys, held, claim }) => {
                out.small(2);
                out.small(*request as usize);
                out.state(state);
                out.bytes(keys);
                out.bytes(held);
                out.number(*claim);
            }
        }
    }

    pub const fn unpack(bytes: &'bytes [u8]) -> Self {
        let mut from = Unpacker::new(bytes);
        let (room, digest) = (from.number() as usize, from.number());
        let task = match from.small() {
            0 => Task::Say { verdict: Verdict::ALL[from.small()], message: from.bytes() },
            1 => Task::Deal {
                size: from.size(),
                rules: Rules::ALL[from.small()],
                seed: from.number(),
                moves: from.number(),
            },
            _ => Task::Play(Play {
                request: Request::ALL[from.small()],
                state: from.state(),
                keys: from.bytes(),
                held: from.bytes(),
                claim: from.number(),
            }),
        };
        Self { room, digest, task }
    }
}

/// A packed job's [`Job::room`], without unpacking the rest.
pub const fn room(job: &[u8]) -> usize {
    Unpacker::new(job).number() as usize
}
