//! An episode's landscape, on its map and behind its boards. It is painted last, into what a page
//! has left bare, so that no other part of the page need know of it.

mod episodes;

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::{Margin, Position, Rect};
use ratatui::style::Color;

pub use self::episodes::Scenery;
use self::episodes::ink;
use super::canvas::Canvas;
use super::palette::{Rgb, Role};
use crate::app::Model;
use crate::levels::Level;

/// The columns on each side of a letter that have a plain background.
const MARGIN: usize = 2;

/// `level` is the number of any level of the episode.
pub fn behind_the_map(canvas: &mut Canvas<'_>, level: usize) {
    paint(canvas, Scenery::of(level), 210, |_, cell| cell.bg != Color::Reset);
}

/// Only a level of the saga has any. Its details are faint, and keep out of the board's holes, so
/// that none is taken for a piece.
pub fn behind_the_board(canvas: &mut Canvas<'_>, model: &Model) {
    if let Some((level, place)) = model.level().and_then(Level::number).zip(canvas.targets.board) {
        let board = place.area().outer(Margin::new(2, 1));
        paint(canvas, Scenery::of(level), 100, |at, _| board.contains(at));
    }
}

/// The details show with a `strength` of up to 255, but not near a letter. Where a cell `is_taken`
/// there are none, and the land fades.
fn paint(
    canvas: &mut Canvas<'_>,
    scenery: &Scenery,
    strength: u8,
    is_taken: impl Fn(Position, &Cell) -> bool,
) {
    let (area, ground) = (canvas.area(), canvas.rgb(Role::Ground));
    if !canvas.theme.has_sprites() || area.is_empty() {
        return;
    }
    let lettered = near_letters(canvas.buffer);
    let cells = area.positions().zip(&canvas.buffer.content);
    let taken = Vec::from_iter(cells.map(|(at, cell)| is_taken(at, cell)));
    let free = Vec::from_iter(taken.iter().zip(&lettered).map(|(taken, near)| !taken && !near));
    let picture = Picture::of(scenery, canvas.theme.palette.is_light(), area, &free);
    for (index, cell) in canvas.buffer.content.iter_mut().enumerate() {
        let [upper, lower] = picture.dots[index].map(|(land, detail)| match detail {
            _ if taken[index] => land.mix(ground, 110).color(),
            Some(detail) if free[index] => land.mix(detail, strength).color(),
            Some(_) | None => land.color(),
        });
        if cell.bg == Color::Reset && !lettered[index] && upper != lower {
            cell.set_symbol("▀").set_fg(upper).set_bg(lower);
        } else if cell.bg == Color::Reset || cell.bg == ground.color() {
            cell.set_bg(lower);
        } else if cell.fg == ground.color() {
            cell.set_fg(upper);
        }
    }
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

struct Picture<'a> {
    width: usize,
    /// Each cell's two dots: a colour on which text can be read, and any brighter detail over it.
    dots: Vec<[(Rgb, Option<Rgb>); 2]>,
    /// Whether each cell may show a detail.
    free: &'a [bool],
}

impl<'a> Picture<'a> {
    fn of(scenery: &Scenery, is_light: bool, area: Rect, free: &'a [bool]) -> Self {
        let (width, height) = (usize::from(area.width), 2 * usize::from(area.height));
        let [sky, horizon, far, near] = scenery.land(is_light);
        // The landscape keeps its shape in any window, and a wider one shows more of it.
        let skyline = |x: usize| (scenery.skyline)(x as f32 / height as f32);
        let top = |share: f32| ((1.0 - share) * height as f32) as usize;
        let tops = Vec::from_iter((0..width).map(|x| skyline(x).map(top)));
        let dot = |x: usize, y: usize| {
            let [back, front] = tops[x];
            if y >= front {
                return (near, None);
            }
            let air = || sky.mix(horizon, (y / 2 * 800 / height).min(255) as u8);
            let depth = (y as f32 - back as f32) / height as f32;
            (if y >= back { far } else { air() }, (scenery.speck)((x, y), depth).and_then(ink))
        };
        let cell = |at: Position| [0, 1].map(|half| dot(at.x.into(), 2 * usize::from(at.y) + half));
        let mut picture = Self { width, dots: area.positions().map(cell).collect(), free };
        picture.line_up(scenery.aloft, 37, |x| height / 5 + x / 16 % 3 * height / 10);
        picture.line_up(scenery.planted, 11, |x| tops[x][1] + 2 + x / 7 % 3 * height / 20);
        picture
    }

    /// Copies of `art` across the picture, at least so far `apart`, each where all of it will show.
    /// `foot` gives the row below one that starts in a column.
    fn line_up(&mut self, art: &[&str], apart: usize, foot: impl Fn(usize) -> usize) {
        let (width, mut next) = (self.width, 1);
        for left in 0..width.saturating_sub(art[0].len()) {
            let rows = (foot(left).saturating_sub(art.len())..).zip(art);
            let dots = rows.flat_map(|(y, row)| {
                (left..).zip(row.chars()).map(move |(x, sign)| (y / 2 * width + x, y % 2, sign))
            });
            if left >= next && dots.clone().all(|dot| self.free.get(dot.0) == Some(&true)) {
                dots.for_each(|(cell, half, sign)| self.dots[cell][half].1 = ink(sign));
                next = left + apart;
            }
        }
    }
}
