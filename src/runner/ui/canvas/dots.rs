//! Painting in quadrants. A character holds two square dots, one above the other, and each dot has
//! a left and a right half. The four quarters must share two colours.

use ratatui::style::{Color, Modifier};

use super::Canvas;
use crate::engine::Piece;
use crate::ui::palette::{Rgb, Role};
use crate::ui::sprite::{SCALES, sprite};

/// Bits 0 to 2 of the index say whether the top left, top right and bottom left quarters are ink.
/// The bottom right is always background.
const QUADRANTS: [&str; 8] = [" ", "▘", "▝", "▀", "▖", "▌", "▞", "▛"];

/// A colour, and how many 255ths thick it is laid.
pub type Coat = (Rgb, u8);
const BARE: Coat = (Rgb([0; 3]), 0);

/// The dots outside which nothing is drawn: the top left corner and the bottom right.
type Window = ((f32, f32), (f32, f32));

impl Canvas<'_> {
    /// Lays a coat on each quarter of a character, in reading order.
    pub fn coat(&mut self, (x, line): (i32, i32), coats: [Coat; 4]) {
        let (Ok(x), Ok(line)) = (u16::try_from(x), u16::try_from(line)) else { return };
        if coats[0].1 | coats[1].1 | coats[2].1 | coats[3].1 == 0 {
            return;
        }
        let Some(cell) = self.buffer.cell_mut((x, line)) else { return };
        let (paper, symbol) = (self.theme.rgb(cell.bg, Role::Ground), cell.symbol());
        let inked = QUADRANTS.iter().position(|&it| it == symbol).unwrap_or(0);
        let ink = if inked == 0 { paper } else { self.theme.rgb(cell.fg, Role::Ink) };
        let quarter = |at: usize| {
            let under = if inked >> at & 1 == 1 { ink } else { paper };
            match coats[at] {
                (_, 0) => under,
                (colour, u8::MAX) => colour,
                (colour, cover) => under.mix(colour, cover),
            }
        };
        let (inked, ink, paper) = nearest([quarter(0), quarter(1), quarter(2), quarter(3)]);
        cell.set_symbol(QUADRANTS[inked]).modifier = Modifier::empty();
        cell.fg = if inked == 0 { Color::Reset } else { ink.color() };
        cell.bg = paper.color();
    }

    /// Coats every quarter of a rectangle. `x` counts half dots, and `y` dots.
    pub fn shade(
        &mut self,
        (left, top): (i32, i32),
        (right, bottom): (i32, i32),
        coat: impl Fn(i32, i32) -> Coat,
    ) {
        let at = |x: i32, y: i32| {
            if left <= x && x < right && top <= y && y < bottom { coat(x, y) } else { BARE }
        };
        for line in top >> 1..(bottom + 1) >> 1 {
            for column in left >> 1..(right + 1) >> 1 {
                let (x, y) = (2 * column, 2 * line);
                self.coat((column, line), [at(x, y), at(x + 1, y), at(x, y + 1), at(x + 1, y + 1)]);
            }
        }
    }

    /// Lays `colour` over a dot, `cover` 255ths thick.
    pub fn dot(&mut self, (x, y): (i32, i32), colour: Rgb, cover: u8) {
        self.shade((2 * x, y), (2 * x + 2, y + 1), |_, _| (colour, cover));
    }

    pub fn fill(&mut self, (left, top): (i32, i32), (width, height): (i32, i32), colour: Rgb) {
        self.shade((2 * left, top), (2 * (left + width), top + height), |_, _| (colour, u8::MAX));
    }

    /// A rounded patch of the board's colour: pieces are made to be seen on that.
    pub fn plate(&mut self, (left, top): (i32, i32), (width, height): (i32, i32)) {
        let (well, right, bottom) = (self.rgb(Role::Well), 2 * (left + width), top + height);
        self.shade((2 * left, top), (right, bottom), |x, y| {
            let corner = (x == 2 * left || x == right - 1) && (y == top || y == bottom - 1);
            if corner { BARE } else { (well, u8::MAX) }
        });
    }

    /// The place that a piece would take, at one of the [`SCALES`].
    pub fn shadow(&mut self, piece: Piece, (left, top): (i32, i32), scale: usize) {
        let (dots, side) = (sprite(piece, scale, self.theme.palette), scale as i32);
        let colour = self.rgb(Role::Quiet);
        self.shade((2 * left, top), (2 * (left + side), top + side), |x, y| {
            (colour, dots[(2 * side * (y - top) + x - 2 * left) as usize].1 / 4)
        });
    }

    /// Draws a piece `side` dots wide round `centre`, lit by `glow` from 0 to 1, and nothing of it
    /// above the dot `ceiling`.
    pub fn sprite(&mut self, piece: Piece, centre: (f32, f32), side: f32, glow: f32, ceiling: i32) {
        self.sprite_in(((0.0, ceiling as f32), (f32::MAX, f32::MAX)), piece, centre, side, glow);
    }

    /// The same, as seen through a window.
    pub fn sprite_in(
        &mut self,
        (least, most): Window,
        piece: Piece,
        centre: (f32, f32),
        side: f32,
        glow: f32,
    ) {
        let side = side.round() as usize;
        let scale =
            SCALES.iter().copied().find(|&it| it >= side).unwrap_or(SCALES[SCALES.len() - 1]);
        let (dots, white) = (sprite(piece, scale, self.theme.palette), self.rgb(Role::White));
        let corner = |middle: f32, length: usize| (middle - length as f32 / 2.0 + 0.499).floor();
        let (left, top) = (corner(2.0 * centre.0, 2 * side), corner(centre.1, side));
        let from = (left.max(2.0 * least.0) as i32, top.max(least.1) as i32);
        let to = (
            (left + 2.0 * side as f32).min(2.0 * most.0) as i32,
            (top + side as f32).min(most.1) as i32,
        );
        let (left, top, glow) = (left as i32, top as i32, (glow * 255.0) as u8);
        let source = |index: i32| match index as usize {
            index if side == scale => index,
            index => (2 * index + 1) * scale / (2 * side),
        };
        self.shade(from, to, |x, y| {
            match dots.get(source(y - top) * 2 * scale + source(x - left)) {
                Some(&(colour, cover)) if glow > 0 => (colour.mix(white, glow), cover),
                Some(&coat) => coat,
                None => BARE,
            }
        });
    }
}

/// The quadrant, the ink and the background that come nearest to four colours.
fn nearest(quarters: [Rgb; 4]) -> (usize, Rgb, Rgb) {
    let [a, b, c, d] = quarters;
    if a == b && c == d {
        return (if a == c { 0 } else { 0b011 }, a, c);
    }
    // The error of parting four colours in two is the spread within each part. For a pair that is
    // half of the squared distance, and for three a third of the sum of the three distances.
    let [ab, ac, ad, bc, bd, cd] =
        [apart(a, b), apart(a, c), apart(a, d), apart(b, c), apart(b, d), apart(c, d)];
    let errors = [
        2 * (bc + bd + cd),
        2 * (ac + ad + cd),
        3 * (ab + cd),
        2 * (ab + ad + bd),
        3 * (ac + bd),
        3 * (bc + ad),
        2 * (ab + ac + bc),
    ];
    let mut inked = 1;
    for other in 2..8 {
        inked = if errors[other - 1] < errors[inked - 1] { other } else { inked };
    }
    let two = |one: Rgb, other: Rgb| one.mix(other, 128);
    let three = |one: Rgb, other: Rgb, third: Rgb| two(one, other).mix(third, 85);
    let (ink, paper) = match inked {
        0b001 => (a, three(b, c, d)),
        0b010 => (b, three(a, c, d)),
        0b011 => (two(a, b), two(c, d)),
        0b100 => (c, three(a, b, d)),
        0b101 => (two(a, c), two(b, d)),
        0b110 => (two(b, c), two(a, d)),
        _ => (three(a, b, c), d),
    };
    (inked, ink, paper)
}

/// The square of the distance.
#[inline]
fn apart(Rgb([r, g, b]): Rgb, Rgb([red, green, blue]): Rgb) -> u32 {
    let square = |one: u8, other: u8| u32::from(one.abs_diff(other)).pow(2);
    square(r, red) + square(g, green) + square(b, blue)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_pattern_of_two_colours_is_kept_exactly() {
        let (ink, paper) = (Rgb([250, 70, 80]), Rgb([35, 30, 58]));
        for inked in 1..8 {
            let quarters = [0, 1, 2, 3].map(|at| if inked >> at & 1 == 1 { ink } else { paper });
            assert_eq!(nearest(quarters), (inked, ink, paper));
        }
    }

    #[test]
    fn of_three_colours_the_two_that_are_nearest_become_one() {
        let [light, pale, dark] = [250, 230, 0].map(|grey| Rgb([grey; 3]));
        assert_eq!(nearest([light, dark, pale, dark]), (0b101, Rgb([240; 3]), dark));
    }
}
