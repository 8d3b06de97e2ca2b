//! Jelly, which is the same picture on the board and off it.

use super::{Canvas, floor};
use crate::ui::palette::Role;
use crate::ui::place::Site;

impl Canvas<'_> {
    /// A rounded cube with light on its top. One layer is dim and two are bright. The gleam in a
    /// cube that `is_bare` would only blur the outline of a piece.
    pub fn jelly(&mut self, ((left, top), side): Site, layers: u8, is_bare: bool) {
        let [body, gloss, white] =
            [floor(layers, false), Role::Gloss, Role::White].map(|it| self.rgb(it));
        let (shine, round) = (if layers > 1 { 200 } else { 70 }, 1 + i32::from(side > 5));
        self.shade((2 * left, top), (2 * (left + side), top + side), |x, y| {
            let (x, y) = (x - 2 * left, y - top);
            let (across, down) = (x.min(2 * side - 1 - x), y.min(side - 1 - y));
            let is_glint = (2..4 + side / 6 * 2).contains(&x);
            let colour = match y {
                0 if is_glint => body.mix(gloss.mix(white, 200), shine + 55),
                0 => body.mix(gloss, shine),
                1 if is_bare && is_glint => gloss.mix(white, 120),
                _ if side > 5 && (down == 0 || across == 0) => body.mix(gloss, shine / 2),
                _ if is_bare => body.mix(gloss, (130 * y / side) as u8),
                _ => body,
            };
            (colour, if down == 0 && across < round { 0 } else { u8::MAX })
        });
    }
}
