//! What flies and is written over the board.

use ratatui::layout::Rect;

use crate::engine::{Piece, Square};
use crate::ui::canvas::Canvas;
use crate::ui::effects::Effects;
use crate::ui::palette::Role;
use crate::ui::place::{Placement, Point, middle};
use crate::ui::scene::{between, ease, share};
use crate::ui::text::centred;
use crate::ui::theme::{BOLD, GOLD};
use crate::ui::{font, glyphs, tile};

/// A spare move on its way to a gem, with a tail. `done` goes from 0 to 1.
pub fn comet(canvas: &mut Canvas<'_>, place: Placement, (from, to): (Point, Point), done: f32) {
    let at = |done: f32| {
        let (x, y) = between(from, to, done);
        (x, y - 3.0 * done * (1.0 - done))
    };
    if !place.sprites {
        return canvas.write(place.character(at(done)), [('*', BOLD.fg(GOLD))]);
    }
    let (gold, white) = (canvas.rgb(Role::Selection), canvas.rgb(Role::White));
    for behind in (0..12_u8).rev() {
        let (x, y) = place.dots(at((done - 0.02 * f32::from(behind)).max(0.0)));
        canvas.dot((x as i32, y as i32), gold, 255 - 20 * behind);
    }
    let (x, y) = place.dots(at(done));
    canvas.fill((x as i32, y as i32), (2, 2), white);
}

pub fn fly(canvas: &mut Canvas<'_>, place: Placement, piece: Piece, at: Point, size: f32) {
    let (side, (x, y)) = (size * f32::from(place.cell.0), place.dots(at));
    match (place.sprites, piece) {
        (true, Piece::Empty) => {
            let blob = canvas.rgb(Role::Gloss);
            canvas.fill((x as i32 - 1, y as i32 - 1), (side as i32 / 2, side as i32 / 2), blob);
        }
        (true, _) => canvas.sprite(piece, (x, y), side, 0.0, 0),
        (false, _) => glyphs::flying(canvas, place.character(at), piece),
    }
}

/// A cup in a cell that the finale has left empty. A `size` of 1 fills the cell.
pub fn prize(canvas: &mut Canvas<'_>, place: Placement, square: Square, size: f32) {
    if place.sprites {
        canvas.cup(place.dots(middle(square)), size * f32::from(place.cell.0));
    } else {
        let ((x, y), reach) = (place.character(middle(square)), usize::from(place.cell.0 > 2));
        canvas.write((x - reach as i32, y), tile::cup()[1 - reach..=1 + reach].to_vec());
    }
}

pub fn words(canvas: &mut Canvas<'_>, place: Placement, effects: &Effects) {
    let (area, size) = (place.area(), place.size);
    let chain = effects.chain.map(|chain| {
        ((size.width() as f32 / 2.0, size.height() as f32 - 0.3), format!("cascade ×{chain}"))
    });
    let praise = effects.praise.filter(|_| effects.banner.is_none()).map(|(word, done)| {
        let rise = (f32::from(area.height) * (0.14 - 0.1 * done)) as u16;
        (word, Rect { y: area.y + rise, height: (area.height / 5).max(3), ..area })
    });
    let style = BOLD.fg(Role::White.color()).bg(Role::Black.color());
    let mut taken = Vec::from_iter(praise.map(|(_, room)| room));
    // The newest come first: one that was partly covered would read as another number.
    for (at, text) in effects.labels.iter().chain(&chain).rev() {
        let (label, (x, y)) = (format!(" {text} "), place.character(*at));
        let width = label.chars().count() as i32;
        let start = ((x - width / 2).max(0), y.max(area.y.into()));
        let room = Rect::new(start.0 as u16, start.1 as u16, width as u16, 1);
        if !taken.iter().any(|&other| room.intersects(other)) {
            canvas.write(start, label.chars().map(|character| (character, style)));
            taken.push(room);
        }
    }
    if let Some(done) = effects.banner {
        banner(canvas, area, done);
    } else if let Some((word, room)) = praise {
        font::write(canvas, word, room, [Role::White, Role::Yellow], true);
    }
}

/// A band that opens across the board, and closes again. `done` goes from 0 to 1.
fn banner(canvas: &mut Canvas<'_>, board: Rect, done: f32) {
    let open = ease(share(done.min(1.0 - done), 0.15));
    let lines = if canvas.theme.has_sprites() { (board.height / 3).max(5) } else { 3 };
    let band = centred(board, (f32::from(board.width) * open) as u16, lines);
    let (left, top) = (i32::from(band.x), i32::from(band.y));
    if canvas.theme.has_sprites() {
        let (rim, inside) = (canvas.rgb(Role::Selection), canvas.rgb(Role::Banner));
        let (width, height) = (band.width.into(), 2 * i32::from(band.height));
        canvas.fill((left, 2 * top), (width, height), rim);
        canvas.fill((left, 2 * top + 1), (width, height - 2), inside);
    } else {
        canvas.card(band, "");
    }
    if open == 1.0 {
        let words = centred(band, band.width.saturating_sub(2), band.height.saturating_sub(2));
        font::write(canvas, "FINALE", words, [Role::White, Role::Yellow], true);
    }
}
