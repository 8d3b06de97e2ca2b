//! Which swaps are legal on a board without runs, found a column at a time.

use crate::engine::board::lanes::{self, LANE, Lanes, SEVENS};
use crate::engine::board::pieces::ARMED;
use crate::engine::kit::{each, each_bit, min};
use crate::engine::{Area, Board, Column, Having, Piece, Size, Square, Swap};

// What a swap must make to be listed.
const ANY_RUN: bool = false;
const A_SPECIAL: bool = true;

/// A set of swaps, each kept as its left or upper square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Swaps {
    rightward: Area,
    downward: Area,
}

impl Swaps {
    pub const NONE: Self = Self { rightward: Area::NONE, downward: Area::NONE };

    pub(super) const fn on(board: &Board) -> Self {
        Self::making::<ANY_RUN>(board)
    }

    /// Those that make or combine specials, and those that bring a gem in line with one of its colour.
    pub(super) const fn strong(board: &Board) -> Self {
        let (mut strong, mut specials) =
            (Self::making::<A_SPECIAL>(board), board.find_trait(ARMED));
        if specials.is_empty() {
            return strong;
        }
        let all = Self::on(board);
        while let Some(square) = specials.pop() {
            let Piece::Gem(colour, _) = board.piece(square) else { continue };
            let mut in_line = Area::NONE;
            in_line.add_around(board.size, square, 2, 0);
            in_line.add_around(board.size, square, 0, 2);
            strong.add_between(&all, &board.find(Having::Colour(colour)), &in_line);
        }
        strong
    }

    /// Adds those of `all` that have an end among the `gems` and the other among the `places`.
    const fn add_between(&mut self, all: &Self, gems: &Area, places: &Area) {
        each_bit!(column, all.downward.used & places.used, {
            let (gems, places) = (gems.rows(column), places.rows(column));
            let rows = gems & places >> LANE | places & gems >> LANE;
            self.downward.add_rows(column, all.downward.rows(column) & rows);
        });
        each_bit!(column, all.rightward.used & (places.used | places.used >> 1), {
            let rows = gems.rows(column) & places.rows(column + 1)
                | places.rows(column) & gems.rows(column + 1);
            self.rightward.add_rows(column, all.rightward.rows(column) & rows);
        });
    }

    /// Takes out those that are in `other`.
    pub(super) const fn remove_all(&mut self, mut other: Self) {
        while let Some(Swap { from, to }) = other.pop() {
            if from.row == to.row {
                self.rightward.remove(from)
            } else {
                self.downward.remove(from)
            }
        }
    }

    const fn making<const SPECIAL: bool>(board: &Board) -> Self {
        let mut swaps = Self::NONE;
        each!(column, 0..board.size.width, {
            swaps.rightward.add_rows(column, rightward::<SPECIAL>(board, column));
            swaps.downward.add_rows(column, downward::<SPECIAL>(board, column));
        });
        swaps
    }

    pub const fn is_empty(&self) -> bool {
        self.rightward.is_empty() && self.downward.is_empty()
    }

    pub const fn len(&self) -> usize {
        self.rightward.len() + self.downward.len()
    }

    /// Takes out a swap, those along rows first.
    pub const fn pop(&mut self) -> Option<Swap> {
        if let Some(from) = self.rightward.pop() {
            Some(Swap { from, to: Square { column: from.column + 1, ..from } })
        } else if let Some(from) = self.downward.pop() {
            Some(Swap { from, to: Square { row: from.row + 1, ..from } })
        } else {
            None
        }
    }
}

/// Whether the board has a legal swap. It stops at the first, and the edges have fewest.
pub(super) const fn any(board: &Board) -> bool {
    each!(index, 0..board.size.width, {
        let column = (index + 2) % board.size.width;
        if rightward::<ANY_RUN>(board, column) != 0 || downward::<ANY_RUN>(board, column) != 0 {
            return true;
        }
    });
    false
}

pub(super) const fn is_legal(board: &Board, Swap { from, to }: Swap) -> bool {
    if !board.size.contains(from) || !board.size.contains(to) || from.distance(to) != 1 {
        return false;
    }
    let column = min(from.column, to.column);
    let rows = if from.row == to.row {
        rightward::<ANY_RUN>(board, column)
    } else {
        downward::<ANY_RUN>(board, column)
    };
    rows & lanes::only(min(from.row, to.row)) != 0
}

/// The rows in which `column` may swap with the one to its right.
const fn rightward<const SPECIAL: bool>(board: &Board, column: usize) -> Lanes {
    if column + 1 == board.size.width {
        return 0;
    }
    let (here, there) = (&board.columns[column], &board.columns[column + 1]);
    let ([far_left, left, a, b, right, far_right], [one, two]) =
        (around(board, column), [LANE, 2 * LANE]);
    let runs =
        makes_run::<SPECIAL>(a, [right, far_right], [b << two, b << one, b >> one, b >> two])
            | makes_run::<SPECIAL>(b, [left, far_left], [a << two, a << one, a >> one, a >> two]);
    if runs | here.traits | there.traits == 0 {
        return 0;
    }
    runs & here.loose() & there.loose() | combining(here, there, 0)
}

/// The rows in which `column` may swap with the cell below.
const fn downward<const SPECIAL: bool>(board: &Board, column: usize) -> Lanes {
    let (here, [far_left, left, a, right, far_right, _]) =
        (&board.columns[column], around(board, column));
    let below = [far_left >> LANE, left >> LANE, right >> LANE, far_right >> LANE];
    let runs = makes_run::<SPECIAL>(a, [a >> (2 * LANE), a >> (3 * LANE)], below)
        | makes_run::<SPECIAL>(
            a >> LANE,
            [a << LANE, a << (2 * LANE)],
            [far_left, left, right, far_right],
        );
    if runs | here.traits == 0 {
        return 0;
    }
    let loose = here.loose();
    runs & loose & loose >> LANE | combining(here, here, LANE)
}

/// The colours of the columns from two left of this one to three right of it. Beside the board there are none.
const fn around(board: &Board, column: usize) -> [Lanes; 6] {
    let columns = &board.columns;
    [
        if column >= 2 { columns[column - 2].colours } else { 0 },
        if column >= 1 { columns[column - 1].colours } else { 0 },
        columns[column].colours,
        if column < Size::MAX - 1 { columns[column + 1].colours } else { 0 },
        if column < Size::MAX - 2 { columns[column + 2].colours } else { 0 },
        if column < Size::MAX - 3 { columns[column + 3].colours } else { 0 },
    ]
}

/// The rows of `one` whose piece combines with that of `other`, `shift` bits lower, and so needs
/// no run.
const fn combining(one: &Column, other: &Column, shift: usize) -> Lanes {
    if (one.traits | other.traits) & (ARMED as Lanes * lanes::ALL) == 0 {
        return 0;
    }
    let (bomb, gem) = (Having::kind_of(Piece::Bomb), Having::LooseGem);
    one.with(ARMED) & other.with(ARMED) >> shift
        | one.rows(bomb) & other.rows(gem) >> shift
        | one.rows(gem) & other.rows(bomb) >> shift
}

/// The rows in which the `gem` would make a run if moved one cell. All the colours are shifted to
/// lie in that row. For a gem `R` that moves right, onto `_`, it takes the two `ahead`, or two of
/// the four `beside` that line up with `_`:
///
/// ```text
///    r
///    r
/// R  _  r  r
///    r
///    r
/// ```
const fn makes_run<const SPECIAL: bool>(
    gem: Lanes,
    ahead: [Lanes; 2],
    beside: [Lanes; 4],
) -> Lanes {
    let ([next, far], [a, b, c, d]) = (ahead, beside);
    // Adding `SEVENS` sets the top bit of each lane in which one of a pair has another colour.
    let (b, c) = (gem ^ b, gem ^ c);
    let (ahead, one_side) = ((gem ^ next | gem ^ far) + SEVENS, (gem ^ a | b) + SEVENS);
    let (both_sides, other_side) = ((b | c) + SEVENS, (c | gem ^ d) + SEVENS);
    let fails = match SPECIAL {
        ANY_RUN => ahead & one_side & both_sides & other_side,
        // It takes four in a line, or two runs that cross.
        A_SPECIAL => {
            (both_sides | one_side & other_side) & (ahead | one_side & both_sides & other_side)
        }
    };
    (!fails & (gem + SEVENS)) >> 3 & lanes::ALL
}
