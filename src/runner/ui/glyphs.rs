//! The board in characters, for a terminal with too few colours or no Unicode, and for a board
//! too large for sprites.

use super::canvas::Canvas;
use super::effects::Light;
use super::palette::Role;
use super::place::{Placement, middle};
use super::scene::{Actor, Mark, exits, plates};
use super::theme::PLAIN;
use super::tile::{self, Tile};
use crate::engine::{Cell, Piece, Position};

pub fn paint(
    canvas: &mut Canvas<'_>,
    place: Placement,
    position: &Position,
    actors: &[Actor],
    marks: &[Mark],
) {
    let (board, width) = (&position.board, i32::from(place.cell.0));
    for square in place.size.squares() {
        let (cell, (x, y)) = (board.cell(square), place.character(middle(square)));
        if cell.piece != Piece::Hole {
            face(canvas, place, &Actor::at_rest(Cell::EMPTY, square));
        }
        if let Some(jelly) = tile::jelly(cell.jelly).filter(|_| place.cell.1 > 2) {
            canvas.write((x - width / 2 + 1, y + 1), (1..width).map(|_| jelly));
        }
    }
    actors.iter().filter(|actor| actor.shows()).for_each(|actor| face(canvas, place, actor));
    ground(canvas, place, position);
    for &(square, [open, close], role) in marks.iter().rev() {
        let ((x, y), style) = (place.character(middle(square)), tile::badge(Role::Black, role));
        canvas.write((x - width / 2, y), [(open, style)]);
        canvas.write((x + width / 2, y), [(close, style)]);
    }
}

/// The signs of what each piece stands on. The first goes in the gutter after it, and any more take
/// its outer characters, which say the same as each other.
fn ground(canvas: &mut Canvas<'_>, place: Placement, position: &Position) {
    let (board, terrain, exits) = (&position.board, &position.terrain, exits(position));
    let (reach, plates) = (i32::from(place.cell.0) / 2 - 1, plates(terrain));
    let portal = |index: usize| {
        let (tag, role) = tile::portal(index);
        (tag, tile::badge(Role::Black, role))
    };
    for square in place.size.squares() {
        let (cell, (x, y)) = (board.cell(square), place.character(middle(square)));
        let mut columns = vec![x + reach + 1, x + reach, x - reach];
        // A fuse needs all three of its characters.
        columns.truncate(if reach == 1 && cell.piece.fuse().is_some() { 1 } else { 3 });
        if let Some(exit) = terrain.portals().position(|it| it.exit == square) {
            columns.pop().inspect(|&x| canvas.write((x, y), [portal(exit)]));
        }
        let entry = terrain.portals().position(|it| it.entry == square).map(portal);
        let signs = [
            entry,
            plates.iter().find(|it| it.square == square).map(|it| tile::belt(it.heading)),
            tile::jelly(cell.jelly).filter(|_| place.cell.1 == 2),
            entry.map(|(_, style)| ('↓', style)),
            exits.contains(&square).then_some(tile::EXIT),
        ];
        for (x, sign) in columns.into_iter().zip(signs.into_iter().flatten()) {
            canvas.write((x, y), [sign]);
        }
    }
}

fn face(canvas: &mut Canvas<'_>, place: Placement, actor: &Actor) {
    let ((x, y), reach) = (place.character(actor.at), place.cell.0 / 2 - 1);
    let flash = if actor.cell.marked { !canvas.theme.has_colour() } else { actor.glow > 0.4 };
    let characters = Tile::of(actor.cell).characters(reach.into()).into_iter();
    let lit = characters.map(|(sign, style)| (sign, if flash { style.reversed() } else { style }));
    canvas.write((x - i32::from(reach), y), lit);
}

pub fn flying(canvas: &mut Canvas<'_>, at: (i32, i32), piece: Piece) {
    canvas.write(at, Tile::of(Cell::of(piece)).characters(0));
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
            canvas.write((at.x.into(), at.y.into()), [(sign, style)]);
        }
    }
}
