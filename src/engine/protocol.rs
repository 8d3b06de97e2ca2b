//! What the runner and a build say to each other. Both ends come from the same sources, so none
//! of this is a public format.
//!
//! The runner names the state file and the [`Request`] in environment variables. The answer is
//! text: a list of records, each a line `@tag word…` and then the lines of its body.

use super::kit::{Part, Text, each_of, named, put};

pub const MAX_FILE_BYTES: usize = 128 * 1024;

/// The path of the state text. Unset, it is `state/current_state.txt`.
pub const STATE_VARIABLE: &str = "META_CRUSH_STATE";
/// What messages call the state file.
pub const NAME_VARIABLE: &str = "META_CRUSH_NAME";
/// `REQUEST OWN WORD…`: the first `OWN` bytes of the text are the file's, and the rest is a line
/// of keys appended to it. Unset, the request is for the frame.
pub const ORDER_VARIABLE: &str = "META_CRUSH_ORDER";
/// Any change to it forces a build, which a file's modification time cannot be trusted to do.
pub const NONCE_VARIABLE: &str = "META_CRUSH_NONCE";
/// If set, the answer is the message of a const panic, and nothing is linked.
pub const DIAGNOSTIC_VARIABLE: &str = "META_CRUSH_DIAGNOSTIC";
/// If set, the build script takes a key from the terminal itself.
pub const NO_RUNNER_VARIABLE: &str = "META_CRUSH_NO_RUNNER";
/// Begins the appended keys.
pub const APPENDED: &str = "\n> input: ";

named! {
    pub enum Request {
        /// The frame after the keys, and no more.
        Frame = "frame",
        /// The same, with all that the runner needs to show and record it.
        Shot = "shot",
        /// The same, with the frames that may come next. Its words are swaps to leave out.
        Reel = "reel",
        /// Every tick on the way to the frame.
        Trace = "trace",
        /// Every frame of a replay.
        Film = "film",
        Verify = "verify",
        Check = "check",
        Fixture = "fixture",
        Solve = "solve",
        /// With the words `WIDTH HEIGHT RULES SEED MOVES`.
        New = "new",
    }
}

named! {
    pub enum Tag {
        /// `DIGEST VERDICT`, always first. Its body is what the renderer prints when run bare.
        Answer = "answer",
        /// `FROM-TO`: a swap that the keys made. The body is the frame before it.
        Played = "played",
        /// `FROM-TO`: the last key was this swap, and the rules refused it.
        Refused = "refused",
        /// `LONGEST`: the bytes that a cell's word may take.
        Word = "word",
        /// `START UP DOWN` for each row: where its line begins, and the rows that arrows lead to.
        Rows = "rows",
        /// `START LEFT RIGHT` for each column, likewise.
        Columns = "columns",
        /// The effect of `space` for each reach.
        Space = "space",
        /// The milliseconds for which a frame stays before the first, second, … tick of a fall.
        Falls = "falls",
        /// `CURSOR [SELECTION]`, for the frames that follow.
        Pointer = "pointer",
        /// A frame without its pointer, one tick after the last: `moving MILLISECONDS`, `falling`,
        /// `settled`, `won STARS` or `lost`.
        Frame = "frame",
        /// `FROM-TO…`: the legal swaps that lead to the frames that follow.
        Swap = "swap",
        /// `FROM-TO…`: all the other legal swaps, each in one of its directions.
        Unbaked = "unbaked",
    }
}

impl Part<Tag> {
    pub const fn put<const N: usize>(self, text: &mut Text<N>) {
        put!(text, '@', self.0.name());
    }
}

named! {
    pub enum Verdict {
        Done = "done",
        /// The state file is at fault.
        Refused = "refused",
        /// The appended keys are at fault.
        Misused = "misused",
        /// The search found nothing.
        Unsolved = "unsolved",
    }
}

impl Verdict {
    pub const fn exit_status(self) -> u8 {
        match self {
            Self::Done => 0,
            Self::Refused => 1,
            Self::Misused => 2,
            Self::Unsolved => 4,
        }
    }
}

named! {
    /// The first word of a [`Tag::Frame`] record.
    pub enum Motion {
        Moving = "moving",
        Falling = "falling",
        Settled = "settled",
        Won = "won",
        Lost = "lost",
    }
}

/// An answer carries the digest of its text and order, so a stale one cannot pass for new. It
/// guards against accidents, not attacks, and takes eight bytes a step to be quick unoptimised.
pub const fn digest(parts: &[&[u8]]) -> u64 {
    const fn mix(hash: u64, word: u64) -> u64 {
        let product = (hash ^ word) as u128 * 0x9e37_79b9_7f4a_7c15;
        (product >> 64) as u64 ^ product as u64
    }
    let mut hash = 0xcbf2_9ce4_8422_2325;
    each_of!(part, parts, {
        let (words, tail) = part.as_chunks();
        each_of!(word, words, {
            hash = mix(hash, u64::from_le_bytes(word));
        });
        each_of!(byte, tail, {
            hash = mix(hash, byte as u64);
        });
        hash = mix(hash, part.len() as u64);
    });
    hash
}
