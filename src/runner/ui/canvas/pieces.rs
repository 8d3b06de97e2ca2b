//! Puts sprites on the canvas.

use super::Canvas;
use crate::engine::Piece;
use crate::ui::looks::{self, sprite};
use crate::ui::palette::{Rgba, Role};
use crate::ui::sprite::SCALES;

/// The dots outside which nothing is drawn: the top left corner and the bottom right.
type Clip = ((f32, f32), (f32, f32));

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

    /// The same, within a rectangle.
    pub fn sprite_in(
        &mut self,
        clip: Clip,
        piece: Piece,
        centre: (f32, f32),
        side: f32,
        glow: f32,
    ) {
        let palette = self.theme.palette;
        self.stamp(clip, |scale| sprite(piece, scale, palette), centre, side, glow);
    }

    /// The cup that stands for points, `side` dots wide round `centre`.
    pub fn cup(&mut self, centre: (f32, f32), side: f32) {
        let (palette, clip) = (self.theme.palette, ((0.0, 0.0), (f32::MAX, f32::MAX)));
        self.stamp(clip, |scale| looks::cup(scale, palette), centre, side, 0.0);
    }

    /// Shrinks or stretches the dots that `paint` gives for the nearest scale.
    fn stamp(
        &mut self,
        (least, most): Clip,
        paint: impl Fn(usize) -> Vec<Rgba>,
        centre: (f32, f32),
        side: f32,
        glow: f32,
    ) {
        let side = side.round() as usize;
        let scale =
            SCALES.iter().copied().find(|&it| it >= side).unwrap_or(SCALES[SCALES.len() - 1]);
        let dots = paint(scale);
        if dots.is_empty() || side == 0 {
            return;
        }
        let corner = |middle: f32, length: usize| (middle - length as f32 / 2.0 + 0.499).floor();
        let (left, top) = (corner(2.0 * centre.0, 2 * side), corner(centre.1, side));
        let from = (left.max(2.0 * least.0) as i32, top.max(least.1) as i32);
        let to = (
            (left + 2.0 * side as f32).min(2.0 * most.0) as i32,
            (top + side as f32).min(most.1) as i32,
        );
        let (white, glow) = (self.rgb(Role::White), (glow * 255.0) as u8);
        let scaled = |index: i32| (2 * index as usize + 1) * scale / (2 * side);
        self.shade(from, to, |x, y| {
            let (colour, alpha) =
                dots[scaled(y - top as i32) * 2 * scale + scaled(x - left as i32)];
            (if glow > 0 { colour.mix(white, glow) } else { colour }, alpha)
        });
    }
}
