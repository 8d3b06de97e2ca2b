//! An episode's landscape, on its map and behind its boards. It is painted last, into what a page
//! has left bare, so that no page need know of it.

mod episodes;

use ratatui::buffer::Cell;
use ratatui::style::Color;

pub use self::episodes::Scenery;
use super::canvas::Canvas;
use super::palette::{Rgb, Role};
use crate::app::Model;
use crate::levels::Level;

/// How strongly the bright details show, up to 255. Beside a board they must not pass for pieces.
const ON_THE_MAP: u8 = 210;
const BESIDE_A_BOARD: u8 = 90;

/// The columns on each side of a letter that have a plain background.
const MARGIN: usize = 2;

/// `level` is the number of any level of the episode.
pub fn behind_the_map(canvas: &mut Canvas<'_>, level: usize) {
    paint(canvas, Scenery::of(level), ON_THE_MAP);
}

/// Only a level of the saga has any.
pub fn behind_the_board(canvas: &mut Canvas<'_>, model: &Model) {
    if let Some(level) = model.level().and_then(Level::number) {
        paint(canvas, Scenery::of(level), BESIDE_A_BOARD);
    }
}

fn paint(canvas: &mut Canvas<'_>, scenery: &Scenery, strength: u8) {
    let area = canvas.area();
    if !canvas.theme.has_sprites() || area.is_empty() {
        return;
    }
    let (width, height) = (usize::from(area.width), 2 * usize::from(area.height));
    let (land, details) = picture(scenery, canvas.theme.palette.is_light(), (width, height));
    let ground = canvas.rgb(Role::Ground).color();
    for (line, cells) in canvas.buffer.content.chunks_mut(width).enumerate() {
        let letters = Vec::from_iter(cells.iter().map(is_letter));
        for (x, cell) in cells.iter_mut().enumerate() {
            let dots = [2 * line * width + x, (2 * line + 1) * width + x];
            let near = x.saturating_sub(MARGIN)..width.min(x + MARGIN + 1);
            let is_bare = cell.bg == Color::Reset && cell.modifier.is_empty();
            if is_bare && cell.symbol() == " " && !letters[near].contains(&true) {
                let shown =
                    |at: usize| details[at].map_or(land[at], |it| land[at].mix(it, strength));
                let [upper, lower] = dots.map(shown);
                cell.set_bg(lower.color());
                if upper != lower {
                    cell.set_symbol("▀").set_fg(upper.color());
                }
            } else if cell.bg == Color::Reset || cell.bg == ground {
                cell.set_bg(land[dots[1]].color());
            } else if cell.fg == ground {
                cell.set_fg(land[dots[0]].color());
            }
        }
    }
}

fn is_letter(cell: &Cell) -> bool {
    cell.symbol() != " " && !matches!(cell.fg, Color::Rgb(..))
}

/// Row by row, each dot's colour on which text can be read, and any brighter one over it.
fn picture(
    scenery: &Scenery,
    is_light: bool,
    (width, height): (usize, usize),
) -> (Vec<Rgb>, Vec<Option<Rgb>>) {
    let [sky, glow, far, near] = scenery.land(is_light);
    let top = |share: f32| ((1.0 - share) * height as f32) as usize;
    // The landscape keeps its shape in any window, and a wider one shows more of it.
    let along = |x: usize| x as f32 / height as f32;
    let tops = Vec::from_iter((0..width).map(|x| (scenery.skyline)(along(x)).map(top)));
    let (mut land, mut details) = (Vec::with_capacity(width * height), vec![None; width * height]);
    for y in 0..height {
        let air = sky.mix(glow, (y / 2 * 800 / height).min(255) as u8);
        for (x, &[back, front]) in tops.iter().enumerate() {
            land.push(if y >= front {
                near
            } else if y >= back {
                far
            } else {
                air
            });
            if y < front {
                let depth = (y as f32 - back as f32) / height as f32;
                details[y * width + x] = (scenery.speck)((x, y), depth).and_then(episodes::ink);
            }
        }
    }
    let mut stamp = |art: &[&str], (left, top): (usize, usize)| {
        for (y, row) in (top..height).zip(art) {
            for (x, sign) in (left..width).zip(row.chars()) {
                details[y * width + x] = episodes::ink(sign).or(details[y * width + x]);
            }
        }
    };
    stamp(scenery.aloft, (width / 16, height / 12));
    stamp(scenery.aloft, (width * 7 / 8, height / 6));
    for (x, nth) in (2..width).step_by(13).zip(0..) {
        let foot = tops[x][1] + 1 + nth * 5 % 3 * height / 24;
        stamp(scenery.planted, (x, foot.saturating_sub(scenery.planted.len())));
    }
    (land, details)
}
