//! One column of cells, packed into [lanes](super::lanes), and the sets of rows that rules ask for.

use super::lanes::{ALL, FULL, LANE, Lanes, equal, zero};
use super::{Cell, Colour, Form, Piece};

// A lane of `kinds` is 0 when empty, 1 to 6 for a gem's colour, or one of these. Bit 3 says
// "no gem", and bits 3 and 2 together say "wall".
const BOMB: Lanes = 0b1000;
const CHERRY: Lanes = 0b1001;
const HOLE: Lanes = 0b1010;
/// Icing is this plus its layers.
const CHOCOLATE: Lanes = 0b1100;

// A lane of `forms` is a `Form` as a number, plus this bit.
const MARKED: Lanes = 0b1000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Column {
    pub(crate) kinds: Lanes,
    pub(crate) forms: Lanes,
    pub(crate) jelly: Lanes,
}

impl Column {
    /// All holes. The rows below a board and the columns beside it are holes too, so no rule
    /// needs to know where the board ends.
    pub const OUTSIDE: Self = Self { kinds: HOLE * ALL, forms: 0, jelly: 0 };

    pub const fn piece(&self, row: usize) -> Piece {
        let shift = row * LANE;
        let colour = match self.kinds >> shift & FULL {
            0 => return Piece::Empty,
            1 => Colour::Red,
            2 => Colour::Green,
            3 => Colour::Blue,
            4 => Colour::Yellow,
            5 => Colour::Purple,
            6 => Colour::Orange,
            BOMB => return Piece::Bomb,
            CHERRY => return Piece::Cherry,
            HOLE => return Piece::Hole,
            CHOCOLATE => return Piece::Chocolate,
            icing => return Piece::Icing((icing - CHOCOLATE) as u8),
        };
        let form = match self.forms >> shift & (FULL ^ MARKED) {
            0 => Form::Plain,
            1 => Form::StripedAcross,
            2 => Form::StripedDown,
            3 => Form::Wrapped,
            4 => Form::Lit,
            5 => Form::LitWide,
            _ => Form::Locked,
        };
        Piece::Gem(colour, form)
    }

    pub const fn cell(&self, row: usize) -> Cell {
        Cell {
            piece: self.piece(row),
            marked: self.forms >> (row * LANE) & MARKED != 0,
            jelly: (self.jelly >> (row * LANE) & FULL) as u8,
        }
    }

    /// Replaces the piece and its mark. The jelly stays.
    pub const fn place(&mut self, row: usize, piece: Piece) {
        let (kind, form) = match piece {
            Piece::Empty => (0, 0),
            Piece::Gem(colour, form) => (colour as Lanes + 1, form as Lanes),
            Piece::Bomb => (BOMB, 0),
            Piece::Cherry => (CHERRY, 0),
            Piece::Hole => (HOLE, 0),
            Piece::Chocolate => (CHOCOLATE, 0),
            Piece::Icing(layers) => (CHOCOLATE + layers as Lanes, 0),
        };
        let shift = row * LANE;
        let others = !(FULL << shift);
        self.kinds = self.kinds & others | kind << shift;
        self.forms = self.forms & others | form << shift;
    }

    pub const fn set(&mut self, row: usize, cell: Cell) {
        let shift = row * LANE;
        self.place(row, cell.piece);
        self.mark((cell.marked as Lanes) << shift);
        self.jelly = self.jelly & !(FULL << shift) | (cell.jelly as Lanes) << shift;
    }

    /// Marks the pieces in `rows`. A marked gem is spent, so it is plain whatever it was.
    pub const fn mark(&mut self, rows: Lanes) {
        self.forms = self.forms & !(rows * FULL) | (rows * MARKED);
    }

    pub const fn remove(&mut self, rows: Lanes) {
        let others = !(rows * FULL);
        self.kinds &= others;
        self.forms &= others;
    }

    /// Moves the pieces in `rows` down by `distance`, onto cells that are empty or being left.
    pub const fn lower(&mut self, rows: Lanes, distance: usize) {
        let (moved, shift) = (rows * FULL, distance * LANE);
        self.kinds = self.kinds & !moved | (self.kinds & moved) << shift;
        self.forms = self.forms & !moved | (self.forms & moved) << shift;
    }

    pub const fn empty(&self) -> Lanes {
        // Every tick asks this of every column, so it does without the call to `zero`.
        let kinds = self.kinds | self.kinds >> 2;
        !(kinds | kinds >> 1) & ALL
    }

    pub const fn holes(&self) -> Lanes {
        zero(self.kinds ^ (HOLE * ALL))
    }

    pub const fn gems(&self) -> Lanes {
        let kinds = self.kinds;
        (kinds | kinds >> 1 | kinds >> 2) & !(kinds >> 3) & ALL
    }

    pub const fn marked(&self) -> Lanes {
        self.forms >> 3 & ALL
    }

    /// Icing and chocolate.
    pub const fn walls(&self) -> Lanes {
        self.kinds >> 3 & self.kinds >> 2 & ALL
    }

    /// Walls and locked gems.
    pub const fn blockers(&self) -> Lanes {
        (self.kinds >> 3 & self.kinds >> 2 | self.forms >> 2 & self.forms >> 1) & ALL
    }

    /// The pieces that swap and fall.
    pub const fn loose(&self) -> Lanes {
        ALL & !(self.empty() | self.holes() | self.blockers())
    }

    pub const fn bombs(&self) -> Lanes {
        equal(self.kinds, BOMB * ALL)
    }

    /// Striped and wrapped gems that have not fired.
    pub const fn armed(&self) -> Lanes {
        (self.forms | self.forms >> 1) & !(self.forms >> 2) & ALL
    }

    pub const fn rows(&self, with: Having) -> Lanes {
        match with {
            Having::Colour(colour) => equal(self.kinds, (colour as Lanes + 1) * ALL),
            Having::PlainGem => self.gems() & zero(self.forms),
            Having::LooseGem => self.gems() & !self.blockers(),
            Having::Special => self.armed() | self.bombs(),
            Having::Lit => self.forms >> 2 & !(self.forms >> 1) & ALL,
            Having::Cherry => equal(self.kinds, CHERRY * ALL),
            Having::Chocolate => equal(self.kinds, CHOCOLATE * ALL),
            Having::Wall => self.walls(),
            Having::Jelly => (self.jelly | self.jelly >> 1) & ALL,
            Having::Mark => self.marked(),
        }
    }
}

/// What to look for on a board: the stand-in for a closure, which `const fn` cannot call.
#[derive(Clone, Copy, Debug)]
pub enum Having {
    Colour(Colour),
    PlainGem,
    /// Any gem that is not locked.
    LooseGem,
    /// A striped gem, a wrapped gem or a bomb, yet to fire.
    Special,
    /// A wrapped gem between its blasts.
    Lit,
    Cherry,
    Chocolate,
    /// Icing or chocolate.
    Wall,
    Jelly,
    Mark,
}
