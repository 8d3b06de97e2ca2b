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
        Aim, Board, Cannon, Ending, Event, Field, Layout, LevelId, Mode, Pointer, Portal, Rules,
        Size, Square, Status, Step, Swap, Terrain, glyph,
    };
    use crate::wire::record::Record;
    use crate::wire::released;

    #[derive(Clone, Debug, PartialEq, Eq)]
    pub struct Frame {
        /// Without cursor or selection.
        pub text: String,
        pub board: Board,
        pub terrain: Terrain,
        layout: Layout,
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
        /// Empty if the level has none.
        pub name: String,
        pub tip: String,
        pub hint: Option<Swap>,
        pub goals: Vec<Remaining>,
        /// The score that a win needs for each star.
        pub stars: Option<[u64; 3]>,
        /// `None` in a game with no goal.
        pub prospect: Option<Prospect>,
        /// The finale has begun.
        pub finale: bool,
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
            let (text, layout) = (record.body, Layout::of_frame(record.body, size)?);
            let (mut values, mut terrain) = ([None; Field::ALL.len()], Terrain::flat());
            for line in text.get(layout.length()..)?.lines() {
                let (name, value) = line.strip_prefix("> ")?.split_once(": ")?;
                let field = Field::named(name.as_bytes())?;
                values[field as usize] = Some(value);
                add_terrain(&mut terrain, field, value)?;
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
                name: field(Field::Name).unwrap_or_default().into(),
                tip: tip.into(),
                finale: field(Field::Encore).is_some(),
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
            Some(Self { text: text.into(), board, terrain, layout, hud, step, status, pointer })
        }

        /// Holds a frame's place until a build has baked one. It is never shown.
        pub fn blank(size: Size, pointer: Pointer) -> Self {
            let layout = Layout::with_word(size, 1);
            let hud = Hud {
                score: 0,
                moves: 0,
                rules: Rules::Classic,
                mode: Mode::Counted,
                level: None,
                number: None,
                name: String::new(),
                tip: String::new(),
                hint: None,
                goals: Vec::new(),
                stars: None,
                prospect: None,
                finale: false,
            };
            Self {
                text: " ".repeat(layout.length()),
                board: Board::empty(size),
                terrain: Terrain::flat(),
                layout,
                hud,
                step: None,
                status: Status::Settled,
                pointer,
            }
        }

        pub fn layout(&self) -> Layout {
            self.layout
        }

        /// With its brackets: byte for byte what a build for it alone would print.
        pub fn text_with(&self, pointer: Pointer) -> String {
            let mut text = self.text.clone().into_bytes();
            self.layout().point(&mut text, pointer);
            String::from_utf8(text).expect("brackets take the place of ASCII")
        }

        /// As a build gives it in a [`Played`](crate::wire::answer::Played): with no hint.
        pub fn text_before(&self, swap: Swap) -> String {
            drop_hint(&self.text_with(Pointer::on(swap.from)))
        }

        pub fn without_hint(&self) -> String {
            drop_hint(&self.text)
        }

        pub fn is_moving(&self) -> bool {
            matches!(self.status, Status::Moving(_))
        }

        /// `None` unless the game is won.
        pub fn stars(&self) -> Option<u64> {
            if let Status::Over(Ending::Won { stars }) = self.status { Some(stars) } else { None }
        }
    }

    fn drop_hint(text: &str) -> String {
        let hint = format!("> {}: ", Field::Hint);
        text.split_inclusive('\n').filter(|line| !line.starts_with(&hint)).collect()
    }

    /// Adds what a line lists, if it is one of the terrain's.
    fn add_terrain(terrain: &mut Terrain, field: Field, value: &str) -> Option<()> {
        if field == Field::Portal {
            for portal in value.split(", ") {
                let Swap { from, to } = Swap::named(portal.as_bytes())?;
                terrain.add_portal(Portal { entry: from, exit: to });
            }
        } else if field == Field::Belt {
            for (index, cell) in value.split(' ').enumerate() {
                terrain.add_belt_cell(Square::named(cell.as_bytes())?, index == 0);
            }
        } else if field == Field::Cannon {
            for words in value.split(", ") {
                terrain.add_cannon(cannon(words)?);
            }
        }
        Some(())
    }

    fn cannon(words: &str) -> Option<Cannon> {
        let (words, loaded) = words.strip_suffix(" loaded").map_or((words, false), |it| (it, true));
        let (&[letter @ b'a'..=b'z', b' '], load) = words.as_bytes().split_first_chunk()? else {
            return None;
        };
        let numbers = words.splitn(3, ' ').nth(2)?;
        let (every, wait) = numbers.split_once(" in ").unwrap_or((numbers, numbers));
        Some(Cannon {
            column: (letter - b'a').into(),
            piece: glyph::cell_at(load, 0, glyph::LONGEST)?.piece,
            every: every.parse().ok()?,
            wait: wait.parse().ok()?,
            loaded,
        })
    }

    /// A field may be missing, but not damaged.
    fn optional<T>(value: Option<&str>, read: fn(&[u8]) -> Option<T>) -> Option<Option<T>> {
        value.map_or(Some(None), |value| read(value.as_bytes()).map(Some))
    }
}
