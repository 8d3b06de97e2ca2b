//! What is not a piece, in dots: portals, the cherries' exits, and the number on a piece. Numbers
//! are ordinary characters, which can be read at any scale.

use ratatui::style::Style;

use super::Canvas;
use crate::engine::Piece;
use crate::ui::palette::Role;
use crate::ui::place::Site;
use crate::ui::tile;

impl Canvas<'_> {
    /// For characters that are one column wide. It replaces the style that was there.
    pub fn write(&mut self, (x, line): (i32, i32), text: impl IntoIterator<Item = (char, Style)>) {
        for (x, (character, style)) in (x..).zip(text).filter(|&(x, _)| x >= 0 && line >= 0) {
            if let Some(cell) = self.buffer.cell_mut((x as u16, line as u16)) {
                cell.reset();
                cell.set_char(character).set_style(style);
            }
        }
    }

    pub(super) fn word(&mut self, at: (i32, i32), text: &str, style: Style) {
        self.write(at, text.chars().map(|character| (character, style)));
    }

    /// A fuse's moves or thick icing's layers, on a piece that is `side` dots wide round `centre`.
    pub fn number(&mut self, piece: Piece, centre: (f32, f32), side: i32) {
        if let Some(moves) = piece.fuse() {
            self.dial(moves, centre, side);
        } else if let Piece::Icing(layers @ 2..) = piece {
            let at = (centre.0 as i32, (centre.1 - side as f32 / 16.0) as i32 / 2);
            self.word(at, &layers.to_string(), tile::badge(Role::Black, Role::Icing));
        }
    }

    fn dial(&mut self, moves: u8, centre: (f32, f32), side: i32) {
        let (text, (ink, paper)) = (moves.to_string(), tile::dial(moves));
        let width = text.len() as i32;
        let (x, line) =
            ((centre.0 - width as f32 / 2.0).round() as i32, (centre.1 + 0.5) as i32 / 2);
        // A small gem would lose its colour behind a wide dial, which only a short fuse is worth.
        let bare = side < 6 && moves > tile::SHORT_FUSE;
        let (across, down) = (if bare { 0 } else { side / 3 + 1 - width }, i32::from(side > 8));
        let (left, right, colour) = (2 * x - across, 2 * (x + width) + across, self.rgb(paper));
        self.shade((left, 2 * line), (right, 2 * line + 2), |_, _| (colour, u8::MAX));
        self.shade((left + 1, 2 * line - down), (right - 1, 2 * line + 2 + down), |_, _| {
            (colour, u8::MAX)
        });
        self.word((x, line), &text, tile::badge(ink, paper));
    }

    /// The light that a portal throws into its cell, behind the piece.
    pub fn portal_glow(&mut self, site @ ((x, _), side): Site, index: usize, is_entry: bool) {
        let (colour, reach) = (self.rgb(tile::portal(index).1), side / 2);
        let lip = lip(site, is_entry);
        let top = if is_entry { lip - reach } else { lip };
        self.shade((2 * x, top), (2 * (x + side), top + reach + 1), |_, y| {
            (colour, (130 - 100 * (y - lip).abs() / reach) as u8)
        });
    }

    /// A bar below an entry or above an exit.
    pub fn portal_lip(&mut self, site @ ((x, _), side): Site, index: usize, is_entry: bool) {
        let (lip, colour) = (lip(site, is_entry), self.rgb(tile::portal(index).1));
        self.shade((2 * x + 1, lip), (2 * (x + side) - 1, lip + 1), |_, _| (colour, u8::MAX));
    }

    /// Each has its own end of the bar, since an entry may lie right on top of an exit.
    pub fn portal_number(&mut self, site @ ((x, _), side): Site, index: usize, is_entry: bool) {
        let ((tag, role), line) = (tile::portal(index), lip(site, is_entry) / 2);
        let (x, text) =
            if is_entry { (x + side - 2, format!("↓{tag}")) } else { (x, tag.into()) };
        self.word((x, line), &text, tile::badge(Role::Black, role));
    }

    /// Arrows below a cell from which cherries leave, or one in its corner if that is the line `floor`.
    pub fn exit(&mut self, ((x, y), side): Site, floor: i32) {
        let (style, count) = (tile::badge(Role::Lime, Role::Well), (side / 4).max(1));
        match (y + side + 1) / 2 {
            line if line < floor => {
                self.word((x + (side - count + 1) / 2, line), &"▼".repeat(count as usize), style);
            }
            line => self.word((x, line - 1), "▼", style),
        }
    }
}

/// The row of dots that a portal's bar takes: the margin, where a cell has one.
fn lip(((_, y), side): Site, is_entry: bool) -> i32 {
    if is_entry { y + side - i32::from(side == 4) } else { y }
}
