//! Painting in dots. A character holds two square ones, one above the other, and each has a left and
//! a right half. As in [`quadrants`], the loops make few calls.

use ratatui::buffer::Cell;
use ratatui::layout::Rect;

use super::Canvas;
use super::quadrants::{self, Coat};
use crate::ui::palette::{Rgb, Role};

const BARE: Coat = (Rgb([0; 3]), 0);

/// Half dots across and dots down: the top left corner of a rectangle, and the bottom right.
pub(super) type Bounds = ((i32, i32), (i32, i32));

impl Canvas<'_> {
    /// Coats every quarter of a rectangle. `x` counts half dots, and `y` dots.
    pub fn shade(&mut self, from: (i32, i32), to: (i32, i32), coat: impl Fn(i32, i32) -> Coat) {
        let theme = self.theme;
        self.characters((from, to), |cell, at| {
            quadrants::lay(cell, &theme, coats((from, to), at, &coat));
        });
    }

    /// Visits each character that a rectangle touches, with the place of its top left quarter.
    pub(super) fn characters(
        &mut self,
        bounds: Bounds,
        mut visit: impl FnMut(&mut Cell, (i32, i32)),
    ) {
        let ((left, top), (right, bottom)) = bounds;
        for line in top >> 1..(bottom + 1) >> 1 {
            let (mut column, mut cells) = self.cells(line, (left >> 1, (right + 1) >> 1));
            while let [cell, rest @ ..] = cells {
                visit(cell, (2 * column, 2 * line));
                (column, cells) = (column + 1, rest);
            }
        }
    }

    /// Those characters between two columns that are on the screen, and the column of the first.
    pub fn cells(&mut self, line: i32, (left, right): (i32, i32)) -> (i32, &mut [Cell]) {
        let Rect { width, height, .. } = self.buffer.area;
        let (left, right) = (left.max(0), right.min(width.into()));
        if right <= left || line < 0 || line >= height.into() {
            return (left, &mut []);
        }
        let start = line * i32::from(width);
        (left, &mut self.buffer.content[(start + left) as usize..(start + right) as usize])
    }

    /// Lays `colour` over a dot, `cover` 255ths thick.
    pub fn dot(&mut self, (x, y): (i32, i32), colour: Rgb, cover: u8) {
        self.shade((2 * x, y), (2 * x + 2, y + 1), |_, _| (colour, cover));
    }

    pub fn fill(&mut self, (left, top): (i32, i32), (width, height): (i32, i32), colour: Rgb) {
        let (right, bottom) = (left + width, top + height);
        for line in (top + 1) >> 1..bottom >> 1 {
            let (_, mut cells) = self.cells(line, (left, right));
            while let [cell, rest @ ..] = cells {
                quadrants::cover(cell, colour);
                cells = rest;
            }
        }
        // These share their characters with what lies above and below.
        for (y, is_odd) in [(top, top & 1 == 1), (bottom - 1, bottom & 1 == 1)] {
            if is_odd && height > 0 {
                self.shade((2 * left, y), (2 * right, y + 1), |_, _| (colour, u8::MAX));
            }
        }
    }

    /// A rounded patch of the board's colour: pieces are made to be seen on that.
    pub fn plate(&mut self, (left, top): (i32, i32), (width, height): (i32, i32)) {
        let (well, right, bottom) = (self.rgb(Role::Well), 2 * (left + width), top + height);
        self.shade((2 * left, top), (right, bottom), |x, y| {
            let corner = (x == 2 * left || x == right - 1) && (y == top || y == bottom - 1);
            if corner { BARE } else { (well, u8::MAX) }
        });
    }
}

/// For the character at `(x, y)`, of which only the quarters within `bounds` are coated.
pub(super) fn coats(
    bounds: Bounds,
    (x, y): (i32, i32),
    coat: &impl Fn(i32, i32) -> Coat,
) -> [Coat; 4] {
    let ((left, top), (right, bottom)) = bounds;
    let (near, far, upper, lower) = (left <= x, x + 1 < right, top <= y, y + 1 < bottom);
    [
        if near && upper { coat(x, y) } else { BARE },
        if far && upper { coat(x + 1, y) } else { BARE },
        if near && lower { coat(x, y + 1) } else { BARE },
        if far && lower { coat(x + 1, y + 1) } else { BARE },
    ]
}
