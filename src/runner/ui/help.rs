//! The keys and the pieces, on a page that scrolls.

use ratatui::text::{Line, Span};
use ratatui::widgets::Paragraph;

use super::canvas::Canvas;
use super::keys::key_table;
use super::pieces;
use super::text::{centred, from_column, take};
use super::theme::{BOLD, HEADING};
use crate::app::Control;
use crate::keymap::KeyAction;

pub fn paint(canvas: &mut Canvas<'_>, scrolled: &mut u16) {
    let heading = "Meta Crush Saga: every frame is computed by the Rust compiler";
    let mut lines = vec![Line::styled(heading, HEADING), Line::default()];
    let keys = key_table(&canvas.keys).into_iter();
    lines.extend(
        keys.map(|(keys, effect)| Span::styled(format!("{keys:<13} "), BOLD) + effect.into()),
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
    let keys = [(KeyAction::Up, "scroll"), (KeyAction::Back, "back")];
    canvas.legend(&keys[usize::from(length <= room)..], area);
}
