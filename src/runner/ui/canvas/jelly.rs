//! Jelly, which is the same picture on the board and off it.

use super::{Canvas, floor};
use crate::ui::palette::Role;
use crate::ui::place::Site;

impl Canvas<'_> {
    /// A rounded cushion with a glint. One layer is dim, and two are bright. Light shines through
    /// one that `is_bare`, which behind a piece would only blur its outline.
    pub fn jelly(&mut self, ((left, top), side): Site, layers: u8, is_bare: bool) {
        let [body, gloss, white] =
            [floor(layers, false), Role::Gloss, Role::White].map(|it| self.rgb(it));
        let (shine, glint) = match layers {
            ..2 => (45, body.mix(gloss, 150)),
            2.. => (110, gloss.mix(white, 150)),
        };
        // The half dots that are cut from each end of its first row, and of its last.
        let (shoulder, foot) = (side / 3 + i32::from(is_bare), 1 + i32::from(side > 5));
        self.shade((2 * left, top), (2 * (left + side), top + side), |x, y| {
            let (x, y) = (x - 2 * left, y - top);
            let cut = if y == side - 1 { foot } else { shoulder >> y };
            let from_edge = x.min(2 * side - 1 - x) - cut;
            let is_glint = match is_bare {
                true => (1..=side / 4).contains(&y) && (2..4 + side / 8 * 2).contains(&from_edge),
                false => y == 0 && (1..=(side + 1) / 4).contains(&(x / 2)),
            };
            let is_rim = y == 0 || y == side - 1 || from_edge == 0;
            let light = match y {
                _ if side > 5 && is_rim => shine,
                _ if is_bare && y >= side - 1 - side / 6 => shine,
                0 => shine / 2,
                _ => 0,
            };
            let colour = if is_glint && x < side { glint } else { body.mix(gloss, light) };
            (colour, if from_edge < 0 { 0 } else { u8::MAX })
        });
    }
}
