//! The keys and the pieces, on a page that scrolls.

use ratatui::text::{Line, Span};
use ratatui::widgets::Paragraph;

use super::canvas::Canvas;
use super::pieces;
use super::text::{centred, from_column, take};
use super::theme::{BOLD, HEADING};
use crate::app::Control;

pub const HELP: &[(&str, &str)] = &[
    ("arrows, hjkl", "move the cursor"),
    ("space, Enter", "select a gem; then swap it with a neighbour to line up three"),
    ("Esc", "drop the selection"),
    ("mouse", "click two gems, or drag one"),
    ("s, d, m, o", "the saga's map; the daily level; the menu; the settings"),
    ("c", "the compiler at work"),
    ("n, r", "a new game or the next level; restart this game or edit"),
    ("u, U", "undo; redo"),
    ("i, a", "show a hint; watch the bot"),
    ("p, .", "pause a cascade; step it one tick"),
    ("x", "on the map, the calendar or the menu: clear that result"),
    ("q", "quit; the next launch goes on from here"),
];

pub fn paint(canvas: &mut Canvas<'_>, scrolled: &mut u16) {
    let heading = "Meta Crush Saga: every frame is computed by the Rust compiler";
    let mut lines = vec![Line::styled(heading, HEADING), Line::default()];
    lines.extend(
        HELP.iter()
            .map(|&(keys, effect)| Span::styled(format!("{keys:<14}"), BOLD) + effect.into()),
    );
    lines.push(Line::default());
    let (key_lines, sheet) = (
        lines.len() as u16,
        pieces::sheet(canvas.theme, canvas.area().width.min(78).saturating_sub(1)),
    );

    let length = key_lines + sheet.area.height;
    let mut area = centred(canvas.area(), 78, length + 2);
    let room = area.height.saturating_sub(1);
    *scrolled = length.saturating_sub(room).min(*scrolled);
    let page = from_column(1, take(&mut area, room));
    canvas.put(Paragraph::new(lines).scroll((*scrolled, 0)), page);
    pieces::show(canvas, &sheet, page, i32::from(key_lines) - i32::from(*scrolled));
    canvas.button(canvas.area(), Control::ESCAPE);
    let keys = [("arrows", "scroll", None), ("Esc", "back", None)];
    canvas.legend(&keys[usize::from(length <= room)..], area);
}
