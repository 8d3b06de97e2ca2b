//! Painting in dots. A character holds two square ones, one above the other, and each has a left and
//! a right half.

use super::{Canvas, quadrants};
use crate::ui::palette::{Rgb, Rgba, Role};

const TRANSPARENT: Rgba = (Rgb([0; 3]), 0);

impl Canvas<'_> {
    /// Paints over every quarter of a rectangle. `x` counts half dots, and `y` dots.
    pub fn shade(
        &mut self,
        (left, top): (i32, i32),
        (right, bottom): (i32, i32),
        paint: impl Fn(i32, i32) -> Rgba,
    ) {
        let at = |x: i32, y: i32| {
            let inside = left <= x && x < right && top <= y && y < bottom;
            if inside { paint(x, y) } else { TRANSPARENT }
        };
        for line in top.max(0) / 2..(bottom + 1) / 2 {
            for column in left.max(0) / 2..(right + 1) / 2 {
                if let Some(cell) = self.buffer.cell_mut((column as u16, line as u16)) {
                    let (x, y) = (2 * column, 2 * line);
                    let over = [at(x, y), at(x + 1, y), at(x, y + 1), at(x + 1, y + 1)];
                    quadrants::blend(cell, &self.theme, over);
                }
            }
        }
    }

    /// Paints over one dot.
    pub fn dot(&mut self, (x, y): (i32, i32), colour: Rgb, alpha: u8) {
        self.shade((2 * x, y), (2 * x + 2, y + 1), |_, _| (colour, alpha));
    }

    pub fn fill(&mut self, (left, top): (i32, i32), (width, height): (i32, i32), colour: Rgb) {
        self.shade((2 * left, top), (2 * (left + width), top + height), |_, _| (colour, u8::MAX));
    }

    /// A rounded patch of the board's colour: pieces are made to be seen on that.
    pub fn plate(&mut self, (left, top): (i32, i32), (width, height): (i32, i32)) {
        let (well, right, bottom) = (self.rgb(Role::Well), 2 * (left + width), top + height);
        self.shade((2 * left, top), (right, bottom), |x, y| {
            let corner = (x == 2 * left || x == right - 1) && (y == top || y == bottom - 1);
            if corner { TRANSPARENT } else { (well, u8::MAX) }
        });
    }
}
