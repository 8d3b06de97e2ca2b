//! Places on a board: its size, a square, a direction, and a swap of two squares.

use crate::engine::kit::{Part, Text, display, named, put};

/// A board's width and height, each from [`Size::MIN`] to [`Size::MAX`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size {
    pub(crate) width: usize,
    pub(crate) height: usize,
}

impl Size {
    pub const MIN: usize = 3;
    /// A column is named by one letter.
    pub const MAX: usize = 26;

    /// `None` if a side is too short or too long.
    pub const fn new(width: usize, height: usize) -> Option<Self> {
        match (width, height) {
            (Self::MIN..=Self::MAX, Self::MIN..=Self::MAX) => Some(Self { width, height }),
            _ => None,
        }
    }

    pub const fn width(self) -> usize {
        self.width
    }

    pub const fn height(self) -> usize {
        self.height
    }

    pub const fn contains(self, square: Square) -> bool {
        square.column < self.width && square.row < self.height
    }

    /// Row by row.
    pub fn squares(self) -> impl Iterator<Item = Square> + Clone {
        (0..self.height)
            .flat_map(move |row| (0..self.width).map(move |column| Square { column, row }))
    }

    pub const fn centre(self) -> Square {
        Square { column: self.width / 2, row: self.height / 2 }
    }

    /// The square next to `from`, or `None` past the edge.
    pub const fn beside(self, from: Square, direction: Direction) -> Option<Square> {
        let Square { column, row } = from;
        match direction {
            Direction::Up if row > 0 => Some(Square { column, row: row - 1 }),
            Direction::Left if column > 0 => Some(Square { column: column - 1, row }),
            Direction::Down if row + 1 < self.height => Some(Square { column, row: row + 1 }),
            Direction::Right if column + 1 < self.width => Some(Square { column: column + 1, row }),
            Direction::Up | Direction::Left | Direction::Down | Direction::Right => None,
        }
    }
}

/// Counted from 0 at the top left, which is `a1` in text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Square {
    pub column: usize,
    pub row: usize,
}

impl Square {
    /// Reads a lower-case name such as `d3`.
    pub const fn named(name: &[u8]) -> Option<Self> {
        let (letter, number) = match *name {
            [letter @ b'a'..=b'z', ones @ b'1'..=b'9'] => (letter, ones - b'0'),
            [letter @ b'a'..=b'z', tens @ b'1'..=b'9', ones @ b'0'..=b'9'] => {
                (letter, (tens - b'0') * 10 + (ones - b'0'))
            }
            _ => return None,
        };
        Some(Self { column: (letter - b'a') as usize, row: number as usize - 1 })
    }

    /// `self == other`.
    pub const fn is(self, other: Self) -> bool {
        self.column == other.column && self.row == other.row
    }

    /// How many arrow keys lead to `other`.
    pub const fn distance(self, other: Self) -> usize {
        self.column.abs_diff(other.column) + self.row.abs_diff(other.row)
    }
}

named! {
    pub enum Direction {
        Up = "up",
        Down = "down",
        Left = "left",
        Right = "right",
    }
}

/// Two squares that a player would like to exchange. Only the rules can say whether they may.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Swap {
    pub from: Square,
    pub to: Square,
}

impl Swap {
    /// Reads a lower-case name such as `d3-e3`.
    pub const fn named(name: &[u8]) -> Option<Self> {
        let (from, to) = match name {
            [_, _, b'-', to @ ..] => (name.split_at(2).0, to),
            [_, _, _, b'-', to @ ..] => (name.split_at(3).0, to),
            _ => return None,
        };
        match (Square::named(from), Square::named(to)) {
            (Some(from), Some(to)) => Some(Self { from, to }),
            _ => None,
        }
    }

    /// From the left or upper square.
    pub const fn in_order(self) -> Self {
        let Self { from, to } = self;
        if from.column + from.row < to.column + to.row { self } else { self.reversed() }
    }

    pub const fn reversed(self) -> Self {
        Self { from: self.to, to: self.from }
    }
}

impl Part<Size> {
    pub const fn put<const ROOM: usize>(self, text: &mut Text<ROOM>) {
        put!(text, self.0.width, 'x', self.0.height);
    }
}

impl Part<Square> {
    pub const fn put<const ROOM: usize>(self, text: &mut Text<ROOM>) {
        text.push(b'a' + self.0.column as u8);
        put!(text, self.0.row + 1);
    }
}

impl Part<Swap> {
    pub const fn put<const ROOM: usize>(self, text: &mut Text<ROOM>) {
        put!(text, self.0.from, '-', self.0.to);
    }
}

display!(Size, Square, Swap; 8);
