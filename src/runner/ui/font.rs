//! Large letters, five dots high, for the title, praise and results.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::canvas::Canvas;
use super::palette::Role;
use super::text::take;
use super::theme::HEADING;

const LETTERS: &str = "ABCDEFGHILMNOPRSTUVWY0123456789, Z-";
/// A `|` ends each letter.
const SHAPES: [&str; 5] = [
    " ## |### | ###|### |####|####| ###|#  #|###|#   |#   #|#  #| ## |### |### | ###|#####|#  #|#   #|#   #|#   #|###| # |###|###|# #|###|###|###|###|###| | |####|   |",
    "#  #|#  #|#   |#  #|#   |#   |#   |#  #| # |#   |## ##|## #|#  #|#  #|#  #|#   |  #  |#  #|#   #|#   #| # # |# #|## |  #|  #|# #|#  |#  |  #|# #|# #| | |   #|   |",
    "####|### |#   |#  #|### |### |# ##|####| # |#   |# # #|# ##|#  #|### |### | ## |  #  |#  #|#   #|# # #|  #  |# #| # |###| ##|###|###|###|  #|###|###| | | ## |###|",
    "#  #|#  #|#   |#  #|#   |#   |#  #|#  #| # |#   |#   #|#  #|#  #|#   |# # |   #|  #  |#  #| # # |## ##|  #  |# #| # |#  |  #|  #|  #|# #|  #|# #|  #| | |#   |   |",
    "#  #|### | ###|### |####|#   | ###|#  #|###|####|#   #|#  #| ## |#   |#  #|### |  #  | ## |  #  |#   #|  #  |###|###|###|###|  #|###|###|  #|###|###|#| |####|   |",
];

/// Each row of the text's dots, with a gap between its letters.
fn rows(text: &str) -> [String; 5] {
    SHAPES.map(|row| {
        let shape = |letter: char| row.split('|').nth(LETTERS.find(letter)?);
        Vec::from_iter(text.chars().filter_map(shape)).join(" ")
    })
}

/// At the smallest size, in columns.
fn width(text: &str) -> u16 {
    rows(text)[0].len() as u16
}

/// In the middle of `area`, as large as fits, shaded from one colour down to another. Where there
/// are no dots or there is no room, as ordinary text.
pub fn write(canvas: &mut Canvas<'_>, text: &str, area: Rect, shades: [Role; 2], rimmed: bool) {
    let rows = rows(text);
    let length = rows[0].len() as i32;
    let zoom = (i32::from(area.width) / length.max(1)).min(i32::from(area.height) * 2 / 5);
    if zoom == 0 || !canvas.theme.has_sprites() {
        let style = if rimmed { HEADING.bg(Role::Card.color()) } else { HEADING };
        let line = Line::from(Span::styled(format!(" {text} "), style)).centered();
        return canvas.put(line, Rect { y: area.y + area.height / 2, height: 1, ..area });
    }
    let left = i32::from(area.x) + (i32::from(area.width) - length * zoom) / 2;
    let top = 2 * i32::from(area.y) + (2 * i32::from(area.height) - 5 * zoom) / 2;
    let inked = |(y, row): (i32, &String)| {
        Vec::from_iter(row.match_indices('#').map(|it| (it.0 as i32, y)))
    };
    let dots = Vec::from_iter((0..).zip(&rows).flat_map(inked));
    for (x, y) in dots.iter().filter(|_| rimmed) {
        let corner = (left + x * zoom - 1, top + y * zoom - 1);
        canvas.fill(corner, (zoom + 2, zoom + 2), canvas.rgb(Role::Black));
    }
    for (x, y) in dots {
        let colour = canvas.rgb(shades[0]).mix(canvas.rgb(shades[1]), (y * 63) as u8);
        canvas.fill((left + x * zoom, top + y * zoom), (zoom, zoom), colour);
    }
}

/// In large letters, if there is room. It takes their lines off `area`.
pub fn number(canvas: &mut Canvas<'_>, number: &Span<'_>, zoom: u16, area: &mut Rect) {
    let width = self::width(&number.content) * zoom;
    if canvas.theme.has_sprites() && width <= area.width {
        let is_ink = |role: &Role| number.style.fg == Some(role.color());
        let ink = [Role::Alarm, Role::Gold].into_iter().find(is_ink).unwrap_or(Role::Ink);
        let place = Rect { width, ..take(area, 3 * zoom) };
        // A word has no large letters, but keeps their place.
        if width > 0 {
            write(canvas, &number.content, place, [ink; 2], false);
        }
    }
}
