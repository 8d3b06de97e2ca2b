//! An answer is text, since `--compiler-only` carries it in a panic message: a list of sections,
//! each a line `@tag word…` and then the lines of its body.

use core::str::{FromStr, Split};

use crate::engine::kit::{Part, Text, named, put};

named! {
    pub enum Tag {
        /// `DIGEST KIND`, always first. Its body is what the renderer prints when run bare.
        Answer = "answer",
        /// Its body is what a level's designer is warned of.
        Warnings = "warnings",
        /// `FROM-TO`: a swap that the keys made. The body is the frame before it.
        Played = "played",
        /// `INDEX POSITIONS [FROM-TO WORTH]…`: the rival chose the swap that was played at that
        /// index, from these candidates.
        Reply = "reply",
        /// `FROM-TO`: the last key was this swap, and the rules refused it.
        Refused = "refused",
        /// `KEY…`: keys that are still to play, after a piece of a long cascade or of a replay.
        Unplayed = "unplayed",
        /// `hint` or `auto`: the bot chose a swap for such a key. If for both, `auto`.
        Asked = "asked",
        /// `SCORE ROUNDS ENDING [FROM-TO]`: how the board will stand at rest, by the rehearsal: after that
        /// swap, or else after the keys. The ending is a number or `-`.
        Forecast = "forecast",
        /// `WIDTH HEIGHT [SCORE SCORE SCORE]`: what all frames share, and what stars take.
        Game = "game",
        /// `CURSOR [SELECTION]`, for the frames that follow.
        Pointer = "pointer",
        /// The fields of the step that led to the next frame.
        Step = "step",
        /// `STATUS LEFT…`: the next tick, the ending's number or `-`; what is left of each goal; and
        /// after any goals a `Prospect`. The body is a frame without its pointer.
        Frame = "frame",
        /// `FROM-TO…`: the legal swaps that lead to the frames that follow.
        Swap = "swap",
        /// `FROM-TO…`: the legal swaps of the frame before, each in one of its directions.
        Legal = "legal",
        /// The next frame is that board with the bot's hint.
        Hint = "hint",
    }
}

impl Part<Tag> {
    pub const fn put<const N: usize>(self, text: &mut Text<N>) {
        put!(text, '@', self.0.name());
    }
}

/// One section, whose words are taken in order. `None` means that it is not as it was written.
pub struct Section<'answer> {
    pub tag: Tag,
    pub words: Split<'answer, char>,
    pub body: &'answer str,
}

impl<'answer> Section<'answer> {
    /// Takes the first section off `answer`.
    pub fn take(answer: &mut &'answer str) -> Option<Self> {
        let (head, rest) = answer.strip_prefix('@')?.split_once('\n')?;
        let begins_line = |&at: &usize| at == 0 || rest.as_bytes()[at - 1] == b'\n';
        let end = rest.match_indices('@').map(|(at, _)| at).find(begins_line);
        let body;
        (body, *answer) = rest.split_at(end.unwrap_or(rest.len()));
        let mut words = head.split(' ');
        Some(Self { tag: Tag::named(words.next()?.as_bytes())?, words, body })
    }

    pub fn word<T>(&mut self, read: impl Fn(&[u8]) -> Option<T>) -> Option<T> {
        read(self.words.next()?.as_bytes())
    }

    pub fn number<T: FromStr>(&mut self) -> Option<T> {
        self.words.next()?.parse().ok()
    }

    pub fn has_more(&self) -> bool {
        self.words.clone().next().is_some()
    }

    /// All the words that are left.
    pub fn rest<T, All: FromIterator<T>>(&mut self, read: fn(&[u8]) -> Option<T>) -> Option<All> {
        self.words.by_ref().map(|word| read(word.as_bytes())).collect()
    }
}
