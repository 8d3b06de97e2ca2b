//! One column of cells, packed into planes of [lanes](super::lanes), and the sets of rows that
//! rules ask for. `#[inline]` does nothing for const evaluation: it is for the bot.

use super::lanes::{ALL, FULL, LANE, Lanes, SEVENS, equal, zero};
use super::pieces::{FIXED, GEM, MARKED};
use super::{Cell, Colour, Form, Piece};

/// A plain gem and an empty cell are 0 in every plane but the first and the last, so most moves
/// touch one plane.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Column {
    /// 0, or a gem's colour from 1.
    pub(crate) colours: Lanes,
    /// The low bits of the piece's code.
    pub(crate) kinds: Lanes,
    /// The piece's traits, a bit for each.
    pub(crate) traits: Lanes,
    /// Layers of icing or moves on a fuse: the low and the high half of a byte.
    pub(crate) counts: [Lanes; 2],
    /// What stays when the piece moves: the layers of jelly.
    pub(crate) floor: Lanes,
}

/// The kind of a hole, in every lane.
static HOLES: Lanes = Piece::Hole.pack().0.code as Lanes * ALL;

impl Column {
    /// All holes. The rows below a board and the columns beside it are holes too, so no rule
    /// needs to know where the board ends.
    pub const OUTSIDE: Self =
        Self { colours: 0, kinds: HOLES, traits: 0, counts: [0; 2], floor: 0 };

    /// The `kinds` of a column of this height that has nothing but plain gems and gaps.
    pub const fn plain_kinds(height: usize) -> Lanes {
        HOLES << (height * LANE)
    }

    #[inline]
    pub const fn piece(&self, row: usize) -> Piece {
        let shift = row * LANE;
        let colour = (self.colours >> shift & FULL) as usize;
        let kind = (self.kinds >> shift & FULL) as u8;
        if kind == 0 && colour != 0 {
            return Piece::Gem(Colour::ALL[colour - 1], Form::Plain);
        }
        let [low, high] = self.counts;
        let count = (low >> shift & FULL | (high >> shift & FULL) << LANE) as u8;
        match colour {
            0 => Piece::unpack(kind, Colour::Red, count),
            _ => Piece::unpack(GEM | kind, Colour::ALL[colour - 1], count),
        }
    }

    #[inline]
    pub const fn cell(&self, row: usize) -> Cell {
        let (marked, jelly) =
            (self.with(MARKED) >> (row * LANE) & 1, self.floor >> (row * LANE) & FULL);
        Cell { piece: self.piece(row), marked: marked != 0, jelly: jelly as u8 }
    }

    /// Replaces the piece and its mark. The jelly stays.
    #[inline]
    pub const fn place(&mut self, row: usize, piece: Piece) {
        let ((kind, colour, count), shift) = (piece.pack(), row * LANE);
        self.remove(1 << shift);
        self.colours |= (colour as Lanes) << shift;
        self.kinds |= (kind.code as Lanes & FULL) << shift;
        self.traits |= (kind.traits as Lanes) << shift;
        self.counts[0] |= (count as Lanes & FULL) << shift;
        self.counts[1] |= (count as Lanes >> LANE) << shift;
    }

    /// [`Column::place`] for a plain gem on an empty cell, which every fall needs.
    pub const fn drop_gem(&mut self, row: usize, colour: Colour) {
        self.colours |= (colour as Lanes + 1) << (row * LANE);
    }

    /// Replaces the whole cell, with its mark and its jelly.
    pub const fn set(&mut self, row: usize, cell: Cell) {
        let shift = row * LANE;
        self.place(row, cell.piece);
        self.mark((cell.marked as Lanes) << shift);
        self.floor = self.floor & !(FULL << shift) | (cell.jelly as Lanes) << shift;
    }

    /// Marks the pieces in `rows`. A marked gem is spent, so it is plain whatever it was.
    pub const fn mark(&mut self, rows: Lanes) {
        if self.kinds & (rows * FULL) != 0 {
            let colours = self.colours;
            self.remove(rows & self.gems());
            self.colours = colours;
        }
        self.traits |= rows * MARKED as Lanes;
    }

    /// Empties the cells in `rows`. The jelly stays.
    pub const fn remove(&mut self, rows: Lanes) {
        let others = !(rows * FULL);
        self.colours &= others;
        self.traits &= others;
        if self.kinds & !others != 0 {
            self.kinds &= others;
            self.counts = [self.counts[0] & others, self.counts[1] & others];
        }
    }

    /// Moves the pieces in `rows` down by `distance`, onto cells that are empty or being left.
    pub const fn lower(&mut self, rows: Lanes, distance: usize) {
        let (moved, shift) = (rows * FULL, distance * LANE);
        macro_rules! lower {
            ($($plane:expr),+) => { $($plane = $plane & !moved | ($plane & moved) << shift;)+ };
        }
        lower!(self.colours);
        if (self.kinds | self.traits) & moved != 0 {
            lower!(self.kinds, self.traits, self.counts[0], self.counts[1]);
        }
    }

    /// The rows that hold no piece. A hole is not empty.
    pub const fn empty(&self) -> Lanes {
        zero(self.colours | self.kinds)
    }

    pub const fn holes(&self) -> Lanes {
        zero(self.kinds ^ HOLES | self.colours)
    }

    /// The rows that hold a gem, of any form.
    pub const fn gems(&self) -> Lanes {
        (self.colours + SEVENS) >> 3 & ALL
    }

    /// The pieces that have this one trait.
    pub const fn with(&self, one: u8) -> Lanes {
        (self.traits & (one as Lanes * ALL)) / one as Lanes
    }

    /// The pieces that swap and fall.
    pub const fn loose(&self) -> Lanes {
        let no_piece = zero(self.colours | self.kinds) | zero(self.kinds ^ HOLES | self.colours);
        ALL & !(no_piece | (self.traits / FIXED as Lanes))
    }

    /// The rows whose cell answers to `having`.
    #[inline]
    pub const fn rows(&self, having: Having) -> Lanes {
        match having {
            Having::Colour(colour) => equal(self.colours, (colour as Lanes + 1) * ALL),
            Having::Code(code @ ..GEM) => zero(self.kinds ^ (code as Lanes * ALL) | self.colours),
            Having::Code(code) => equal(self.kinds, (code ^ GEM) as Lanes * ALL) & self.gems(),
            Having::PlainGem => self.gems() & zero(self.kinds | self.traits),
            Having::LooseGem => self.gems() & !self.with(FIXED),
            Having::Jelly => (self.floor | self.floor >> 1) & ALL,
        }
    }
}

/// What to look for on a board: the stand-in for a closure, which `const fn` cannot call.
#[derive(Clone, Copy, Debug)]
pub enum Having {
    Colour(Colour),
    /// The pieces with this code in the table.
    Code(u8),
    PlainGem,
    /// Any gem that is not fixed.
    LooseGem,
    Jelly,
}

impl Having {
    /// Any piece of this kind, whatever its colour and its count.
    pub const fn kind_of(piece: Piece) -> Self {
        Self::Code(piece.pack().0.code)
    }
}
