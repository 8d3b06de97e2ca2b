//! A frame as the runner gets it: its text, the state that the engine's reader finds in that, and
//! what only a rule could tell.

#[cfg(feature = "std")]
pub use read::{Common, Frame, Prospect, Remaining};

use super::section::Tag;
use crate::engine::kit::{Text, each_of, put};
use crate::engine::{Size, Status};

pub const fn write_common<const N: usize>(out: &mut Text<N>, size: Size, stars: Option<[u64; 3]>) {
    put!(out, Tag::Game, ' ', size.width, ' ', size.height);
    if let Some([one, two, three]) = stars {
        put!(out, ' ', one, ' ', two, ' ', three);
    }
    out.push(b'\n');
}

/// The line before a frame's text. `left` has a number for each goal, and after any goals the
/// three of a `Prospect`.
pub const fn write_head<const N: usize>(out: &mut Text<N>, status: Status, left: &[u64]) {
    put!(out, Tag::Frame, ' ');
    match status {
        Status::Moving(event) => put!(out, event.name()),
        Status::Settled => out.push(b'-'),
        Status::Over(ending) => put!(out, ending.index()),
    }
    each_of!(count, left, {
        put!(out, ' ', count);
    });
    out.push(b'\n');
}

#[cfg(feature = "std")]
mod read {
    use crate::engine::read::Document;
    use crate::engine::{
        Aim, Board, Ending, Event, Layout, Notes, Pointer, Position, Rules, Size, State, Status,
        Step, Swap,
    };
    use crate::wire::section::Section;

    #[derive(Clone, Debug, PartialEq, Eq)]
    pub struct Frame {
        /// Without cursor or selection.
        pub text: String,
        pub position: Position,
        pub notes: Notes,
        /// The pointer that it was baked with.
        pub pointer: Pointer,
        /// What led to it, if that was one swap or one tick.
        pub step: Option<Step>,
        pub status: Status,
        pub goals: Vec<Remaining>,
        /// The score that a win needs for each star.
        pub star_scores: Option<[u64; 3]>,
        /// `None` in a game with no goal.
        pub prospect: Option<Prospect>,
        pub layout: Layout,
    }

    /// How near three stars are.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub struct Prospect {
        /// A win within so many swaps is sure of them.
        pub within: u64,
        /// If that is 0: the points that a win with the next swap lacks.
        pub lacking: u64,
        /// The goals are met, so the win is certain.
        pub is_met: bool,
    }

    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub struct Remaining {
        pub aim: Aim,
        /// The goal is met at 0.
        pub left: u64,
    }

    /// What all the frames of an answer have in common.
    #[derive(Clone, Copy)]
    pub struct Common(Size, Option<[u64; 3]>);

    impl Common {
        pub fn read(section: &mut Section<'_>) -> Option<Self> {
            let size = Size::new(section.number()?, section.number()?)?;
            let stars = match section.has_more() {
                true => Some([section.number()?, section.number()?, section.number()?]),
                false => None,
            };
            Some(Self(size, stars))
        }
    }

    impl Frame {
        pub fn read(
            section: &mut Section<'_>,
            Common(size, star_scores): Common,
            pointer: Pointer,
            step: Option<Step>,
        ) -> Option<Self> {
            let (text, layout) = (section.body, Layout::of_frame(section.body, size)?);
            // A board of nothing but icing is a frame only with its cursor.
            let whole = (text.len() > layout.length()).then(|| pointed(text, layout, pointer))?;
            let State { position, notes, .. } = Document::read(&whole).ok()?.state;
            let status = match section.words.next()? {
                "-" => Status::Settled,
                word => match word.parse::<usize>() {
                    Ok(ending) => Status::Over(*Ending::ALL.get(ending)?),
                    Err(_) => Status::Moving(Event::named(word.as_bytes())?),
                },
            };
            let goals = position.goals.as_slice().iter();
            let goals = goals.map(|it| Some(Remaining { aim: it.aim, left: section.number()? }));
            let goals: Vec<Remaining> = goals.collect::<Option<_>>()?;
            let prospect = match goals.is_empty() {
                true => None,
                false => Some(Prospect {
                    within: section.number()?,
                    lacking: section.number()?,
                    is_met: section.number::<u8>()? == 1,
                }),
            };
            let text = text.into();
            let frame = Self {
                text,
                position,
                notes,
                pointer,
                step,
                status,
                goals,
                star_scores,
                prospect,
                layout,
            };
            Some(frame).filter(|it| it.size() == size)
        }

        /// Holds a frame's place until a build has baked one. It has no text, and is never shown.
        pub fn blank(size: Size) -> Self {
            let position = Position::new(Board::empty(size), Rules::Classic);
            Self {
                text: String::new(),
                position,
                notes: Notes::NONE,
                pointer: Pointer::on(size.centre()),
                step: None,
                status: Status::Settled,
                goals: Vec::new(),
                star_scores: None,
                prospect: None,
                layout: Layout::of(&position),
            }
        }

        pub fn size(&self) -> Size {
            self.position.board.size()
        }

        /// With its brackets: byte for byte what a build for it alone would print.
        pub fn text_with(&self, pointer: Pointer) -> String {
            pointed(&self.text, self.layout, pointer)
        }

        /// As a build gives it in a [`Played`](crate::wire::answer::Played): with no hint.
        pub fn text_before(&self, swap: Swap) -> String {
            let hint = self.notes.hint.map(|hint| format!("> hint: {hint}\n"));
            let text = self.text_with(Pointer::on(swap.from));
            hint.and_then(|line| text.strip_suffix(&line)).unwrap_or(&text).into()
        }

        pub fn is_moving(&self) -> bool {
            matches!(self.status, Status::Moving(_))
        }

        /// Whether the game goes on with a swap of the compiler's.
        pub fn awaits_reply(&self) -> bool {
            self.status == Status::Settled && self.position.duel.is_compilers_turn()
        }

        pub fn is_in_finale(&self) -> bool {
            self.position.encore > 0
        }

        pub fn ending(&self) -> Option<Ending> {
            if let Status::Over(ending) = self.status { Some(ending) } else { None }
        }

        /// `None` unless the game is won.
        pub fn stars(&self) -> Option<u64> {
            self.ending()?.stars()
        }
    }

    fn pointed(text: &str, layout: Layout, pointer: Pointer) -> String {
        let mut text = Vec::from(text);
        layout.point(&mut text, pointer);
        String::from_utf8(text).expect("brackets take the place of ASCII")
    }
}
