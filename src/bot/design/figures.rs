//! The outlines of boards, and the patterns that are laid on them.
//!
//! A figure is a test of a square's [`Distances`], which cannot tell left from right. So every
//! figure is symmetric, and fits a board of any size.

use crate::engine::{Board, Piece, Size, Square};

/// A square, by how many others lie between it and each landmark.
#[derive(Clone, Copy)]
pub struct Distances {
    /// The nearer side.
    pub side: usize,
    /// The middle column, or the nearer of two.
    pub axis: usize,
    pub top: usize,
    pub foot: usize,
    /// The middle row, or the nearer of two.
    pub waist: usize,
    /// The top and the foot of its own column, not counting holes. A hole has no ground near it.
    pub roof: usize,
    pub ground: usize,
}

impl Distances {
    pub fn of(board: &Board, Square { column, row }: Square) -> Self {
        let (right, foot) = (board.size().width() - 1 - column, board.size().height() - 1 - row);
        let cells = |rows: std::ops::Range<usize>| {
            rows.filter(|&row| board.piece(Square { column, row }) != Piece::Hole).count()
        };
        Self {
            side: column.min(right),
            axis: column.abs_diff(right) / 2,
            top: row,
            foot,
            waist: row.abs_diff(foot) / 2,
            roof: cells(0..row),
            ground: if cells(row..row + 1) == 0 {
                Size::MAX
            } else {
                cells(row + 1..row + 1 + foot)
            },
        }
    }

    /// The nearer of the top and the foot.
    fn end(self) -> usize {
        self.top.min(self.foot)
    }

    /// Which of the square rings round the centre it is on.
    fn ring(self) -> usize {
        self.axis.max(self.waist)
    }
}

/// A name, the narrowest board on which it shows, and where its holes are.
pub type BoardOutline = (&'static str, usize, fn(Distances) -> bool);

pub const OUTLINES: &[BoardOutline] = &[
    ("Courtyard", 7, |_| false),
    ("Cushion", 7, |at| at.side + at.end() < 1),
    ("Lantern", 7, |at| at.side + at.end() < 2),
    ("Diamond", 9, |at| at.side + at.end() < 3),
    ("Crossroads", 8, |at| at.side < 2 && at.end() < 2),
    ("Hourglass", 8, |at| at.side + at.waist < 2),
    ("Spool", 9, |at| at.side < 2 && at.waist < 2),
    ("Ribbon", 8, |at| at.axis + at.end() < 2),
    ("Doughnut", 9, |at| at.axis + at.waist < 2 || at.side + at.end() < 1),
    ("Keyhole", 9, |at| at.axis == 0 && at.waist < 2),
    ("Button", 8, |at| at.axis == 1 && at.waist == 1 || at.side + at.end() < 1),
    ("Shield", 7, |at| at.side + at.foot < 3),
    ("Funnel", 9, |at| at.side + at.foot < 4),
    ("Pyramid", 9, |at| at.side + at.top < 4),
    ("Bottle", 7, |at| at.side < 2 && at.side + at.top < 3),
    ("Heart", 9, |at| at.side + at.foot < 3 || at.top == 0 && at.side % 4 == 0),
    ("Castle", 9, |at| at.top == 0 && at.side % 2 == 1 || at.axis == 0 && at.foot < 2),
    ("Crown", 9, |at| at.top < at.side.min(at.axis)),
    ("Archway", 9, |at| at.axis < 2 && at.axis + at.foot < 3 || at.side + at.top < 2),
    ("Horseshoe", 9, |at| at.axis < 2 && at.top < 3 || at.side + at.foot < 2),
    ("Towers", 9, |at| at.axis == 0 && at.foot > 2),
    ("Twins", 9, |at| at.axis == 0),
    ("Butterfly", 9, |at| at.axis + at.top < 2 || at.side + at.waist < 1 || at.axis + at.foot < 1),
    ("Owl", 9, |at| at.top == 0 && at.side > 1 || at.side + at.foot < 1 || is_an_eye(at)),
    ("Mask", 9, |at| at.side + at.foot < 2 || is_an_eye(at)),
    ("Mushroom", 9, |at| at.side < 2 && at.foot < 3 || at.side + at.top < 2),
    ("Rocket", 7, |at| at.side + at.top < 3 || at.axis + at.foot < 2),
    ("Octopus", 9, |at| at.foot == 0 && at.side % 2 == 1 || at.side + at.top < 2),
];

fn is_an_eye(at: Distances) -> bool {
    at.axis == 2 && at.top == 3
}

/// Which spots it covers, at a size from 0 to 2.
pub type Pattern = fn(Distances, usize) -> bool;

/// Broad patterns, for jelly.
pub const FIELDS: &[Pattern] = &[
    |at, size| at.axis + at.waist < 3 + size,
    |at, size| at.ring() < 2 + size,
    |at, size| at.ground < 2 + size,
    |at, size| (2..3 + size.min(1)).contains(&at.ring()),
    |at, size| (3..4 + size).contains(&(at.axis + at.waist)),
    |at, size| at.axis > 1 && at.waist < 2 + size && at.side + size > 0,
    |at, size| at.axis.abs_diff(at.waist) <= size.min(1) && at.ring() < 4,
    |at, size| at.axis.min(at.waist) <= size.min(1) && at.ring() < 3 + size,
    |at, size| (at.axis + at.waist) % 2 == 0 && at.ring() < 3 + size,
    |at, size| at.foot % 2 == 1 && at.side + size > 1 && at.roof > 0,
    |at, size| at.axis % 2 == 1 && at.end() + size > 1,
    |at, size| (at.axis + 1..at.axis + 3 + size).contains(&at.foot),
    |at, size| at.axis.min(at.waist) > 0 && at.ring() < 3 + size.min(1),
    |at, size| at.axis + at.foot < 4 + size,
];

/// Solid patterns that stand on the ground, so that no cell lies dry beneath them.
pub const HEAPS: &[Pattern] = &[
    |at, size| at.axis + at.ground < 3 + size,
    |at, size| at.side + at.ground < 2 + size,
    |at, size| at.ground < 1 + size,
    |at, size| at.axis < 2 && at.ground < 2 + size,
    |at, size| at.axis == 2 && at.ground < 3 + size,
    |at, size| at.side < 1 + size / 2 && at.ground < 4 + size % 2,
    |at, size| at.ground + at.axis % 2 < 1 + size,
    |at, size| at.axis.abs_diff(2) + at.ground < 2 + size,
];

/// Open patterns, round which gems can slide.
pub const FENCES: &[Pattern] = &[
    |at, size| at.axis % 2 == 0 && (at.foot == 3 || size > 0 && at.foot == 1),
    |at, size| at.axis + at.waist == 2 + size / 2,
    |at, size| at.foot == at.axis + 1 && at.axis < 3 + size,
    |at, size| at.foot + at.axis == 4 && at.axis < 3 + size,
    |at, size| at.axis == at.waist && at.axis < 2 + size,
    |at, size| at.axis == 2 && at.waist < 2 + size / 2,
    |at, size| matches!(at.axis, 1 | 2) && (at.foot == 4 || size > 0 && at.foot == 1),
    |at, size| (at.axis + at.foot) % 2 == 0 && at.foot < 2 + size,
    |at, size| at.axis == 0 && at.foot < 4 + size,
    |at, size| at.side == 1 && at.foot % 2 == 1 && at.foot < 4 + 2 * size,
];
