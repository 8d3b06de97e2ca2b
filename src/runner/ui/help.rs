//! The keys and the pieces, on a page that scrolls.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::Paragraph;

use super::canvas::Canvas;
use super::icons::LESSONS;
use super::keys::key_table;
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
    let (first_lesson, tall) = (lines.len() as u16, if canvas.theme.has_sprites() { 3 } else { 1 });
    for &(_, name, meaning) in LESSONS.iter() {
        lines.extend((0..tall / 2).map(|_| Line::default()));
        lines.push(Span::styled(format!("{:7}{name:<10}", ""), BOLD) + meaning.into());
        lines.extend((0..tall / 2).map(|_| Line::default()));
    }
    lines.push("In a finale the specials fire, and each spare move makes a striped gem.".into());
    lines.push("Swap two specials with each other, and see.".into());

    let length = lines.len() as u16;
    let mut area = centred(canvas.area(), 78, length + 2);
    let room = area.height.saturating_sub(1);
    *scrolled = length.saturating_sub(room).min(*scrolled);
    let page = from_column(1, take(&mut area, room));
    canvas.put(Paragraph::new(lines).scroll((*scrolled, 0)), page);
    for (index, &(icon, ..)) in (0..).zip(LESSONS.iter()) {
        if let Some(y) = (first_lesson + index * tall).checked_sub(*scrolled) {
            canvas.icon(icon, Rect::new(page.x, page.y + y, 5, tall).intersection(page));
        }
    }
    canvas.button(canvas.area(), Control::ESCAPE);
    let keys = [(KeyAction::Up, "scroll"), (KeyAction::Back, "back")];
    canvas.legend(&keys[usize::from(length <= room)..], area);
}
