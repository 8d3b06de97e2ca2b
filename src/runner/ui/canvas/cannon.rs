//! A cannon: a barrel that holds its piece, over a brass muzzle that shows its count.

use ratatui::style::Style;

use super::Canvas;
use crate::engine::{Cannon, Piece};
use crate::ui::looks::{self, Look};
use crate::ui::palette::Role;
use crate::ui::place::Site;
use crate::ui::sprite::SCALES;
use crate::ui::theme::BOLD;
use crate::ui::tile::{self, Tile};

impl Canvas<'_> {
    /// Above the cell, in the `room` dots that there are. A fuse has no number yet, which would
    /// have it taken for one that burns.
    pub fn cannon(&mut self, ((x, y), side): Site, room: i32, cannon: Cannon, crowded: bool) {
        let (count, style) = tile::countdown(cannon);
        // The neck takes a whole line, for its count. That may be the cell's margin.
        let (line, middle, width) = ((y - 1) / 2, 2 * x + side, count.chars().count() as i32);
        let brass = (self.rgb(tile::muzzle(cannon.loaded)), u8::MAX);
        let tall = (2 * line - (y - room)).min((side - 2).max(4));
        if tall < SCALES[0] as i32 || !self.theme.has_sprites() {
            let face = match self.theme.has_sprites() {
                true => {
                    self.shade((2 * x + 2, y), (2 * (x + side) - 2, y + 1), |_, _| brass);
                    in_a_barrel(cannon.piece)
                }
                false => Tile::shot(cannon.piece),
            };
            // Its cell's first column is left to the letter, and so is the next cannon's.
            let face = match side - width - i32::from(crowded) {
                ..2 => &face[1..2],
                2 => &face[1..],
                3.. => &face,
            };
            let start = x + (side - face.len() as i32 - width).max(1);
            self.write((start, line), face.iter().copied());
            return self.word((start + face.len() as i32, line), &count, style);
        }
        // A sprite's first row is its margin, so one that is a dot larger fills the barrel.
        let size = SCALES.iter().rfind(|&&it| it as i32 <= tall + 1).map_or(0, |&it| it as i32);
        let (top, inner) = (2 * line - size + 1, size - 1 + (side + size - 1) % 2);
        let (outer, barrel) = ((inner + 2).min(side), (self.rgb(Role::Barrel), u8::MAX));
        let neck = (outer - 2).min(outer / 2 + 1).max(width);
        self.shade((middle - outer, top), (middle + outer, y + 1), |x, row| {
            let aside = (x - middle).max(middle - 1 - x);
            let reach = match row - 2 * line {
                ..0 if aside < inner => return barrel,
                ..0 => outer - i32::from(row == top),
                0 => (outer - 1).min(side - 2),
                1 => neck,
                2.. => neck + 1,
            };
            (brass.0, if aside < reach { u8::MAX } else { 0 })
        });
        let centre = (middle as f32 / 2.0, (2 * line) as f32 - size as f32 / 2.0);
        self.sprite(cannon.piece, centre, size as f32, 0.0, 0);
        self.word(((middle - width + 1) / 2, line), &count, style);
    }
}

/// A cannon's piece in three characters, for where a board of sprites has only one line above it.
fn in_a_barrel(piece: Piece) -> [(char, Style); 3] {
    let Look { face: [left, middle, right], sparks: colour, .. } = looks::of(piece);
    let signs = match piece.fuse() {
        Some(_) => [(' ', colour), (middle, colour), ('*', Role::Orange)],
        None if piece == Piece::Cherry => [('●', colour), ('^', Role::Green), ('●', colour)],
        None => [(left, Role::White), (middle, colour), (right, Role::White)],
    };
    signs.map(|(sign, role)| (sign, BOLD.fg(role.color()).bg(Role::Barrel.color())))
}
