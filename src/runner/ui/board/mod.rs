//! Paints the board, as sprites where the terminal can, and what moves over it.

mod miniature;

use ratatui::layout::Rect;
use ratatui::text::Span;

pub use self::miniature::miniature;
use super::canvas::{Canvas, floor};
use super::effects::{Effects, Light};
use super::palette::Role;
use super::place::{LABELS, Layout, Placement, Point, middle};
use super::scene::{self, Actor, Mark, between, ease};
use super::theme::{BOLD, QUIET};
use super::{font, glyphs};
use crate::app::Model;
use crate::engine::{Board, Direction, Form, Piece, Square};

/// `counters` says where each goal's icon is, in dots.
pub fn paint(
    canvas: &mut Canvas<'_>,
    layout: &Layout,
    model: &Model,
    effects: &Effects,
    counters: &[(f32, f32)],
) {
    let (place, reel) = (layout.board, model.show.reel());
    let (actors, marks) = (scene::actors(model), scene::marks(model));
    labels(canvas, layout, reel.pointer.cursor);
    if place.sprites {
        wells(canvas, place, &reel.frame().board);
        marks.iter().rev().for_each(|mark| frame(canvas, place, mark));
        actors.iter().for_each(|actor| piece(canvas, place, actor));
        jelly_in_front(canvas, place, &reel.frame().board);
        effects.lights.iter().for_each(|light| shine(canvas, place, light));
    } else {
        glyphs::paint(canvas, place, &reel.frame().board, &actors, &marks);
        effects.lights.iter().for_each(|light| glyphs::shine(canvas, place, light));
    }
    for &(at, colour, strength) in &effects.sparks {
        let ((x, y), side) = (place.dots(at), (i32::from(place.cell.0) / 5).max(1));
        for index in (0..side * side).filter(|_| place.sprites) {
            let at = (x as i32 + index % side, y as i32 + index / side);
            canvas.dot(at, canvas.rgb(colour), (strength * 255.0) as u8);
        }
    }
    for flight in &effects.flights {
        let Some(&counter) = counters.get(flight.goal) else { continue };
        let (x, y) = between(flight.from, place.point(counter), ease(flight.done));
        let at = (x, y - 3.0 * flight.done * (1.0 - flight.done));
        fly(canvas, place, flight.piece, at, 0.9 - 0.3 * flight.done);
    }
    words(canvas, place, effects);
    canvas.targets.board = Some(place);
}

fn labels(canvas: &mut Canvas<'_>, layout: &Layout, cursor: Square) {
    let (place, area) = (layout.board, layout.board.area());
    let style = |current: bool| if current { BOLD } else { QUIET };
    for (column, letter) in (0..place.size.width()).zip('a'..='z').filter(|_| layout.lettered) {
        let (x, _) = place.character(middle(Square { column, row: 0 }));
        let label = Span::styled(letter.to_string(), style(column == cursor.column));
        canvas.put(label, Rect::new(x as u16, area.y - 1, 1, 1));
    }
    for row in 0..place.size.height() {
        let (_, y) = place.character(middle(Square { column: 0, row }));
        let label = Span::styled((row + 1).to_string(), style(row == cursor.row));
        let width = label.width() as u16;
        canvas.put(label, Rect::new(area.x + 2 - LABELS - width, y as u16, width, 1));
    }
}

fn corner(place: Placement, square: Square) -> (i32, i32) {
    let (x, y) = place.dots((square.column as f32, square.row as f32));
    (x as i32, y as i32)
}

/// A piece leaves its cell's top row free. So that it has a margin below as well, each well goes
/// one row further, where the next does not cover it.
fn wells(canvas: &mut Canvas<'_>, place: Placement, board: &Board) {
    let side = i32::from(place.cell.0);
    for square in place.size.squares().filter(|&it| board.piece(it) != Piece::Hole) {
        let role = floor(board.cell(square).jelly, (square.column + square.row) % 2 == 1);
        let below = place.size.beside(square, Direction::Down).map(|it| board.piece(it));
        let margin = side > 4 && below.is_none_or(|piece| piece == Piece::Hole);
        canvas.fill(corner(place, square), (side, side + i32::from(margin)), canvas.rgb(role));
    }
}

/// The smallest pieces leave too little of their cells to show the jelly, so they stand in it.
fn jelly_in_front(canvas: &mut Canvas<'_>, place: Placement, board: &Board) {
    for square in place.size.squares().filter(|_| place.cell.0 == 4) {
        let (cell, (x, y)) = (board.cell(square), corner(place, square));
        if cell.jelly > 0 && !matches!(cell.piece, Piece::Gem(_, Form::Plain)) {
            canvas.fill((x, y + 3), (4, 1), canvas.rgb(floor(cell.jelly, false)));
        }
    }
}

/// A rim in the margin round a piece, which leaves the cell's jelly in view. The smallest pieces
/// have no margin, so there it lies behind the neighbours.
fn frame(canvas: &mut Canvas<'_>, place: Placement, &(square, _, role): &Mark) {
    let ((x, y), side, colour) = (corner(place, square), i32::from(place.cell.0), canvas.rgb(role));
    let (wide, tight) = (i32::from(side > 6), i32::from(side == 4));
    let (left, top, right, bottom) =
        (2 * x - wide, y - tight, 2 * (x + side) + wide + tight, y + side);
    canvas.shade((left, top), (right, bottom + 1), |x, y| {
        let is_rim = y == top || y == bottom || (x - left).min(right - 1 - x) <= wide;
        (colour, if is_rim { u8::MAX } else { 40 })
    });
}

fn piece(canvas: &mut Canvas<'_>, place: Placement, actor: &Actor) {
    let side = actor.size * f32::from(place.cell.0);
    canvas.sprite(actor.cell.piece, place.dots(actor.at), side, actor.glow, place.top.into());
}

fn shine(canvas: &mut Canvas<'_>, place: Placement, light: &Light) {
    let (area, (least, most)) = (place.area(), light.corners());
    let ((left, top), (right, bottom)) = (place.dots(least), place.dots(most));
    let (colour, white) = (canvas.rgb(light.colour), canvas.rgb(Role::White));
    let lit = |x: i32, y: i32| match light.at(place.point((x as f32 + 0.5, y as f32 + 0.5))) {
        0.0 => (colour, 0),
        bright => (colour.mix(white, (bright * bright * 255.0) as u8), (bright * 450.0) as u8),
    };
    for line in
        (top as i32 / 2).max(area.y.into())..(bottom as i32 / 2 + 1).min(area.bottom().into())
    {
        for x in (left as i32).max(area.x.into())..(right as i32 + 1).min(area.right().into()) {
            let (upper, lower) = (lit(x, 2 * line), lit(x, 2 * line + 1));
            canvas.coat((x, line), [upper, upper, lower, lower]);
        }
    }
}

fn fly(canvas: &mut Canvas<'_>, place: Placement, piece: Piece, at: Point, size: f32) {
    let (side, (x, y)) = (size * f32::from(place.cell.0), place.dots(at));
    match (place.sprites, piece) {
        (true, Piece::Empty) => {
            let blob = canvas.rgb(Role::Accent);
            canvas.fill((x as i32 - 1, y as i32 - 1), (side as i32 / 2, side as i32 / 2), blob);
        }
        (true, _) => canvas.sprite(piece, (x, y), side, 0.0, 0),
        (false, _) => glyphs::flying(canvas, place.character(at), piece),
    }
}

fn words(canvas: &mut Canvas<'_>, place: Placement, effects: &Effects) {
    let (area, size) = (place.area(), place.size);
    let chain = effects.chain.map(|chain| {
        ((size.width() as f32 / 2.0, size.height() as f32 - 0.3), format!("cascade ×{chain}"))
    });
    for (at, text) in effects.labels.iter().chain(&chain) {
        let style = BOLD.fg(Role::White.color()).bg(Role::Black.color());
        let (label, (x, y)) = (Span::styled(format!(" {text} "), style), place.character(*at));
        let (width, y) = (label.width() as u16, y.max(area.y.into()) as u16);
        canvas.put(label, Rect::new((x as u16).saturating_sub(width / 2), y, width, 1));
    }
    if let Some((word, done)) = effects.praise {
        let rise = (f32::from(area.height) * (0.14 - 0.1 * done)) as u16;
        font::shout(canvas, word, Rect { y: area.y + rise, height: area.height / 5, ..area });
    }
}
