//! Paints the baked frame's cells as tiles, at the largest scale that fits.

use super::canvas::Canvas;
use super::theme::{ALARM, BLACK, GOLD, GREEN, Style};
use super::tile::{self, Tile};
use crate::engine::board::{Cell, Square, Swap};
use crate::engine::key::Pointer;
use crate::engine::state::Rules;
use crate::reel::Reel;

/// The columns left of the board, for the rows' numbers.
const LABELS: usize = 3;

/// Where the board lies on the screen. Each cell begins with a column of gutter.
#[derive(Clone, Copy)]
pub struct Placement {
    pub left: usize,
    pub top: usize,
    /// The columns and the lines of one cell. A character is about twice as high as wide.
    pub cell: (usize, usize),
    pub cells: (usize, usize),
}

impl Placement {
    /// From the largest to the smallest. A saga piece needs its three characters.
    pub fn choices(view: &Reel, top: usize) -> impl Iterator<Item = Self> {
        let size = view.frame().board.size();
        let cells = (size.width(), size.height());
        let smallest = if view.frame().hud.rules == Rules::Saga { (4, 1) } else { (2, 1) };
        [(6, 3), (4, 2), smallest].into_iter().map(move |cell| Self {
            left: LABELS,
            top: top + 1,
            cell,
            cells,
        })
    }

    pub fn right(&self) -> usize {
        self.left + self.cell.0 * self.cells.0 + 1
    }

    pub fn bottom(&self) -> usize {
        self.top + self.cell.1 * self.cells.1
    }

    pub fn square_at(&self, x: usize, y: usize) -> Option<Square> {
        let column = x.checked_sub(self.left)? / self.cell.0;
        let row = y.checked_sub(self.top)? / self.cell.1;
        (column < self.cells.0 && row < self.cells.1).then_some(Square { column, row })
    }

    /// The gutter left of a cell, on the line of its face.
    fn gutter(&self, square: Square) -> (usize, usize) {
        (
            self.left + square.column * self.cell.0,
            self.top + square.row * self.cell.1 + (self.cell.1 - 1) / 2,
        )
    }
}

pub fn paint(canvas: &mut Canvas, place: &Placement, view: &Reel, refused: Option<Swap>) {
    let board = &view.frame().board;
    board.size().squares().for_each(|square| cell(canvas, place, square, board.cell(square)));
    let Pointer { cursor, selection } = view.pointer;
    labels(canvas, place, cursor);

    let hint = view.frame().hud.hint;
    let outlines = [
        (refused.map(|swap| swap.to), ["x", "x"], Some(ALARM)),
        (selection.filter(|&it| it == cursor), ["[", "]"], Some(GOLD)),
        (Some(cursor), ["(", ")"], None),
        (selection, ["[", "]"], Some(GOLD)),
        (hint.map(|swap| swap.from), ["?", "?"], Some(GREEN)),
        (hint.map(|swap| swap.to), ["?", "?"], Some(GREEN)),
    ];
    // Neighbours share a gutter, and the earlier in this list gets it.
    for (square, _, ink) in outlines {
        if let Some(square) = square.filter(|_| place.cell.1 > 1 && canvas.theme.has_tiles()) {
            ring(canvas, place, square, ink);
        }
    }
    for (square, signs, ink) in outlines.into_iter().rev() {
        let Some((x, y)) = square.map(|square| place.gutter(square)) else {
            continue;
        };
        for (x, sign) in [x, x + place.cell.0].into_iter().zip(signs) {
            canvas.put(x, y, sign, Style { ink, ..Style::BOLD.reversed() });
        }
    }
}

/// Fills the gaps around a tile. With no `ink`, it is in the terminal's own text colour.
fn ring(canvas: &mut Canvas, place: &Placement, square: Square, ink: Option<u8>) {
    let ((left, y), (width, lines)) = (place.gutter(square), place.cell);
    let solid = Style { ink, ..Style::PLAIN.reversed() };
    for x in [left, left + width] {
        for y in [y + 1, y - 1].into_iter().take(lines - 1) {
            // It may cover the sign of a cell's jelly, whose colour still shows below the tile.
            if !canvas.is_reversed(x, y) {
                canvas.put(x, y, " ", solid);
            }
        }
    }
    for x in left..=left + width {
        canvas.fill_half(x, y + 1, '▄', ink);
        canvas.fill_half(x, y - 1, if lines > 2 { '▀' } else { '▄' }, ink);
    }
}

fn labels(canvas: &mut Canvas, place: &Placement, cursor: Square) {
    let style = |current: bool| if current { Style::BOLD } else { Style::QUIET };
    for (column, letter) in (0..place.cells.0).zip('a'..='z') {
        let (x, _) = place.gutter(Square { column, row: 0 });
        canvas.put(
            x + place.cell.0 / 2,
            place.top - 1,
            &letter.to_string(),
            style(column == cursor.column),
        );
    }
    for row in 0..place.cells.1 {
        let (x, y) = place.gutter(Square { column: 0, row });
        canvas.put(x - LABELS, y, &format!("{:>2}", row + 1), style(row == cursor.row));
    }
}

fn cell(canvas: &mut Canvas, place: &Placement, square: Square, cell: Cell) {
    let (x, y) = place.gutter(square);
    let (inner, lines) = (place.cell.0 - 1, place.cell.1);
    let tile = Tile::of(cell);
    let [left, middle, right] = tile.face;
    let face = match inner {
        1 if cell.marked => left.to_string(),
        1 => middle.to_string(),
        3 => String::from_iter([left, middle, right]),
        _ => String::from_iter([left, left, middle, right, right]),
    };
    let style = match tile.paper {
        Some(paper) if inner == 1 => Style::ink(paper),
        paper => Style { paper, ..Style::ink(tile.ink) },
    };
    let flash = cell.marked && !canvas.theme.colour;
    canvas.put(x + 1, y, &face, Style { reverse: flash, ..style });
    if let Some(signs) = tile.signs.filter(|_| inner > 1) {
        canvas.put(x + 1, y, &left.to_string(), signs);
        canvas.put(x + inner, y, &right.to_string(), signs);
    }

    // Half blocks above and below round the tile out to a square.
    let jelly = tile::jelly(cell.jelly);
    let tiled = tile.paper.filter(|_| canvas.theme.has_tiles());
    if let Some(paper) = tiled {
        let edge = Style { paper: jelly.map(|(_, colour)| colour), ..Style::ink(paper) };
        if lines > 2 {
            canvas.put(x + 1, y - 1, &"▄".repeat(inner), edge);
        }
        if lines > 1 {
            canvas.put(x + 1, y + 1, &"▀".repeat(inner), edge);
        }
    }
    if let Some((sign, colour)) = jelly {
        let style = Style::ink(BLACK).on(colour);
        let (below, across) =
            (usize::from(lines > 1), if tiled.is_some() || lines == 1 { 1 } else { inner });
        canvas.put(
            if across == 1 { x + 1 + inner } else { x + 1 },
            y + below,
            &sign.to_string().repeat(across),
            style,
        );
    }
}
