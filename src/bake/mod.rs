//! One build's work, all `const fn`: play a [`Job`]'s keys, and write the answer.

mod keys;
mod play;
mod proof;
mod reel;
mod report;
mod trace;

use self::proof::Proof;
use crate::engine::Position;
use crate::engine::draw::{self, Sheet};
use crate::engine::kit::{Text, put};
use crate::engine::rules::{self, Game};
use crate::wire::job::{AnswerKind, Instructions, Job, JobKind, Request, Start};
use crate::wire::{answer, step};

/// A build's answer.
pub struct Baked<const N: usize> {
    sections: Text<N>,
    kind: AnswerKind,
    /// Where the first section's body begins and ends.
    shown: (usize, usize),
}

impl<const N: usize> Baked<N> {
    pub const fn kind(&self) -> AnswerKind {
        self.kind
    }

    /// What is meant for a person: the frame, the report or the refusal.
    pub const fn shown(&self) -> &[u8] {
        self.sections.bytes.split_at(self.shown.1).0.split_at(self.shown.0).1
    }

    /// All that is meant for the runner.
    pub const fn sections(&self) -> &Text<N> {
        &self.sections
    }
}

/// Does a packed [`Job`]. `N` is its [room](crate::wire::job::room).
pub const fn bake<const N: usize>(job: &[u8]) -> Baked<N> {
    let Job { digest, kind: job, .. } = Job::unpack(job);
    let kind = if let JobKind::Say(kind, _) = job { kind } else { AnswerKind::Done };
    let mut baked = Baked { sections: Text::new(), kind, shown: (0, 0) };
    let out = &mut baked.sections;
    answer::write_head(out, digest, kind);
    baked.shown.0 = out.len;
    baked.shown.1 = match &job {
        JobKind::Say(_, message) => {
            out.extend(message);
            out.len
        }
        JobKind::Play(Start::Given(state), instructions) => {
            fulfil(out, Game::new(state), instructions)
        }
        JobKind::Play(Start::Dealt(deal), instructions) => {
            fulfil(out, Game::new(&rules::new_game(*deal)), instructions)
        }
    };
    baked
}

/// Writes the body that a person sees, then any sections. Returns where the body ends.
const fn fulfil<const N: usize>(
    out: &mut Text<N>,
    given: Game,
    instructions: &Instructions<'_>,
) -> usize {
    let Instructions { request, keys, claim, .. } = *instructions;
    match request {
        Request::Frame => Sheet::new(&given).frame(out, &keys::press_all(given, keys)),
        Request::Save | Request::Play | Request::Reel => {
            return play::bake(out, given, instructions);
        }
        Request::Replay => return play::replay(out, given, instructions),
        Request::Trace => trace::bake(out, given, keys),
        Request::Check => {
            report::check(out, &given, keys);
            out.extend(instructions.text);
        }
        Request::Fixture => report::fixture(out, &given, keys),
        Request::Verify => {
            let end = keys::press_all(given, keys);
            assert!(end.position().score == claim, "the build script let a false claim through");
            Sheet::new(&given).frame(out, &end);
            put!(out, "// verified: the keys take the score from ", given.position().score);
            put!(out, " to ", claim, ", as claimed\n");
            out.extend(instructions.text);
        }
        Request::Solve | Request::Mend => {
            Proof::of(given, keys);
            report::list_keys(out, keys);
            put!(out, '\n');
        }
        Request::Prove => Proof::of(given, keys).write(out),
        Request::Generate => {
            Proof::of(given, keys);
            answer::write_quoted(out, instructions.text);
        }
        Request::Rate => out.extend(instructions.text),
    }
    let shown = out.len;
    if let warnings @ [_, ..] = instructions.warnings {
        answer::write_warnings(out, warnings);
    }
    shown
}

/// How much a job's keys come to, as the build script counted it.
#[derive(Clone, Copy)]
pub struct Counts {
    pub keys: usize,
    pub swaps: usize,
    pub ticks: usize,
    /// The frames that are baked ahead.
    pub reel: usize,
}

/// The bytes that an answer may take. An array's length must be known before it is filled.
pub const fn room_for(request: Request, position: &Position, counts: Counts) -> usize {
    let (text, size) = (draw::room(position), position.board.size);
    let frame = text + step::room(size.width, size.height) + reel::HEAD_ROOM;
    match request {
        Request::Frame | Request::Verify => text + 256,
        Request::Save | Request::Play | Request::Reel => {
            let swaps = reel::SWAPS_ROOM * size.width * size.height;
            text * (counts.swaps + 1) + frame * (counts.reel + 2) + swaps
        }
        Request::Trace => (text + trace::COMMENT_ROOM) * (counts.keys + counts.ticks + 1),
        Request::Replay => frame * (2 * counts.keys + 2),
        Request::Check | Request::Fixture => report::ROOM + 8 * counts.keys,
        Request::Solve | Request::Mend => 256 + 16 * counts.keys,
        Request::Prove | Request::Generate | Request::Rate => 256,
    }
}
