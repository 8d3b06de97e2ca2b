//! What the build script hands to const evaluation. It travels as bytes, through
//! `include_bytes!`, so nothing that a user typed ever becomes Rust source.

use super::packed::{Packer, Unpacker, Word};
use crate::engine::kit::named;
use crate::engine::{Deal, Mode, Rival, Rules, State};

named! {
    /// What to make of a game and its keys.
    pub enum Request {
        /// The frame after the keys, and no more.
        Frame = "frame",
        /// The same, with all that the runner needs to show it and keep its record.
        Save = "save",
        /// The same, but of a very long cascade only a piece: the keys after it are left unplayed.
        Play = "play",
        /// The same, with the frames that may come next.
        Reel = "reel",
        /// Every tick on the way to the frame.
        Trace = "trace",
        /// Every frame of the first piece of a recording.
        Replay = "replay",
        /// The last frame of a recording, whose keys must reach the score that it claims.
        Verify = "verify",
        /// The last frame of a daily win that claims no score, and what it comes to.
        Confirm = "confirm",
        /// How the file was read, and what is wrong with it.
        Check = "check",
        /// The game and its keys as source for `fixture!`.
        Fixture = "fixture",
        /// Keys that win the level.
        Solve = "solve",
        /// The same, but the level's own solution if that will do.
        Mend = "mend",
        /// What the level's own solution comes to. It must win, and the level draw no warning.
        Prove = "prove",
        /// The level's text, once it is proved.
        Generate = "generate",
        /// How hard the level is.
        Rate = "rate",
    }
}

/// How two lines of a rating begin, which `rate --write` takes its figures from.
pub const FITTED_MOVES: &str = "moves: ";
pub const SUGGESTED_STARS: &str = "suggested stars: ";

named! {
    /// How an order came out.
    pub enum AnswerKind {
        Done = "done",
        /// The state file is at fault.
        Refused = "refused",
        /// The order's own keys are at fault.
        Misused = "misused",
        /// The search found nothing.
        Unsolved = "unsolved",
        /// The keys that were looked up lead to another frame than the one that was shown.
        Mismatch = "mismatch",
    }
}

impl AnswerKind {
    pub const fn exit_status(self) -> u8 {
        match self {
            Self::Done => 0,
            Self::Refused => 1,
            Self::Misused => 2,
            Self::Mismatch => 3,
            Self::Unsolved => 4,
        }
    }
}

/// All that const evaluation is given.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Job<'bytes> {
    /// The bytes that the answer may take.
    pub room: usize,
    /// The order's.
    pub digest: u64,
    pub kind: JobKind<'bytes>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(clippy::large_enum_variant, reason = "there is no `Box` at compile time")]
pub enum JobKind<'bytes> {
    /// There is nothing to play, only this to say.
    Say(AnswerKind, &'bytes [u8]),
    Play(Start, Instructions<'bytes>),
}

/// The game that the keys are played on: a state that was read, or one still to be dealt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(clippy::large_enum_variant, reason = "there is no `Box` at compile time")]
pub enum Start {
    Given(State),
    Dealt(Deal),
}

/// What to play, and what to bake of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Instructions<'bytes> {
    pub request: Request,
    /// [Packed](super::packed::pack_key).
    pub keys: &'bytes [Word],
    /// One of them has the rival choose a swap, so from there on they are not rehearsed.
    pub has_reply: bool,
    /// A key for each frame to bake ahead.
    pub reel: &'bytes [Word],
    /// The names of the keys that were left for a later build, with blanks between.
    pub unplayed: &'bytes [u8],
    /// The score that the keys must reach. Only a replay's is checked.
    pub claim: u64,
    /// The build script's part of the answer: forecasts, a rating, a level to prove.
    pub text: &'bytes [u8],
    /// For the level's designer, laid out as refusals are.
    pub warnings: &'bytes [u8],
}

impl<'bytes> Job<'bytes> {
    pub fn pack(&self, out: &mut Packer<'_>) {
        out.numbers([self.room as u64, self.digest]);
        let (start, instructions) = match &self.kind {
            JobKind::Say(kind, message) => {
                out.numbers([0, *kind as u64]);
                return out.bytes(message);
            }
            JobKind::Play(start, instructions) => (start, instructions),
        };
        match start {
            Start::Given(state) => {
                out.numbers([1]);
                out.state(state);
            }
            Start::Dealt(Deal { size, rules, mode, rival, moves, seed }) => {
                out.numbers([2, size.width as u64, size.height as u64]);
                out.numbers([*rules as u64, *mode as u64, *rival as u64, *moves, *seed]);
            }
        }
        out.numbers([
            instructions.request as u64,
            instructions.claim,
            instructions.has_reply.into(),
        ]);
        out.words(instructions.keys);
        out.words(instructions.reel);
        out.bytes(instructions.unplayed);
        out.bytes(instructions.text);
        out.bytes(instructions.warnings);
    }

    pub const fn unpack(bytes: &'bytes [u8]) -> Self {
        let mut from = Unpacker(bytes.as_chunks().0);
        let (room, digest) = (from.number() as usize, from.number());
        let start = match from.small() {
            0 => {
                let kind = JobKind::Say(AnswerKind::ALL[from.small()], from.bytes());
                return Self { room, digest, kind };
            }
            1 => Start::Given(from.state()),
            _ => Start::Dealt(Deal {
                size: from.size(),
                rules: Rules::ALL[from.small()],
                mode: Mode::ALL[from.small()],
                rival: Rival::ALL[from.small()],
                moves: from.number(),
                seed: from.number(),
            }),
        };
        let (request, claim) = (Request::ALL[from.small()], from.number());
        let has_reply = from.small() != 0;
        let (keys, reel, unplayed) = (from.words(), from.words(), from.bytes());
        let (text, warnings) = (from.bytes(), from.bytes());
        let instructions =
            Instructions { request, claim, keys, has_reply, reel, unplayed, text, warnings };
        Self { room, digest, kind: JobKind::Play(start, instructions) }
    }
}

/// A packed job's [`Job::room`], without unpacking the rest.
pub const fn room(job: &[u8]) -> usize {
    Unpacker(job.as_chunks().0).number() as usize
}
