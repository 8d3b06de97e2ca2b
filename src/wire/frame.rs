//! A frame as the runner gets it. Its cells and its plain numbers are read from its own text,
//! here and nowhere else. What only a rule could tell goes before the text.

use super::record::Tag;
use crate::engine::kit::{Text, each_of, put};
use crate::engine::{Position, Status};

#[cfg(feature = "std")]
pub use read::{Frame, Hud, Prospect, Remaining, Shared};

pub const fn write_shared<const N: usize>(
    out: &mut Text<N>,
    of: &Position,
    stars: Option<[u64; 3]>,
) {
    put!(out, Tag::Game, ' ', of.board.size.width, ' ', of.board.size.height, ' ', of.rules.name());
    if let Some([one, two, three]) = stars {
        put!(out, ' ', one, ' ', two, ' ', three);
    }
    out.push(b'\n');
}

/// The line before a frame's text. `left` has a number for each goal, and after any goals the
/// two of a `Prospect`.
pub const fn write_head<const N: usize>(out: &mut Text<N>, status: Status, left: &[u64]) {
    let next = if let Status::Moving(event) = status { event.name() } else { "-" };
    put!(out, Tag::Frame, ' ', next);
    each_of!(count, left, {
        put!(out, ' ', count);
    });
    out.push(b'\n');
}

#[cfg(feature = "std")]
mod read {
    use crate::engine::{
        Aim, Board, Ending, Event, Field, Layout, LevelId, Mode, Pointer, Rules, Size, Status,
        Step, Swap, glyph,
    };
    use crate::wire::record::Record;
    use crate::wire::released;

    #[derive(Clone, Debug, PartialEq, Eq)]
    pub struct Frame {
        /// Without cursor or selection.
        pub text: String,
        pub board: Board,
        pub hud: Hud,
        /// What led to it, if that was one swap or one tick.
        pub step: Option<Step>,
        pub status: Status,
        /// The pointer that it was baked with.
        pub pointer: Pointer,
    }

    /// All that is shown beside the board.
    #[derive(Clone, Debug, PartialEq, Eq)]
    pub struct Hud {
        pub score: u64,
        pub moves: u64,
        pub rules: Rules,
        pub mode: Mode,
        pub level: Option<LevelId>,
        /// What the level says that its number is.
        pub number: Option<u64>,
        pub tip: String,
        pub hint: Option<Swap>,
        pub goals: Vec<Remaining>,
        /// The score that a win needs for each star.
        pub stars: Option<[u64; 3]>,
        /// `None` in a game with no goal.
        pub prospect: Option<Prospect>,
    }

    /// What a win at this moment would bring.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub struct Prospect {
        /// The points for the spare moves.
        pub bonus: u64,
        pub stars: u64,
    }

    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub struct Remaining {
        pub aim: Aim,
        /// The goal is met at 0.
        pub left: u64,
    }

    /// What all the frames of an answer have in common.
    #[derive(Clone, Copy)]
    pub struct Shared(Size, Rules, Option<[u64; 3]>);

    impl Shared {
        pub fn read(record: &mut Record<'_>) -> Option<Self> {
            let size = Size::new(record.number()?, record.number()?)?;
            let rules = record.word(Rules::named)?;
            let stars = match record.has_more() {
                true => Some([record.number()?, record.number()?, record.number()?]),
                false => None,
            };
            Some(Self(size, rules, stars))
        }
    }

    impl Frame {
        pub fn read(
            record: &mut Record<'_>,
            Shared(size, rules, stars): Shared,
            pointer: Pointer,
            step: Option<Step>,
        ) -> Option<Self> {
            let (text, layout) = (record.body, Layout::of(size, rules));
            let mut values = [None; Field::ALL.len()];
            for line in text.get(layout.length()..)?.lines() {
                let (name, value) = line.strip_prefix("> ")?.split_once(": ")?;
                values[Field::named(name.as_bytes())? as usize] = Some(value);
            }
            let field = |field: Field| values[field as usize];

            let status = match (record.words.next()?, field(Field::Status)) {
                ("-", None) => Status::Settled,
                ("-", Some(words)) => {
                    Status::Over(*Ending::ALL.iter().find(|it| it.to_string() == words)?)
                }
                (next, _) => Status::Moving(Event::named(next.as_bytes())?),
            };
            let goals = field(Field::Goal).into_iter().flat_map(|list| list.split(", "));
            let goals = goals.map(|goal| {
                let aim = Aim::named(goal.split(' ').next()?.as_bytes())?;
                Some(Remaining { aim, left: record.number()? })
            });
            let goals: Vec<Remaining> = goals.collect::<Option<_>>()?;
            let prospect = match goals.is_empty() {
                true => None,
                false => Some(Prospect { bonus: record.number()?, stars: record.number()? }),
            };
            let moves = field(Field::Moves)?.parse().ok()?;
            let number = optional(field(Field::Level), |it| str::from_utf8(it).ok()?.parse().ok())?;
            let tip = field(Field::Tip).unwrap_or_default();
            let hud = Hud {
                score: field(Field::Score)?.parse().ok()?,
                mode: optional(field(Field::Mode), Mode::named)?.unwrap_or(released::mode(moves)),
                level: optional(field(Field::Id), LevelId::named)?.or(released::level(number, tip)),
                hint: optional(field(Field::Hint), Swap::named)?,
                goals,
                prospect,
                tip: tip.into(),
                moves,
                rules,
                number,
                stars,
            };
            let mut board = Board::empty(size);
            for square in size.squares() {
                let cell = glyph::cell_at(text.as_bytes(), layout.start(square), layout.word)?;
                board.set(square, cell);
            }
            Some(Self { text: text.into(), board, hud, step, status, pointer })
        }

        pub fn layout(&self) -> Layout {
            Layout::of(self.board.size, self.hud.rules)
        }

        /// With its brackets: byte for byte what a build for it alone would print.
        pub fn text_with(&self, pointer: Pointer) -> String {
            let mut text = self.text.clone().into_bytes();
            self.layout().point(&mut text, pointer);
            String::from_utf8(text).expect("brackets take the place of ASCII")
        }

        /// As a build gives it in a [`Played`](crate::wire::answer::Played): with no hint.
        pub fn text_before(&self, swap: Swap) -> String {
            let text = self.text_with(Pointer::on(swap.from));
            let hint = format!("> {}: ", Field::Hint);
            text.split_inclusive('\n').filter(|line| !line.starts_with(&hint)).collect()
        }

        pub fn is_moving(&self) -> bool {
            matches!(self.status, Status::Moving(_))
        }

        /// `None` unless the game is won.
        pub fn stars(&self) -> Option<u64> {
            if let Status::Over(Ending::Won { stars }) = self.status { Some(stars) } else { None }
        }
    }

    /// A field may be missing, but not damaged.
    fn optional<T>(value: Option<&str>, read: fn(&[u8]) -> Option<T>) -> Option<Option<T>> {
        value.map_or(Some(None), |value| read(value.as_bytes()).map(Some))
    }
}
