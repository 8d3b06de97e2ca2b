//! What is not a piece, in dots: portals, belts, cannons, and the number on a fuse. Their numbers
//! and arrows are ordinary characters, which can be read at any scale.

use ratatui::style::Style;

use super::Canvas;
use crate::engine::{Cannon, Direction};
use crate::ui::palette::Role;
use crate::ui::place::Site;
use crate::ui::sprite::SCALES;
use crate::ui::tile::{self, Tile};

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

    fn word(&mut self, at: (i32, i32), text: &str, style: Style) {
        self.write(at, text.chars().map(|character| (character, style)));
    }

    /// The moves that a fuse has left, on a gem that is `side` dots wide round `centre`.
    pub fn dial(&mut self, moves: u8, centre: (f32, f32), side: i32) {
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

    /// The rails on each side of a belt's cell, whose treads have moved on by `run` of a cell.
    pub fn rails(&mut self, ((x, y), side): Site, heading: Direction, run: f32) {
        let (rail, run) = (self.rgb(Role::Belt), (run * side as f32).round() as i32);
        let tread = |along: i32, forwards: bool| {
            let along = if forwards { along } else { side - 1 - along };
            // Each brightens towards the way that it goes.
            (rail, (40 + 150 * (along - run).rem_euclid(side) / (side - 1)) as u8)
        };
        let (left, right) = (2 * x, 2 * (x + side));
        match heading {
            Direction::Left | Direction::Right => {
                for row in [y, y + side - i32::from(side == 4)] {
                    self.shade((left, row), (right, row + 1), |half, _| {
                        tread(half / 2 - x, heading == Direction::Right)
                    });
                }
            }
            Direction::Up | Direction::Down => {
                for half in [left, right - 1] {
                    self.shade((half, y), (half + 1, y + side), |_, row| {
                        tread(row - y, heading == Direction::Down)
                    });
                }
            }
        }
    }

    /// In a corner of the cell, where it hides least of the piece. A large cell gets several.
    pub fn belt_arrow(&mut self, ((x, y), side): Site, heading: Direction) {
        // Among sprites these cannot be taken for gems, and are bolder than the tiles' arrows.
        let arrow = match heading {
            Direction::Up => '▲',
            Direction::Down => '▼',
            Direction::Left => '◄',
            Direction::Right => '►',
        };
        let (count, line) = ((side + 1) / 4, if y % 2 == 0 { y / 2 } else { (y + side - 1) / 2 });
        let x = if heading == Direction::Left { x } else { x + side - count };
        self.write((x, line), (0..count).map(|_| (arrow, tile::belt(heading).1)));
    }

    /// Above the cell, in the `room` dots that there are: its piece, and the swaps until it loads.
    /// A fuse has no number yet, which would have it taken for one that burns.
    pub fn cannon(&mut self, ((x, y), side): Site, room: i32, cannon: Cannon, crowded: bool) {
        let (count, style) = tile::countdown(cannon);
        let tall = room.min(side);
        if tall < SCALES[0] as i32 || !self.theme.has_sprites() {
            // A column is left free, to part it from a cannon that stands next to it.
            let spare = (side as usize).saturating_sub(1 + count.chars().count());
            let face = Tile::shot(cannon.piece, if crowded { spare } else { 3 });
            let label = Vec::from_iter(face.into_iter().chain(count.chars().map(|it| (it, style))));
            return self.write((x + (side - label.len() as i32 + 1).max(0) / 2, y / 2 - 1), label);
        }
        let (steel, well, top) = (self.rgb(Role::Stone), self.rgb(Role::Well), y - tall);
        // The rim keeps it from being taken for a cell. It lies in the piece's margin, which the
        // smallest have not. A small one is wider, to make room for its count.
        let (rim, inset) = (i32::from(tall > 4), 2 * i32::from(tall > 7));
        let wide = if inset > 0 { tall } else { side.min(tall + 2) };
        let (left, right) = (2 * (x + (side - wide) / 2), 2 * (x + (side - wide) / 2 + wide));
        self.shade((left, top), (right, y + 1), |x, row| {
            let inside = (x - left).min(right - 1 - x);
            match row {
                _ if row == top && inside == 0 => (well, 0),
                _ if row == y => (steel, if inside <= wide / 2 { u8::MAX } else { 0 }),
                _ if row < top + rim || inside < rim => (steel, u8::MAX),
                _ => (well.mix(steel, 60), u8::MAX),
            }
        });
        let centre = ((left + tall) as f32 / 2.0, (top + y) as f32 / 2.0);
        self.sprite(cannon.piece, centre, (tall - inset) as f32, 0.0, 0);
        let count = if inset > 0 { format!(" {count} ") } else { count };
        self.word((right / 2 - count.chars().count() as i32, (top + 1) / 2), &count, style);
    }
}

/// The row of dots that a portal's bar takes: the margin, where a cell has one.
fn lip(((_, y), side): Site, is_entry: bool) -> i32 {
    if is_entry { y + side - i32::from(side == 4) } else { y }
}
