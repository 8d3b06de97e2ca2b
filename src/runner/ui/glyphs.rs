//! The board in characters, for a terminal with too few colours or no Unicode, and for a board
//! too large for sprites.

use ratatui::style::Style;

use super::canvas::Canvas;
use super::effects::Light;
use super::palette::Role;
use super::place::{Placement, middle};
use super::scene::{Actor, Mark};
use super::theme::{BOLD, PLAIN};
use super::tile::{self, Tile};
use crate::engine::{Board, Cell, Piece};

pub fn paint(
    canvas: &mut Canvas<'_>,
    place: Placement,
    board: &Board,
    actors: &[Actor],
    marks: &[Mark],
) {
    let (width, lines) = (i32::from(place.cell.0), place.cell.1 / 2);
    for square in place.size.squares() {
        let (cell, (x, y)) = (board.cell(square), place.character(middle(square)));
        if cell.piece != Piece::Hole {
            face(canvas, place, Cell::of(Piece::Empty), (x, y));
        }
        if let Some((sign, style)) = tile::jelly(cell.jelly) {
            let (at, across) = if lines == 1 {
                ((x + width / 2, y), 1)
            } else {
                ((x - width / 2 + 1, y + 1), width - 1)
            };
            put(canvas, at, &[sign; 5][..across as usize], style);
        }
    }
    for actor in actors.iter().filter(|actor| actor.at.1 > 0.0 && actor.size > 0.3) {
        face(canvas, place, actor.cell, place.character(actor.at));
    }
    for &(square, [open, close], role) in marks.iter().rev() {
        let (x, y) = place.character(middle(square));
        let style = BOLD.fg(role.color()).bg(Role::Black.color()).reversed();
        put(canvas, (x - width / 2, y), &[open], style);
        put(canvas, (x + width / 2, y), &[close], style);
    }
}

/// For characters that are one column wide. It replaces the style that was there.
fn put(canvas: &mut Canvas<'_>, (x, y): (i32, i32), text: &[char], style: Style) {
    for (x, &character) in (x..).zip(text).filter(|&(x, _)| x >= 0 && y >= 0) {
        if let Some(cell) = canvas.buffer.cell_mut((x as u16, y as u16)) {
            cell.reset();
            cell.set_char(character).set_style(style);
        }
    }
}

fn face(canvas: &mut Canvas<'_>, place: Placement, cell: Cell, (x, y): (i32, i32)) {
    let Tile { face: [left, middle, right], style, signs } = Tile::of(cell);
    let (reach, alone) = (i32::from(place.cell.0) / 2 - 1, if cell.marked { left } else { middle });
    let face: &[char] = match reach {
        0 => &[alone],
        1 => &[left, middle, right],
        _ => &[left, left, middle, right, right],
    };
    let flash = cell.marked && !canvas.theme.has_colour();
    put(canvas, (x - reach, y), face, if flash { style.reversed() } else { style });
    if let Some(signs) = signs.filter(|_| reach > 0) {
        put(canvas, (x - reach, y), &[left], signs);
        put(canvas, (x + reach, y), &[right], signs);
    }
}

pub fn flying(canvas: &mut Canvas<'_>, at: (i32, i32), piece: Piece) {
    let Tile { face: [_, sign, _], style, .. } = Tile::of(Cell::of(piece));
    put(canvas, at, &[sign], style);
}

pub fn shine(canvas: &mut Canvas<'_>, place: Placement, light: &Light) {
    let ((from, to), style) = (light.line, PLAIN.fg(Role::Black.color()).bg(light.colour.color()));
    let sign = match (from.0 == to.0, from.1 == to.1) {
        (false, true) => '=',
        (true, false) => '|',
        (true, true) | (false, false) => '*',
    };
    for at in place.area().positions() {
        let lit =
            |dot: f32| light.at(place.point((f32::from(at.x) + 0.5, f32::from(2 * at.y) + dot)));
        if lit(1.0).max(lit(1.6)) > 0.4 {
            put(canvas, (at.x.into(), at.y.into()), &[sign], style);
        }
    }
}
