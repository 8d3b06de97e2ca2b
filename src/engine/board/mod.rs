//! The board and the small types that describe it. No rule lives here.

mod area;
mod column;
pub mod lanes;
pub mod pieces;
mod square;
mod terrain;

pub use area::Area;
pub use column::{Column, Having};
pub use pieces::{Cell, Colour, Form, Piece};
pub use square::{Direction, Size, Square, Swap};
pub use terrain::{Cannon, Portal, Terrain};

use self::lanes::{ALL, FULL, LANE, Lanes};
use self::pieces::ARMED;
use crate::engine::kit::{each, each_bit};

/// The cells, kept as columns because pieces fall along them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Board {
    pub(crate) size: Size,
    pub(crate) columns: [Column; Size::MAX],
}

impl Board {
    pub const fn empty(size: Size) -> Self {
        let mut columns = [Column::OUTSIDE; Size::MAX];
        each!(column, 0..size.width, {
            columns[column].remove(lanes::above(size.height));
        });
        Self { size, columns }
    }

    pub const fn size(&self) -> Size {
        self.size
    }

    pub const fn cell(&self, at: Square) -> Cell {
        self.columns[at.column].cell(at.row)
    }

    pub const fn piece(&self, at: Square) -> Piece {
        self.columns[at.column].piece(at.row)
    }

    pub const fn set(&mut self, at: Square, cell: Cell) {
        self.columns[at.column].set(at.row, cell);
    }

    /// Replaces the piece. The jelly stays.
    pub const fn place(&mut self, at: Square, piece: Piece) {
        self.columns[at.column].place(at.row, piece);
    }

    /// Exchanges two pieces, whether or not the rules would allow it. The jelly stays.
    pub const fn exchange(&mut self, Swap { from, to }: Swap) {
        let (one, other) = (&self.columns[from.column], &self.columns[to.column]);
        let (up, down) = (from.row * LANE, to.row * LANE);
        if ((one.kinds | one.traits) >> up | (other.kinds | other.traits) >> down) & FULL == 0 {
            // Plain gems and gaps differ only in their colours.
            let difference = (one.colours >> up ^ other.colours >> down) & FULL;
            self.columns[from.column].colours ^= difference << up;
            self.columns[to.column].colours ^= difference << down;
            return;
        }
        let moved = self.piece(from);
        self.place(from, self.piece(to));
        self.place(to, moved);
    }

    /// Marks these pieces as spent, so that the next clearing removes them.
    pub const fn mark(&mut self, area: Area) {
        each_bit!(column, area.used, { self.columns[column].mark(area.rows(column)) });
    }

    pub const fn mark_square(&mut self, at: Square) {
        self.columns[at.column].mark(lanes::only(at.row));
    }

    /// Whether it has only plain gems, specials and gaps, as many boards do. One look at that spares
    /// a search for each other kind of piece.
    pub const fn is_ordinary(&self) -> bool {
        let plain = Column::plain_kinds(self.size.height);
        each!(column, 0..self.size.width, {
            if self.columns[column].kinds != plain {
                let Column { kinds, traits, .. } = self.columns[column];
                let specials = ((traits / ARMED as Lanes) & ALL) * FULL;
                if kinds & !specials != plain {
                    return false;
                }
            }
        });
        true
    }

    /// The squares whose cell answers to `with`.
    pub const fn find(&self, with: Having) -> Area {
        let mut found = Area::NONE;
        each!(column, 0..self.size.width, {
            found.add_rows(column, self.columns[column].rows(with));
        });
        found
    }

    /// How many [`Board::find`] would find.
    pub const fn count(&self, with: Having) -> u32 {
        let mut count = 0;
        each!(column, 0..self.size.width, {
            count += self.columns[column].rows(with).count_ones();
        });
        count
    }

    /// The pieces of this kind, whatever their colour and their count. Not for plain gems or gaps:
    /// most columns have only those, and are passed over at a glance.
    pub const fn find_kind(&self, of: Piece) -> Area {
        let (plain, mut found) = (Column::plain_kinds(self.size.height), Area::NONE);
        let code = of.pack().0.code;
        each!(column, 0..self.size.width, {
            let kinds = self.columns[column].kinds;
            if kinds != plain && lanes::zero(kinds ^ ((code as Lanes & FULL) * ALL)) != 0 {
                found.add_rows(column, self.columns[column].rows(Having::Code(code)));
            }
        });
        found
    }

    /// All the traits that its pieces have between them.
    pub const fn traits(&self) -> u8 {
        let mut traits = 0;
        each!(column, 0..self.size.width, { traits |= self.columns[column].traits });
        // Each line folds the lanes in half.
        traits |= traits >> 64;
        traits |= traits >> 32;
        traits |= traits >> 16;
        traits |= traits >> 8;
        ((traits | traits >> LANE) & FULL) as u8
    }

    /// The pieces that have this one trait.
    pub const fn find_trait(&self, one: u8) -> Area {
        let (wanted, mut found) = (one as Lanes * ALL, Area::NONE);
        each!(column, 0..self.size.width, {
            if self.columns[column].traits & wanted != 0 {
                found.add_rows(column, self.columns[column].with(one));
            }
        });
        found
    }
}
