//! Paints a frame's cells as tiles, with the pointer and the hint round them.

use ratatui::buffer::Buffer;
use ratatui::style::{Color, Modifier, Style};

use super::theme::{ALARM, BOLD, GOLD, GREEN, PLAIN, QUIET, Theme};
use super::tile::{self, Tile};
use crate::app::Reel;
use crate::engine::{Cell, Pointer, Rules, Size, Square, Swap};
use crate::wire::Frame;

/// The columns left of the board, for the rows' numbers.
const LABELS: u16 = 3;

/// Where the board lies on the screen. Each cell begins with a column of gutter.
#[derive(Clone, Copy)]
pub struct Placement {
    pub left: u16,
    pub top: u16,
    /// The columns and the lines of one cell. A character is about twice as high as wide.
    pub cell: (u16, u16),
    pub size: Size,
}

impl Placement {
    /// From the largest to the smallest. A saga piece needs its three characters.
    pub fn choices(frame: &Frame) -> [Self; 3] {
        let smallest = if frame.hud.rules == Rules::Saga { (4, 1) } else { (2, 1) };
        let size = frame.board.size();
        [(6, 3), (4, 2), smallest].map(|cell| Self { left: LABELS, top: 2, cell, size })
    }

    pub fn right(&self) -> u16 {
        self.left + self.cell.0 * self.size.width() as u16 + 1
    }

    pub fn bottom(&self) -> u16 {
        self.top + self.cell.1 * self.size.height() as u16
    }

    pub fn square_at(&self, x: u16, y: u16) -> Option<Square> {
        let (column, row) =
            (x.checked_sub(self.left)? / self.cell.0, y.checked_sub(self.top)? / self.cell.1);
        Some(Square { column: column.into(), row: row.into() }).filter(|&it| self.size.contains(it))
    }

    /// The gutter left of a cell, on the line of its face.
    fn gutter(&self, Square { column, row }: Square) -> (u16, u16) {
        let ((width, lines), column, row) = (self.cell, column as u16, row as u16);
        (self.left + column * width, self.top + row * lines + (lines - 1) / 2)
    }
}

pub struct Painter<'a> {
    pub buffer: &'a mut Buffer,
    pub place: Placement,
    pub theme: Theme,
}

impl Painter<'_> {
    pub fn paint(&mut self, reel: &Reel, refused: Option<Swap>) {
        let place = self.place;
        let (Frame { board, hud, .. }, Pointer { cursor, selection }) =
            (reel.frame(), reel.pointer);
        place.size.squares().for_each(|square| self.cell(square, board.cell(square)));
        self.labels(cursor);

        let outlines = [
            (refused.map(|swap| swap.to), ['x', 'x'], ALARM),
            (selection.filter(|&it| it == cursor), ['[', ']'], GOLD),
            (Some(cursor), ['(', ')'], Color::Reset),
            (selection, ['[', ']'], GOLD),
            (hud.hint.map(|swap| swap.from), ['?', '?'], GREEN),
            (hud.hint.map(|swap| swap.to), ['?', '?'], GREEN),
        ];
        let outlines =
            outlines.into_iter().filter_map(|(square, signs, ink)| Some((square?, signs, ink)));
        // Neighbours share a gutter, and the earlier in this list gets it.
        if place.cell.1 > 1 && self.theme.has_sprites() {
            outlines.clone().for_each(|(square, _, ink)| self.ring(square, ink));
        }
        for (square, [open, close], ink) in outlines.rev() {
            let (x, y) = place.gutter(square);
            self.put((x, y), &[open], BOLD.fg(ink).reversed());
            self.put((x + place.cell.0, y), &[close], BOLD.fg(ink).reversed());
        }
    }

    /// For characters that are one column wide. It replaces the style that was there.
    fn put(&mut self, (x, y): (u16, u16), text: &[char], style: Style) {
        for (x, character) in (x..).zip(text.iter().copied()) {
            let cell = &mut self.buffer[(x, y)];
            cell.reset();
            cell.set_char(character).set_style(style);
        }
    }

    /// Fills the gaps around a tile.
    fn ring(&mut self, square: Square, ink: Color) {
        let place = self.place;
        let ((left, y), (width, lines)) = (place.gutter(square), place.cell);
        for y in [y + 1, y - 1].into_iter().take(usize::from(lines) - 1) {
            // It may cover the sign of a cell's jelly, whose colour still shows below the tile.
            for x in [left, left + width] {
                if !self.buffer[(x, y)].modifier.contains(Modifier::REVERSED) {
                    self.put((x, y), &[' '], PLAIN.fg(ink).reversed());
                }
            }
        }
        for (y, half) in [(y + 1, '▄'), (y - 1, if lines > 2 { '▀' } else { '▄' })] {
            for x in left..=left + width {
                // Only a half that is still blank is inked.
                let cell = &self.buffer[(x, y)];
                let other = if half == '▄' { "▀" } else { "▄" };
                let free =
                    cell.symbol() == " " || cell.symbol() == other && cell.fg != Color::Reset;
                if free && cell.bg == Color::Reset && cell.modifier.is_empty() {
                    let paper = if cell.symbol() == " " { Color::Reset } else { cell.fg };
                    self.put((x, y), &[half], PLAIN.fg(ink).bg(paper));
                }
            }
        }
    }

    fn labels(&mut self, cursor: Square) {
        let place = self.place;
        let style = |current: bool| if current { BOLD } else { QUIET };
        for (column, letter) in (0..place.size.width()).zip('a'..='z') {
            let (x, _) = place.gutter(Square { column, row: 0 });
            let above = (x + place.cell.0 / 2, place.top - 1);
            self.put(above, &[letter], style(column == cursor.column));
        }
        for row in 0..place.size.height() {
            let (x, y) = place.gutter(Square { column: 0, row });
            let number = Vec::from_iter(format!("{:>2}", row + 1).chars());
            self.put((x - LABELS, y), &number, style(row == cursor.row));
        }
    }

    fn cell(&mut self, square: Square, cell: Cell) {
        let place = self.place;
        let ((x, y), (width, lines)) = (place.gutter(square), place.cell);
        let (inner, Tile { face: [left, middle, right], style, signs }) =
            (width - 1, Tile::of(cell));
        let alone = if cell.marked { left } else { middle };
        let (face, ink): (&[char], Style) = match inner {
            1 => (&[alone], style.bg.map_or(style, |paper| PLAIN.fg(paper))),
            3 => (&[left, middle, right], style),
            _ => (&[left, left, middle, right, right], style),
        };
        let flash = cell.marked && !self.theme.has_colour();
        self.put((x + 1, y), face, if flash { ink.reversed() } else { ink });
        if let Some(signs) = signs.filter(|_| inner > 1) {
            self.put((x + 1, y), &[left], signs);
            self.put((x + inner, y), &[right], signs);
        }

        // Half blocks above and below round the tile out to a square.
        let (jelly, tiled) =
            (tile::jelly(cell.jelly), style.bg.filter(|_| self.theme.has_sprites()));
        if let Some(paper) = tiled {
            let edge = jelly.map_or(PLAIN, |(_, style)| style).fg(paper);
            for (y, half) in [(y + 1, '▀'), (y - 1, '▄')].into_iter().take(usize::from(lines) - 1)
            {
                self.put((x + 1, y), &[half; 5][..inner.into()], edge);
            }
        }
        if let Some((sign, style)) = jelly {
            let (x, across) =
                if tiled.is_some() || lines == 1 { (x + width, 1) } else { (x + 1, inner) };
            self.put((x, y + u16::from(lines > 1)), &[sign; 5][..across.into()], style);
        }
    }
}
