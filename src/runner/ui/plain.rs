//! `--plain`: the frame as it was baked, and below it only what must be said.

use ratatui::layout::Rect;
use ratatui::widgets::Paragraph;

use super::canvas::Canvas;
use super::notice;
use super::place::Placement;
use super::text::take;
use super::theme::PLAIN;
use crate::app::Model;

/// What does not fit goes off the top, as it would from a scrolling terminal.
pub fn paint(canvas: &mut Canvas<'_>, model: &Model) {
    let (mut area, reel) = (canvas.area(), model.show.reel());
    let (text, layout) = (reel.text(), reel.frame().layout);
    let foremost = notice::foremost(model, canvas.theme).map(|notice| notice.style(PLAIN));
    let (trouble, trouble_lines) = notice::trouble(model, area.width);
    let ((left, top), lines) = (layout.corner(), text.lines().count() as u16);
    let cell = (layout.word as u16 + 2, 2 * layout.lines_per_row as u16);
    let place =
        Placement { left: left as u16 - 1, top: 0, cell, size: layout.size, sprites: false };
    let (right, height) =
        (place.area().right(), lines + u16::from(foremost.is_some()) + trouble_lines);
    if trouble_lines == 0 && (right > area.width || lines - top as u16 > area.height) {
        return notice::too_small(canvas, right, height);
    }
    let hidden = height.saturating_sub(area.height);
    canvas.put(
        Paragraph::new(text).scroll((hidden, 0)),
        take(&mut area, lines.saturating_sub(hidden)),
    );
    let notice_area = take(&mut area, foremost.is_some().into());
    canvas.put(foremost, notice_area);
    canvas.put(trouble, take(&mut area, trouble_lines));
    if let Some(word) = notice::waiting(model).filter(|_| !canvas.theme.dumb) {
        let corner = Rect::new(area.width.saturating_sub(word.width() as u16), 0, area.width, 1);
        canvas.put(word, if area.is_empty() { corner } else { area });
    }
    let top = (top as u16 - cell.1 / 4).checked_sub(hidden);
    canvas.targets.board = top.map(|top| Placement { top: 2 * top, ..place });
}
