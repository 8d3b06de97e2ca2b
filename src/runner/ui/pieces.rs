//! The help's pictures: each piece, and each pair of specials with what it hits.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::canvas::{Canvas, Targets};
use super::icons::{Icon, LESSONS, Lesson};
use super::palette::Role;
use super::text::{from_column, take, wrapped};
use super::theme::{BOLD, HEADING, Theme};
use crate::engine::{Cell, Colour, Form, Piece};

const PLAIN_GEM: Piece = Piece::Gem(Colour::Red, Form::Plain);
const STRIPED: Piece = Piece::Gem(Colour::Red, Form::StripedAcross);
const WRAPPED: Piece = Piece::Gem(Colour::Blue, Form::Wrapped);
const THIN_JELLY: Lesson =
    (Icon::Cell(Cell { jelly: 1, ..Cell::EMPTY }), "thin jelly", "has only one layer left");

/// Two pieces, their names, what swapping them does, and whether its picture has a dot so far
/// across and down from the middle.
type SpecialPair = ([Piece; 2], &'static str, &'static str, fn(i32, i32) -> bool);

const COMBINATIONS: [SpecialPair; 7] = [
    ([STRIPED; 2], "striped + striped", "blasts a row and a column", |x, y| x == 0 || y == 0),
    ([STRIPED, WRAPPED], "striped + wrapped", "blasts three rows and three columns", |x, y| {
        x.abs() < 2 || y.abs() < 2
    }),
    ([WRAPPED; 2], "wrapped + wrapped", "each blasts 5x5, twice", |x, y| x.abs().max(y.abs()) < 3),
    ([Piece::Bomb, PLAIN_GEM], "bomb + gem", "clears every gem of that colour", |x, y| {
        (2 * x + y) % 5 == 0
    }),
    ([Piece::Bomb, STRIPED], "bomb + striped", "that colour turns striped, and fires", |x, y| {
        matches!(x, -2 | 1) || matches!(y, -1 | 2)
    }),
    ([Piece::Bomb, WRAPPED], "bomb + wrapped", "that colour turns wrapped, and fires", |x, y| {
        [(-2, -2), (2, -1), (-1, 2)].iter().any(|it| (x - it.0).abs().max((y - it.1).abs()) < 2)
    }),
    ([Piece::Bomb; 2], "bomb + bomb", "hits every cell", |_, _| true),
];

/// The columns that a picture takes, with the gap after it.
const PICTURE: u16 = 8;
/// The columns that a picture and its words need.
const ENTRY: u16 = 38;

/// All the pictures, `width` columns wide. They have a buffer of their own, so that one which is
/// scrolled half out of view is only cut off.
pub fn sheet(theme: Theme, width: u16) -> Buffer {
    let (lines, columns) = if theme.has_sprites() { (4, (width / ENTRY).max(1)) } else { (2, 1) };
    let mut lessons = LESSONS.clone();
    let jelly = lessons.iter().position(|it| it.1 == "jelly").unwrap_or_default();
    lessons.insert(jelly + 1, THIN_JELLY);
    let rows = (lessons.len() as u16).div_ceil(columns);
    let mut area = Rect::new(0, 0, width, (rows + COMBINATIONS.len() as u16) * lines + 4);
    let mut buffer = Buffer::empty(area);
    let canvas = &mut Canvas {
        buffer: &mut buffer,
        theme,
        keys: Default::default(),
        targets: Targets::default(),
    };

    canvas.put(Line::styled("Pieces", HEADING), take(&mut area, 1));
    for lessons in lessons.chunks(columns.into()) {
        let row = take(&mut area, lines);
        for (column, &(icon, name, meaning)) in (0..).zip(lessons) {
            let place = Rect { x: column * (width / columns), width: width / columns, ..row };
            picture(canvas, icon, place);
            caption(canvas, (name, 12), meaning, from_column(PICTURE, place));
        }
    }
    canvas.put(Line::styled("Swap two specials with each other", HEADING), take(&mut area, 1));
    for (pair, name, meaning, is_hit) in COMBINATIONS {
        let mut row = take(&mut area, lines);
        for piece in pair {
            picture(canvas, Cell::of(piece).into(), row);
            row = from_column(if theme.has_sprites() { PICTURE - 1 } else { 4 }, row);
        }
        if theme.has_sprites() {
            canvas.put("=", Rect { y: row.y + 1, ..row });
            blast(canvas, is_hit, (i32::from(row.x) + 2, 2 * i32::from(row.y)));
            row = from_column(PICTURE + 3, row);
        }
        caption(canvas, (name, 19), meaning, row);
    }
    let finale = "In a finale the specials fire, and each spare move makes a striped gem.";
    canvas.put(wrapped(finale, width).0, area);
    buffer
}

/// Copies the `sheet` onto the `page`, where its first line is `top`, which may be above the page.
pub fn show(canvas: &mut Canvas<'_>, sheet: &Buffer, page: Rect, top: i32) {
    for at in page.positions() {
        let line = u16::try_from(i32::from(at.y - page.y) - top).ok();
        if let Some(cell) = line.and_then(|line| sheet.cell((at.x - page.x, line))) {
            canvas.buffer[at] = cell.clone();
        }
    }
}

fn picture(canvas: &mut Canvas<'_>, icon: Icon, place: Rect) {
    canvas.icon(icon, Rect { width: PICTURE - 2, height: 3, ..place }.intersection(place));
}

/// On one line, the name is padded to so many columns.
fn caption(canvas: &mut Canvas<'_>, (name, padding): (&str, usize), meaning: &str, mut area: Rect) {
    let name = Span::styled(format!("{name:<padding$}"), BOLD);
    if !canvas.theme.has_sprites() {
        return canvas.put(name + meaning.into(), area);
    }
    area.width = area.width.saturating_sub(1);
    canvas.put(wrapped(vec![name.into(), Line::from(meaning)], area.width).0, area);
}

/// A board of seven dots by seven.
fn blast(canvas: &mut Canvas<'_>, is_hit: fn(i32, i32) -> bool, (left, top): (i32, i32)) {
    let [hit, spared] = [Role::Selection, Role::WellLight].map(|role| canvas.rgb(role));
    canvas.shade((2 * left, top), (2 * (left + 7), top + 7), |x, y| {
        (if is_hit(x / 2 - left - 3, y - top - 3) { hit } else { spared }, u8::MAX)
    });
}
