//! A step's blasts, and what it counted towards the goals.
//!
//! Both are lists of letters, `a` for 0, so an answer can carry them as they are. They are for the
//! screen alone. Each has room for any step on 9×9, and on a larger board keeps its first entries.

use super::Aim;
use crate::engine::Square;
use crate::engine::board::lanes::{self, Lanes};
use crate::engine::kit::Text;

const MOST: usize = 200;

/// One part of what a special did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Blast {
    pub source: Square,
    pub reach: Reach,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reach {
    /// All within so many columns and rows of the source.
    Around { across: usize, down: usize },
    /// One square, however far away.
    Target(Square),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Blasts(pub(crate) Text<{ 5 * MOST }>);

impl Blasts {
    pub const NONE: Self = Self(Text::new());

    pub const fn add(&mut self, source: Square, reach: Reach) {
        let (kind, one, other) = match reach {
            Reach::Around { across, down } => (0, across, down),
            Reach::Target(Square { column, row }) => (1, column, row),
        };
        add(&mut self.0, [source.column, source.row, kind, one, other]);
    }

    pub fn iter(&self) -> impl Iterator<Item = Blast> {
        entries(self.0.as_bytes()).map(|[column, row, kind, one, other]| Blast {
            source: Square { column, row },
            reach: match kind {
                0 => Reach::Around { across: one, down: other },
                _ => Reach::Target(Square { column: one, row: other }),
            },
        })
    }
}

/// One entry for each piece or layer of jelly that brought a goal nearer. Points have none.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Credits(pub(crate) Text<{ 3 * MOST }>);

impl Credits {
    pub const NONE: Self = Self(Text::new());

    pub const fn add(&mut self, aim: Aim, from: Square) {
        add(&mut self.0, [aim as usize, from.column, from.row]);
    }

    /// Adds these rows of a column, but no more than `most`. Returns how many that is.
    pub const fn add_rows(&mut self, aim: Aim, column: usize, mut rows: Lanes, most: u64) -> u64 {
        let mut added = 0;
        while rows != 0 && added < most {
            self.add(aim, Square { column, row: lanes::top(rows) });
            (rows, added) = (rows & (rows - 1), added + 1);
        }
        added
    }

    pub fn iter(&self) -> impl Iterator<Item = (Aim, Square)> {
        entries(self.0.as_bytes()).map(|[aim, column, row]| (Aim::ALL[aim], Square { column, row }))
    }
}

const fn add<const ROOM: usize, const N: usize>(list: &mut Text<ROOM>, entry: [usize; N]) {
    let mut index = 0;
    while index < N && list.len < ROOM {
        list.bytes[list.len] = b'a' + entry[index] as u8;
        (list.len, index) = (list.len + 1, index + 1);
    }
}

fn entries<const N: usize>(letters: &[u8]) -> impl Iterator<Item = [usize; N]> {
    letters.as_chunks().0.iter().map(|entry| entry.map(|letter| usize::from(letter - b'a')))
}
