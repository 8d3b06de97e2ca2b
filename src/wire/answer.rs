//! What a build answers: the text for a person, and then sections for the runner.

use core::fmt;

#[cfg(feature = "std")]
pub use read::{Answer, BuildNotes, Cascade, Played, Reply};

use super::job::AnswerKind;
use super::section::{Section, Tag};
use crate::engine::kit::{Text, each_of, put};
use crate::engine::{Candidate, Choice, Ending, Pointer, Swap};

/// How a board will stand once it is at rest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Forecast {
    pub score: u64,
    /// The rounds of matches that lead there, under the saga rules.
    pub rounds: u64,
    pub ending: Option<Ending>,
}

impl Forecast {
    /// For the board after `swap`, or else after the keys. The build script writes this section.
    pub fn write(self, swap: Option<Swap>, out: &mut impl fmt::Write) -> fmt::Result {
        write!(out, "@{} {} {} ", Tag::Forecast, self.score, self.rounds)?;
        match self.ending {
            Some(ending) => write!(out, "{}", ending.index())?,
            None => out.write_char('-')?,
        }
        swap.into_iter().try_for_each(|swap| write!(out, " {swap}"))?;
        out.write_char('\n')
    }

    pub fn read(section: &mut Section<'_>) -> Option<(Self, Option<Swap>)> {
        let (score, rounds, ending) =
            (section.number()?, section.number()?, section.number::<usize>());
        let ending = ending.and_then(|index| Ending::ALL.get(index).copied());
        Some((Self { score, rounds, ending }, section.word(Swap::named)))
    }
}

pub const fn write_head<const N: usize>(out: &mut Text<N>, digest: u64, kind: AnswerKind) {
    put!(out, Tag::Answer, ' ', digest, ' ', kind.name(), '\n');
}

/// For a body that is no frame. A level's row may begin with a bomb, `@`, as a section does, so such a
/// line gets a backslash before it.
pub const fn write_quoted<const N: usize>(out: &mut Text<N>, text: &[u8]) {
    each_of!(byte, text, {
        if matches!((out.bytes[out.len - 1], byte), (b'\n', b'@' | b'\\')) {
            out.push(b'\\');
        }
        out.push(byte);
    });
}

pub const fn write_warnings<const N: usize>(out: &mut Text<N>, warnings: &[u8]) {
    put!(out, Tag::Warnings, '\n');
    out.extend(warnings);
}

/// For each section whose words are swaps.
pub const fn write_swaps<const N: usize>(out: &mut Text<N>, tag: Tag, swaps: &[Swap]) {
    put!(out, tag);
    each_of!(swap, swaps, {
        put!(out, ' ', swap);
    });
    out.push(b'\n');
}

/// Enough for one [`write_reply`].
pub const REPLY_ROOM: usize = 50 + 30 * Choice::LISTED;

pub const fn write_reply<const N: usize>(out: &mut Text<N>, index: usize, choice: &Choice) {
    put!(out, Tag::Reply, ' ', index, ' ', choice.positions);
    each_of!(candidate, &choice.candidates, {
        if let Some(Candidate { swap, worth }) = candidate {
            put!(out, ' ', swap, if worth < 0 { " -" } else { " " }, worth.unsigned_abs());
        }
    });
    out.push(b'\n');
}

pub const fn write_unplayed<const N: usize>(out: &mut Text<N>, names: &[u8]) {
    put!(out, Tag::Unplayed, ' ');
    out.extend(names);
    out.push(b'\n');
}

pub const fn write_pointer<const N: usize>(out: &mut Text<N>, pointer: Pointer) {
    put!(out, Tag::Pointer, ' ', pointer.cursor);
    if let Some(selection) = pointer.selection {
        put!(out, ' ', selection);
    }
    out.push(b'\n');
}

#[cfg(feature = "std")]
mod read {
    use std::sync::Arc;
    use std::time::Duration;

    use super::Forecast;
    use crate::engine::{Candidate, Choice, Input, Pointer, Square, Swap};
    use crate::wire::frame::{Common, Frame};
    use crate::wire::job::AnswerKind;
    use crate::wire::section::{Section, Tag};
    use crate::wire::step;

    /// Frames that follow each other tick by tick.
    pub type Cascade = Arc<[Frame]>;

    #[derive(Clone, Debug)]
    pub struct Answer {
        /// That of the order which this answers.
        pub digest: u64,
        pub kind: AnswerKind,
        /// What the renderer prints when it is run bare: the frame, the report or the refusal.
        pub text: String,
        /// For a level's designer, laid out as refusals are. Empty if there are none.
        pub warnings: String,
        pub build: BuildNotes,
        pub played: Vec<Played>,
        /// The most help that the keys had of the bot: a hint, or its swap.
        pub asked: Option<Input>,
        /// Where the keys' cascade will end, unless it is very long.
        pub forecast: Option<Forecast>,
        /// The swap that the last key asked for in vain.
        pub refused: Option<Swap>,
        /// The last of the keys, if the build stopped short of them.
        pub unplayed: Vec<Input>,
        /// The frame after the keys, and the ticks after it. For a replay, every frame of its piece.
        pub cascade: Cascade,
        /// The swaps of the board that the cascade ends on, each in one direction, if the build
        /// got that far.
        pub legal: Option<Vec<Swap>>,
        /// Some of them, with the first frames that each leads to.
        pub baked: Vec<(Swap, Cascade, Option<Forecast>)>,
        /// That board's one frame with the bot's hint.
        pub hint: Option<Cascade>,
    }

    /// What the runner saw of a build, and fills in.
    #[derive(Clone, Debug, Default)]
    pub struct BuildNotes {
        /// The compiler's error as it prints it, if the answer came in one.
        pub diagnostic: String,
        /// Cargo's `Compiling` and `Finished` lines.
        pub cargo_lines: Vec<String>,
        /// Its rules are not the runner's own.
        pub has_edited_rules: bool,
    }

    /// A swap that was made, and the frame before it.
    #[derive(Clone, Debug, PartialEq, Eq)]
    pub struct Played {
        pub swap: Swap,
        pub before: String,
        /// If the rival chose it.
        pub reply: Option<Reply>,
    }

    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub struct Reply {
        pub choice: Choice,
        /// How long its build took, which is for the runner to fill in.
        pub took: Duration,
    }

    impl Reply {
        fn read(section: &mut Section<'_>, swap: Swap) -> Option<Self> {
            let mut choice = Choice { swap, candidates: [None; _], positions: section.number()? };
            for candidate in &mut choice.candidates {
                let Some(swap) = section.word(Swap::named) else { break };
                *candidate = Some(Candidate { swap, worth: section.number()? });
            }
            Some(Self { choice, took: Duration::ZERO })
        }
    }

    impl Answer {
        /// `None` unless all of `text` is as a build writes it.
        pub fn read(mut text: &str) -> Option<Self> {
            let mut head = Section::take(&mut text).filter(|head| head.tag == Tag::Answer)?;
            let (mut played, mut refused, mut legal, mut warnings) = (Vec::new(), None, None, "");
            let (mut common, mut pointer, mut step, mut unplayed) = (None, None, None, Vec::new());
            let (mut asked, mut forecasts) = (None, Vec::new());
            let mut cascades: Vec<(Vec<Swap>, Vec<Frame>)> = vec![Default::default()];
            while !text.is_empty() {
                let section = &mut Section::take(&mut text)?;
                match section.tag {
                    Tag::Answer => return None,
                    Tag::Warnings => warnings = section.body,
                    Tag::Played => played.push(Played {
                        swap: section.word(Swap::named)?,
                        before: section.body.into(),
                        reply: None,
                    }),
                    Tag::Reply => {
                        let played: &mut Played = played.get_mut(section.number::<usize>()?)?;
                        played.reply = Some(Reply::read(section, played.swap)?);
                    }
                    Tag::Refused => refused = Some(section.word(Swap::named)?),
                    Tag::Unplayed => unplayed = section.rest(Input::named)?,
                    Tag::Asked => asked = Some(section.word(Input::named)?),
                    Tag::Forecast => forecasts.push(Forecast::read(section)?),
                    Tag::Game => common = Some(Common::read(section)?),
                    Tag::Pointer => {
                        let squares: Vec<Square> = section.rest(Square::named)?;
                        pointer = Some(Pointer {
                            cursor: *squares.first()?,
                            selection: squares.get(1).copied(),
                        });
                    }
                    Tag::Step => step = Some(step::read(section)?),
                    Tag::Frame => {
                        let frame = Frame::read(section, common?, pointer?, step.take())?;
                        cascades.last_mut()?.1.push(frame);
                    }
                    Tag::Swap => cascades.push((section.rest(Swap::named)?, Vec::new())),
                    Tag::Hint => cascades.push(Default::default()),
                    Tag::Legal => legal = Some(section.rest(Swap::named)?),
                }
                if section.has_more() {
                    return None;
                }
            }
            let (cascade, mut baked, mut hint) = (cascades.remove(0).1.into(), Vec::new(), None);
            for (swaps, frames) in cascades {
                let frames = Cascade::from(frames);
                frames.first()?;
                if swaps.is_empty() {
                    hint = Some(frames.clone());
                }
                let forecast =
                    forecasts.iter().find(|it| it.1.is_some_and(|it| swaps.contains(&it)));
                let forecast = forecast.map(|it| it.0);
                baked.extend(swaps.into_iter().map(|swap| (swap, frames.clone(), forecast)));
            }
            let (digest, kind) = (head.number()?, head.word(AnswerKind::named)?);
            let lines = head.body.split_inclusive('\n');
            Some(Self {
                digest,
                kind,
                text: lines.map(|line| line.strip_prefix('\\').unwrap_or(line)).collect(),
                warnings: warnings.into(),
                build: BuildNotes::default(),
                played,
                asked,
                forecast: forecasts.iter().find(|it| it.1.is_none()).map(|it| it.0),
                refused,
                unplayed,
                cascade,
                legal,
                baked,
                hint,
            })
        }

        pub fn frames_baked(&self) -> usize {
            let cascades = self.baked.chunk_by(|one, next| Arc::ptr_eq(&one.1, &next.1));
            let cascades = cascades.map(|same| &same[0].1).chain([&self.cascade]);
            cascades.chain(&self.hint).map(|frames| frames.len()).sum()
        }
    }
}
