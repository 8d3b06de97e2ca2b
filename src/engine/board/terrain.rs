//! Portals, belts and cannons. They lie beside the board, since no piece carries them along.

use super::{Piece, Size, Square, Swap};
use crate::engine::kit::each;

/// What would fall out of `entry` lands in `exit`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Portal {
    pub entry: Square,
    pub exit: Square,
}

/// Drops a piece of its own into a column, in place of a new gem.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cannon {
    pub column: usize,
    pub piece: Piece,
    /// It loads on every so many swaps.
    pub every: u16,
    /// The swaps until it next does, from 1.
    pub wait: u16,
    /// Its piece is the next to enter the column.
    pub loaded: bool,
}

/// The lists hold packed squares: a position is copied for each move that the bot tries.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Terrain {
    /// An entry, its exit, the next entry…
    pub(crate) portal_ends: [u16; 2 * Terrain::MOST_PORTALS],
    pub(crate) portal_count: usize,
    /// One belt after another, with [`FIRST`] added where each begins.
    pub(crate) belt_cells: [u16; Size::MAX * Size::MAX],
    pub(crate) belt_length: usize,
    pub(crate) cannon_list: [Cannon; Size::MAX],
    pub(crate) cannon_count: usize,
}

/// Flags the first cell of a belt. A packed square needs only ten bits.
const FIRST: u16 = 1 << 15;

const fn pack(Square { column, row }: Square) -> u16 {
    (column << 5 | row) as u16
}

const fn unpack(packed: u16) -> Square {
    Square { column: packed as usize >> 5 & 31, row: packed as usize & 31 }
}

/// A `static` is made once, with the engine, where a `const` would be in every build.
static FLAT: Terrain = Terrain {
    portal_ends: [0; _],
    portal_count: 0,
    belt_cells: [0; _],
    belt_length: 0,
    cannon_list: [Cannon { column: 0, piece: Piece::Empty, every: 1, wait: 1, loaded: false }; _],
    cannon_count: 0,
};

impl Terrain {
    pub const MOST_PORTALS: usize = 4 * Size::MAX;

    /// With no portal, belt or cannon.
    pub const fn flat() -> Self {
        FLAT
    }

    pub const fn is_flat(&self) -> bool {
        self.portal_count + self.belt_length + self.cannon_count == 0
    }

    /// Checks nothing. The reader refuses a ring, round which a piece would fall for ever.
    pub const fn add_portal(&mut self, Portal { entry, exit }: Portal) {
        self.portal_ends[2 * self.portal_count] = pack(entry);
        self.portal_ends[2 * self.portal_count + 1] = pack(exit);
        self.portal_count += 1;
    }

    pub const fn portal(&self, index: usize) -> Portal {
        let ends = &self.portal_ends;
        Portal { entry: unpack(ends[2 * index]), exit: unpack(ends[2 * index + 1]) }
    }

    pub fn portals(&self) -> impl Iterator<Item = Portal> + Clone {
        (0..self.portal_count).map(|index| self.portal(index))
    }

    /// The portal that a piece on `square` would go through next, if nothing stood in its way.
    pub const fn portal_below(&self, square: Square) -> Option<Portal> {
        let (mut found, mut floor) = (None, Size::MAX);
        each!(index, 0..self.portal_count, {
            let portal @ Portal { entry, exit } = self.portal(index);
            if exit.column == square.column && square.row < exit.row && exit.row - 1 < floor {
                (found, floor) = (None, exit.row - 1);
            }
            if entry.column == square.column && square.row <= entry.row && entry.row <= floor {
                (found, floor) = (Some(portal), entry.row);
            }
        });
        found
    }

    /// Adds a cell to the last belt, or as the `first` of a new one.
    pub const fn add_belt_cell(&mut self, square: Square, first: bool) {
        self.belt_cells[self.belt_length] = pack(square) | if first { FIRST } else { 0 };
        self.belt_length += 1;
    }

    /// A cell of the belts, and whether it is the first of its own.
    pub const fn belt_cell(&self, index: usize) -> (Square, bool) {
        (unpack(self.belt_cells[index]), self.belt_cells[index] & FIRST != 0)
    }

    /// The cells of each belt, in the order in which a piece visits them.
    pub fn belts(&self) -> impl Iterator<Item = impl Iterator<Item = Square> + Clone> {
        let belts = self.belt_cells[..self.belt_length].chunk_by(|_, next| next & FIRST == 0);
        belts.map(|cells| cells.iter().copied().map(unpack))
    }

    /// A cell of the belts, and the next one on its belt. After the last comes the first.
    pub const fn link(&self, index: usize) -> Swap {
        let mut next = index + 1;
        if next == self.belt_length || self.belt_cells[next] & FIRST != 0 {
            next = index;
            while self.belt_cells[next] & FIRST == 0 {
                next -= 1;
            }
        }
        Swap { from: unpack(self.belt_cells[index]), to: unpack(self.belt_cells[next]) }
    }

    /// The move that each cell of each belt makes.
    pub fn links(&self) -> impl Iterator<Item = Swap> {
        (0..self.belt_length).map(|index| self.link(index))
    }

    pub const fn add_cannon(&mut self, cannon: Cannon) {
        self.cannon_list[self.cannon_count] = cannon;
        self.cannon_count += 1;
    }

    pub const fn cannons(&self) -> &[Cannon] {
        self.cannon_list.split_at(self.cannon_count).0
    }
}
