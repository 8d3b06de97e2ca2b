//! Jelly, which is the same picture on the board and off it.

use super::{Canvas, floor};
use crate::ui::palette::Role;
use crate::ui::place::Site;

impl Canvas<'_> {
    /// A rounded cushion with a glint. One layer is dim, and two are bright. The bubbles in one
    /// that `is_bare` would only blur the outline of a piece.
    pub fn jelly(&mut self, ((left, top), side): Site, layers: u8, is_bare: bool) {
        let [body, gloss, white] =
            [floor(layers, false), Role::Gloss, Role::White].map(|it| self.rgb(it));
        let (shine, glint) =
            if layers > 1 { (110, gloss.mix(white, 150)) } else { (45, body.mix(gloss, 150)) };
        // The corners that are cut off, in half dots. A bare one's top is a dome.
        let round = 1 + i32::from(side > 5);
        let dome = if is_bare { side / 2 + 1 } else { round };
        self.shade((2 * left, top), (2 * (left + side), top + side), |x, y| {
            let (x, y) = (x - 2 * left, y - top);
            let across = x.min(2 * side - 1 - x);
            let inside = across
                - if y == side - 1 {
                    round
                } else {
                    (dome >> y.min(7)) - i32::from(!is_bare && y == 1 && side > 5)
                };
            let is_bubble = [(2, 2), (1, 3)]
                .iter()
                .any(|it| (x / 2, y) == (it.0 * side / 3, it.1 * side / 4 - it.0 % 2 * (side / 8)));
            let colour = match y {
                0 if !is_bare && x / 2 == 1 => glint,
                1.. if is_bare
                    && y <= side / 4
                    && x < side
                    && (2..4 + side / 8 * 2).contains(&inside) =>
                {
                    glint
                }
                _ if is_bare && is_bubble && side > 5 => gloss,
                _ if side > 5 && (y == 0 || y == side - 1 || inside == 0) => body.mix(gloss, shine),
                _ if is_bare => body.mix(gloss, (40 + 110 * y / side) as u8),
                0 => body.mix(gloss, shine / 2),
                _ => body,
            };
            (colour, if inside < 0 { 0 } else { u8::MAX })
        });
    }
}
