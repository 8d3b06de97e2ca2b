//! Puts sprites on the canvas. A board is a few sprites many times over, so what one came to is
//! kept for the next that looks the same.

use std::cell::RefCell;

use super::Canvas;
use super::dots::{Bounds, coats};
use super::quadrants::{self, Coat, Quarters};
use crate::engine::Piece;
use crate::ui::palette::{Rgb, Role};
use crate::ui::sprite::{SCALES, sprite};

/// The dots outside which nothing is drawn: the top left corner and the bottom right.
type Window = ((f32, f32), (f32, f32));

/// Enough for every colour on both shades of well, at each half dot of a fall.
const KEPT: usize = 64;

thread_local! {
    /// The last to be used is last.
    static STAMPS: RefCell<Vec<Stamp>> = const { RefCell::new(Vec::new()) };
}

/// A sprite as it was last drawn.
struct Stamp {
    look: Look,
    /// For each of its characters: the plain paper that was there, and what was made of it.
    prints: Vec<Option<(Rgb, Option<Quarters>)>>,
}

/// Its places are counted from the character in which the sprite begins.
#[derive(Clone, Copy, PartialEq)]
struct Look {
    /// The sprite's address, which stands for the piece, its scale and the palette.
    dots: usize,
    /// What most of it stands on. The wells are chequered.
    paper: Option<Rgb>,
    side: usize,
    glow: u8,
    corner: (i32, i32),
    shown: Bounds,
}

impl Canvas<'_> {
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
        let dots = sprite(piece, scale, self.theme.palette);
        if dots.is_empty() || side == 0 {
            return;
        }
        let corner = |middle: f32, length: usize| (middle - length as f32 / 2.0 + 0.499).floor();
        let (left, top) = (corner(2.0 * centre.0, 2 * side), corner(centre.1, side));
        let (x, y) = (left as i32 & !1, top as i32 & !1);
        let from = (left.max(2.0 * least.0) as i32 - x, top.max(least.1) as i32 - y);
        let to = (
            (left + 2.0 * side as f32).min(2.0 * most.0) as i32 - x,
            (top + side as f32).min(most.1) as i32 - y,
        );
        let middle = self.buffer.cell((centre.0 as u16, centre.1 as u16 / 2));
        let (paper, glow) = (middle.and_then(quadrants::plain), (glow * 255.0) as u8);
        let corner = (left as i32 - x, top as i32 - y);
        let look =
            Look { dots: dots.as_ptr().addr(), paper, side, glow, corner, shown: (from, to) };
        STAMPS.with_borrow_mut(|stamps| {
            let mut stamp = match stamps.iter().rposition(|stamp| stamp.look == look) {
                Some(known) => stamps.remove(known),
                None => Stamp { look, prints: vec![None; (side + 1) * (side / 2 + 1)] },
            };
            self.stamp(&mut stamp, (dots, scale), (x, y));
            stamps.push(stamp);
            stamps.drain(..stamps.len().saturating_sub(KEPT));
        });
    }

    fn stamp(
        &mut self,
        stamp: &mut Stamp,
        (dots, scale): (&[Coat], usize),
        (left, top): (i32, i32),
    ) {
        let Look { side, glow, corner, shown: shown @ (from, to), .. } = stamp.look;
        let (theme, white) = (self.theme, self.rgb(Role::White));
        let coat = |x: i32, y: i32| {
            let column = (2 * (x - corner.0) as usize + 1) * scale / (2 * side);
            let row = (2 * (y - corner.1) as usize + 1) * scale / (2 * side);
            match dots[row * 2 * scale + column] {
                (colour, cover @ 1..) if glow > 0 => (colour.mix(white, glow), cover),
                coat => coat,
            }
        };
        let prints = stamp.prints.as_mut_slice();
        let bounds = ((left + from.0, top + from.1), (left + to.0, top + to.1));
        self.characters(bounds, |cell, (x, y)| {
            let (x, y) = (x - left, y - top);
            let print = &mut prints[(y / 2) as usize * (side + 1) + (x / 2) as usize];
            match (*print, quadrants::plain(cell)) {
                // Nothing was laid there, whatever the paper.
                (Some((_, None)), _) => {}
                (Some((was, Some(quarters))), Some(paper)) if was.is(paper) => {
                    quadrants::show(cell, quarters);
                }
                (_, paper) => {
                    let quarters = quadrants::lay(cell, &theme, coats(shown, (x, y), &coat));
                    if let Some(paper) = paper {
                        *print = Some((paper, quarters));
                    }
                }
            }
        });
    }
}

#[cfg(test)]
mod tests {
    use ratatui::buffer::Buffer;
    use ratatui::layout::Rect;

    use super::*;
    use crate::engine::{Colour, Form, Random};
    use crate::ui::{DARK, Depth, Theme};

    #[test]
    fn a_stamp_draws_what_painting_afresh_would() {
        let theme =
            Theme { depth: Depth::True, unicode: true, plain: false, dumb: false, palette: &DARK };
        let [stamped, afresh] = [true, false].map(|keeps| {
            let (mut buffer, mut dice) =
                (Buffer::empty(Rect::new(0, 0, 60, 30)), Random { seed: 1 });
            let mut canvas = Canvas { buffer: &mut buffer, theme, targets: Default::default() };
            let mut pictures = Vec::new();
            for _ in 0..40 {
                for (x, role) in [(0, Role::Well), (21, Role::Jelly)] {
                    canvas.fill((x, 0), (60, 60), canvas.rgb(role));
                }
                for _ in 0..30 {
                    let piece = [Piece::Bomb, Piece::Gem(Colour::Red, Form::Plain)][dice.below(2)];
                    let centre = [0; 2].map(|_| dice.below(140) as f32 / 2.0 - 5.0).into();
                    let (side, glow) = ([7.0, 9.0][dice.below(2)], [0.0, 0.5][dice.below(2)]);
                    STAMPS.with_borrow_mut(|stamps| stamps.retain(|_| keeps));
                    canvas.sprite(piece, centre, side, glow, [-9, 5][dice.below(2)]);
                }
                pictures.push(canvas.buffer.clone());
            }
            pictures
        });
        assert!(stamped == afresh);
    }
}
