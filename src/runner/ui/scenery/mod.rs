//! An episode's landscape, on its map and behind its boards. It is painted last, into what a page
//! has left bare, so that no other part of the page need know of it.

mod episodes;
mod landscape;

use std::cell::RefCell;

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::{Margin, Position};
use ratatui::style::Color;

pub use self::episodes::Scenery;
use self::landscape::Landscape;
use super::canvas::Canvas;
use super::palette::Role;
use crate::app::Model;
use crate::levels::{EPISODE, Level};

/// The columns on each side of a letter that have a plain background.
const MARGIN: usize = 2;

thread_local! {
    /// The last landscape and its colours. Most pictures have the same as the one before.
    static LAST: RefCell<Option<(Landscape, Vec<[Color; 2]>)>> = const { RefCell::new(None) };
}

/// `level` is the number of any level of the episode.
pub fn behind_the_map(canvas: &mut Canvas<'_>, level: usize) {
    paint(canvas, level, false, |_, cell| cell.bg != Color::Reset);
}

/// Only a level of the saga has any. Its details keep out of the board's holes.
pub fn behind_the_board(canvas: &mut Canvas<'_>, model: &Model) {
    if let Some((level, place)) = model.level().and_then(Level::number).zip(canvas.targets.board) {
        let board = place.area().outer(Margin::new(2, 1));
        paint(canvas, level, true, |at, _| board.contains(at));
    }
}

fn paint(
    canvas: &mut Canvas<'_>,
    level: usize,
    is_quiet: bool,
    is_taken: impl Fn(Position, &Cell) -> bool,
) {
    let (area, ground) = (canvas.area(), canvas.rgb(Role::Ground));
    if !canvas.theme.has_sprites() || area.is_empty() {
        return;
    }
    let cells = area.positions().zip(&canvas.buffer.content);
    let wanted = Landscape {
        episode: (level - 1) / EPISODE % Scenery::ALL.len(),
        width: area.width.into(),
        is_light: canvas.theme.palette.is_light(),
        ground,
        is_quiet,
        taken: cells.map(|(at, cell)| is_taken(at, cell)).collect(),
        lettered: near_letters(canvas.buffer),
    };
    let (landscape, colours) = LAST.take().filter(|last| last.0 == wanted).unwrap_or_else(|| {
        let colours = wanted.colours();
        (wanted, colours)
    });
    let cells = canvas.buffer.content.iter_mut().zip(&landscape.lettered);
    for ((cell, &is_lettered), &[upper, lower]) in cells.zip(&colours) {
        if cell.bg == Color::Reset && !is_lettered && upper != lower {
            cell.set_symbol("▀").set_fg(upper).set_bg(lower);
        } else if cell.bg == Color::Reset || cell.bg == ground.color() {
            cell.bg = lower;
        } else if cell.fg == ground.color() {
            cell.fg = upper;
        }
    }
    LAST.set(Some((landscape, colours)));
}

/// For each cell, whether it is within the [`MARGIN`] of text that has no background of its own.
fn near_letters(buffer: &Buffer) -> Vec<bool> {
    let (width, mut near) = (usize::from(buffer.area.width), vec![false; buffer.content.len()]);
    for (cells, near) in buffer.content.chunks(width).zip(near.chunks_mut(width)) {
        for (x, cell) in cells.iter().enumerate().filter(|(_, cell)| cell.bg == Color::Reset) {
            if cell.symbol() != " " || !cell.modifier.is_empty() {
                near[x.saturating_sub(MARGIN)..width.min(x + MARGIN + 1)].fill(true);
            }
        }
    }
    near
}
