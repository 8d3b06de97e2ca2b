//! One build's work, all `const fn`: play a [`Job`]'s keys, and write the answer.

mod keys;
mod play;
mod proof;
mod reel;
mod reply;
mod report;
mod room;
mod trace;

use self::proof::Proof;
pub use self::room::{Counts, room_for};
use crate::engine::draw::Sheet;
use crate::engine::kit::{Text, put};
use crate::engine::rules::{self, Game};
use crate::wire::answer;
use crate::wire::job::{AnswerKind, Instructions, Job, JobKind, Request, Start};

/// A build's answer.
pub struct Baked<const N: usize> {
    sections: Text<N>,
    kind: AnswerKind,
    /// Where the first section's body begins and ends.
    shown: (usize, usize),
}

impl<const N: usize> Baked<N> {
    /// Starts the answer, or starts it again.
    const fn begin(&mut self, digest: u64, kind: AnswerKind) {
        (self.kind, self.sections.len) = (kind, 0);
        answer::write_head(&mut self.sections, digest, kind);
        self.shown.0 = self.sections.len;
    }

    const fn say(&mut self, digest: u64, kind: AnswerKind, message: &[u8]) {
        self.begin(digest, kind);
        self.sections.extend(message);
        self.shown.1 = self.sections.len;
    }

    const fn play(&mut self, digest: u64, game: Game, instructions: &Instructions<'_>) {
        if instructions.has_reply {
            return self.play_replies(digest, game, instructions);
        }
        self.begin(digest, AnswerKind::Done);
        self.shown.1 = fulfil(&mut self.sections, game, instructions);
    }

    /// Natively, its buffers would otherwise be on the stack of every job.
    #[inline(never)]
    const fn play_replies(&mut self, digest: u64, game: Game, instructions: &Instructions<'_>) {
        let (mut keys, mut replies) = (Text::<N>::new(), Text::new());
        if let Err(refusal) = reply::resolve(game, instructions, &mut keys, &mut replies) {
            return self.say(digest, AnswerKind::Refused, refusal.as_bytes());
        }
        let keys = keys.as_bytes().as_chunks().0;
        self.play(digest, game, &Instructions { keys, has_reply: false, ..*instructions });
        put!(&mut self.sections, &replies);
    }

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
    let Job { digest, kind, .. } = Job::unpack(job);
    let mut baked = Baked { sections: Text::new(), kind: AnswerKind::Done, shown: (0, 0) };
    match &kind {
        JobKind::Say(kind, message) => baked.say(digest, *kind, message),
        JobKind::Play(Start::Given(state), instructions) => {
            baked.play(digest, Game::new(state), instructions)
        }
        JobKind::Play(Start::Dealt(deal), instructions) => {
            baked.play(digest, Game::new(&rules::new_game(*deal)), instructions)
        }
    }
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
        Request::Confirm => {
            let end = keys::press_all(given, keys);
            Sheet::new(&given).frame(out, &end);
            put!(out, "// verified: the proof ");
            Proof::of(given, keys).write(out);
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
