//! Paints the board, as sprites where the terminal can, and what moves over it.

mod miniature;
mod overlay;
mod sample;
mod terrain;

use ratatui::layout::Rect;
use ratatui::text::Span;

pub use self::miniature::miniature;
pub use self::sample::sample;
pub use self::terrain::first_cell;
use super::canvas::{Canvas, floor};
use super::effects::{Counters, Effects, Light};
use super::glyphs;
use super::palette::Role;
use super::place::{LABELS, PageLayout, Placement, middle};
use super::scene::{self, Actor, Mark, between, ease};
use super::theme::{BOLD, QUIET};
use crate::app::Model;
use crate::engine::{Board, Direction, Form, Piece, Position, Square};

pub fn paint(
    canvas: &mut Canvas<'_>,
    layout: &PageLayout,
    model: &Model,
    effects: &Effects,
    counters: &Counters,
) {
    let (place, reel) = (layout.board, model.show.reel());
    let position @ Position { board, terrain, .. } = &reel.frame().position;
    let (actors, marks) = (scene::actors(model), scene::marks(model));
    // Without a column of its own, the tip lies below the board.
    let floor = if layout.aside.is_empty() { layout.below.y } else { canvas.area().bottom() };
    pieces(canvas, place, position, (&actors, &marks), floor);
    for (square, size) in scene::prizes(model) {
        overlay::prize(canvas, place, square, size);
    }
    if place.sprites {
        shine(canvas, place, &effects.lights);
    } else {
        effects.lights.iter().for_each(|light| glyphs::shine(canvas, place, light));
    }
    terrain::cannons(canvas, place, board, terrain, layout.ceiling);
    labels(canvas, layout, position, reel.pointer.cursor);
    for &(at, colour, strength) in &effects.sparks {
        let ((x, y), side) = (place.dots(at), (i32::from(place.cell.0) / 5).max(1));
        for index in (0..side * side).filter(|_| place.sprites) {
            let at = (x as i32 + index % side, y as i32 + index / side);
            canvas.dot(at, canvas.rgb(colour), (strength * 255.0) as u8);
        }
    }
    actors.iter().for_each(|actor| number(canvas, place, actor));
    for &(to, done) in &effects.gifts {
        let from = counters.moves.map_or((to.0, -1.0), |counter| place.point(counter));
        overlay::comet(canvas, place, (from, to), done);
    }
    for flight in &effects.flights {
        let Some(&counter) = counters.goals.get(flight.goal) else { continue };
        let (x, y) = between(flight.from, place.point(counter), ease(flight.done));
        let at = (x, y - 3.0 * flight.done * (1.0 - flight.done));
        overlay::fly(canvas, place, flight.piece, at, 0.9 - 0.3 * flight.done);
    }
    overlay::words(canvas, place, effects);
    canvas.targets.board = Some(place);
}

/// The board without its cannons and numbers. Nothing is drawn from the line `floor` down.
fn pieces(
    canvas: &mut Canvas<'_>,
    place: Placement,
    position: &Position,
    (actors, marks): (&[Actor], &[Mark]),
    floor: u16,
) {
    if !place.sprites {
        return glyphs::paint(canvas, place, position, actors, marks);
    }
    marks.iter().for_each(|mark| outline(canvas, place, mark.0));
    wells(canvas, place, &position.board);
    terrain::beneath(canvas, place, position);
    marks.iter().rev().for_each(|mark| frame(canvas, place, mark));
    actors.iter().for_each(|actor| piece(canvas, place, &position.board, actor));
    jelly_in_front(canvas, place, &position.board);
    terrain::in_front(canvas, place, position, floor);
}

fn labels(canvas: &mut Canvas<'_>, layout: &PageLayout, position: &Position, cursor: Square) {
    let (place, area) = (layout.board, layout.board.area());
    let style = |current: bool| if current { BOLD } else { QUIET };
    for (column, letter) in (0..place.size.width()).zip('a'..='z').filter(|_| layout.lettered) {
        // A letter steps aside for a cannon that reaches its line.
        let is_armed = position.terrain.cannons().iter().any(|it| it.column == column);
        let top = first_cell(&position.board, column);
        let x = match is_armed && top.row == 0 {
            true => place.site(top).0.0,
            false => place.character(middle(top)).0,
        };
        canvas.write((x, i32::from(area.y) - 1), [(letter, style(column == cursor.column))]);
    }
    for row in 0..place.size.height() {
        let (_, y) = place.character(middle(Square { column: 0, row }));
        let label = Span::styled((row + 1).to_string(), style(row == cursor.row));
        let width = label.width() as u16;
        canvas.put(label, Rect::new(area.x + 2 - LABELS - width, y as u16, width, 1));
    }
}

/// A piece leaves its cell's top row free. So that it has a margin below as well, each well goes
/// one row further, where the next does not cover it.
fn wells(canvas: &mut Canvas<'_>, place: Placement, board: &Board) {
    let side = i32::from(place.cell.0);
    for square in place.size.squares().filter(|&it| board.piece(it) != Piece::Hole) {
        let role = if (square.column + square.row) % 2 == 1 { Role::WellLight } else { Role::Well };
        let below = place.size.beside(square, Direction::Down).map(|it| board.piece(it));
        let margin = side > 4 && below.is_none_or(|piece| piece == Piece::Hole);
        canvas.fill(place.site(square).0, (side, side + i32::from(margin)), canvas.rgb(role));
    }
}

/// The smallest pieces leave too little of their cells to show the jelly, so they stand in it.
fn jelly_in_front(canvas: &mut Canvas<'_>, place: Placement, board: &Board) {
    for square in place.size.squares().filter(|_| place.cell.0 == 4) {
        let (cell, (x, y)) = (board.cell(square), place.site(square).0);
        if cell.jelly > 0 && !matches!(cell.piece, Piece::Gem(_, Form::Plain)) {
            canvas.fill((x, y + 3), (4, 1), canvas.rgb(floor(cell.jelly, false)));
        }
    }
}

/// A dark ground for a mark at the board's edge, where its frame would merge with a light page.
fn outline(canvas: &mut Canvas<'_>, place: Placement, square: Square) {
    let ((x, y), side) = place.site(square);
    if canvas.theme.palette.is_light() {
        canvas.fill((x - 1, y - 1), (side + 2, side + 3), canvas.rgb(Role::Well));
    }
}

/// A rim in the margin round a piece, which leaves the cell's jelly in view. The smallest pieces
/// have no margin, so there it lies behind the neighbours.
fn frame(canvas: &mut Canvas<'_>, place: Placement, &(square, _, role): &Mark) {
    let ((x, y), side, colour) = (place.site(square).0, i32::from(place.cell.0), canvas.rgb(role));
    let (wide, tight) = (i32::from(side > 6), i32::from(side == 4));
    let (left, top, right, bottom) =
        (2 * x - wide, y - tight, 2 * (x + side) + wide + tight, y + side);
    canvas.shade((left, top), (right, bottom + 1), |x, y| {
        let is_rim = y == top || y == bottom || (x - left).min(right - 1 - x) <= wide;
        if is_rim { (colour, u8::MAX) } else { (colour, 40) }
    });
}

fn piece(canvas: &mut Canvas<'_>, place: Placement, board: &Board, actor: &Actor) {
    let window = actor.within.map_or(((0.0, place.top.into()), (f32::MAX, f32::MAX)), |square| {
        let (x, y) = middle(square);
        (place.dots((x - 0.5, y - 0.5)), place.dots((x + 0.5, y + 0.5)))
    });
    // Where there are dots to spare, a piece in jelly is smaller, so that the jelly shows all round.
    let under = Square { column: actor.at.0 as usize, row: actor.at.1 as usize };
    let in_jelly = place.cell.0 > 5 && place.size.contains(under) && board.cell(under).jelly > 0;
    let inset = if in_jelly { 1 + place.cell.0 / 10 } else { 0 };
    let side = actor.size * f32::from(place.cell.0 - inset);
    canvas.sprite_in(window, actor.cell.piece, place.dots(actor.at), side, actor.glow);
}

/// A piece's number, which no light or spark may cover.
fn number(canvas: &mut Canvas<'_>, place: Placement, actor: &Actor) {
    if place.sprites && actor.shows() {
        canvas.number(actor.cell.piece, place.dots(actor.at), place.cell.0.into());
    }
}

/// Each dot takes the brightest light on it, so that it is painted once however many cross there.
fn shine(canvas: &mut Canvas<'_>, place: Placement, lights: &[Light]) {
    if lights.is_empty() {
        return;
    }
    let (area, side) = (place.area(), f32::from(place.cell.0));
    let (width, white) = (usize::from(area.width), canvas.rgb(Role::White));
    let mut rows = vec![vec![(0.0, white); width]; 2 * usize::from(area.height)];
    for (y, row) in (2 * area.y..).zip(&mut rows) {
        let y = place.point((0.0, f32::from(y) + 0.5)).1;
        for light in lights {
            let Some((left, right)) = light.span(y) else { continue };
            let reached = row.iter_mut().enumerate().take((right * side) as usize + 1);
            for (x, dot) in reached.skip((left * side) as usize) {
                let bright = light.at(((x as f32 + 0.5) / side, y));
                if bright > dot.0 {
                    *dot = (bright, canvas.rgb(light.colour));
                }
            }
        }
    }
    let (left, top) = (2 * i32::from(area.x), 2 * i32::from(area.y));
    canvas.shade((left, top), (2 * i32::from(area.right()), top + rows.len() as i32), |x, y| {
        let (bright, colour) = rows[(y - top) as usize][(x - left) as usize / 2];
        (colour.mix(white, (bright * bright * 255.0) as u8), (bright * 450.0) as u8)
    });
}
