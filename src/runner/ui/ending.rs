//! The end of the saga, on the map once every level is won: a cake, with a tier for each episode.

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::canvas::Canvas;
use super::palette::Role;
use super::text::{centred, leave, wrapped};
use super::theme::{BOLD, GOLD, QUIET};
use crate::app::{Control, Model, page};
use crate::levels::Level;

const TIERS: [Role; 4] = [Role::Purple, Role::Blue, Role::Chocolate, Role::Green];

/// Whether the saga is won, and `level` is its last, or the one that has just completed it.
pub fn follows(model: &Model, level: &Level) -> bool {
    let is_last = Level::all().last() == Some(level);
    is_last && page::unwon(&model.progress).next().is_none()
        || model.is_saga_over() && model.level() == Some(level)
}

/// `stars` is the tally of the whole saga.
pub fn paint(canvas: &mut Canvas<'_>, stars: String, area: Rect) {
    let mut inside = canvas.card(area, "The end");
    canvas.button(area, Control::SPACE);
    let lines = vec![
        Line::styled(format!("All {} levels are won", Level::all().len()), BOLD),
        Line::styled(stars, BOLD.fg(GOLD)),
        "".into(),
        "The compiler can rest.".into(),
        Line::styled("Until tomorrow's level.", QUIET),
    ];
    let (words, lines) = wrapped(lines, inside.width);
    if canvas.theme.has_sprites() {
        inside = centred(inside, inside.width, inside.width / 2 + lines + 2);
        cake(canvas, leave(&mut inside, lines));
    }
    canvas.put(words.centered(), centred(inside, inside.width, lines));
}

/// Each tier is four dots high and the cup on top is eight, times as much as there is room for.
fn cake(canvas: &mut Canvas<'_>, area: Rect) {
    let zoom = (area.width / 26).min(area.height / 13);
    let area = centred(area, 26 * zoom, 12 * zoom);
    let (middle, top) = (i32::from(area.x + area.width / 2), 2 * i32::from(area.y));
    let (zoom, icing) = (i32::from(zoom), canvas.rgb(Role::Icing));
    for (tier, role) in (0..).zip(TIERS) {
        let (reach, top, sponge) =
            ((4 + 3 * tier) * zoom, top + (8 + 4 * tier) * zoom, canvas.rgb(role));
        canvas.shade(
            (2 * (middle - reach), top),
            (2 * (middle + reach), top + 4 * zoom),
            |x, y| {
                let drip = 1 + i32::from(x / 2 / zoom % 3 == 0);
                (if y - top < drip * zoom { icing } else { sponge }, u8::MAX)
            },
        );
    }
    canvas.cup((middle as f32, (top + 4 * zoom) as f32), (8 * zoom) as f32);
}
