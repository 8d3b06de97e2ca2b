//! Lays out the page with the board on it, painted or plain.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Span;
use ratatui::widgets::{Clear, Paragraph, Widget};

use super::board::{Painter, Placement};
use super::text::{from_column, legend, take, wrapped};
use super::theme::{BOLD, HEADING, PLAIN, Theme};
use super::{notice, panel};
use crate::app::{Message, Model};
use crate::engine::Mode;
use crate::levels::Level;
use crate::wire::Frame;

/// The legend and the compiler's line.
const FOOTER: u16 = 2;
/// With fewer columns the score and the messages would be cut short.
const NARROWEST: u16 = 32;
/// A low board still gets its whole panel, down to this line.
const PANEL_BOTTOM: u16 = 14;

pub fn paint(buffer: &mut Buffer, model: &Model, theme: Theme) -> Option<Placement> {
    let (screen, reel) = (buffer.area, model.show.reel());
    let (trouble, trouble_lines) = notice::trouble(model, screen.width);
    let (tip, tip_lines) = wrapped(reel.frame().hud.tip.as_str(), screen.width.saturating_sub(2));

    // A scale that leaves room for everything, or else the largest that fits at all.
    let choices = Placement::choices(reel.frame());
    let fitting = |beside: u16, below: u16| {
        let fits = |place: &Placement| {
            (place.right() + beside).max(NARROWEST) <= screen.width
                && place.bottom() + below + FOOTER <= screen.height
        };
        choices.into_iter().find(fits)
    };
    let roomy = fitting(panel::WIDTH, 1 + tip_lines.min(1) + trouble_lines);
    let Some(place) = roomy.or(fitting(0, trouble_lines)).or(fitting(0, 0)) else {
        match trouble_lines {
            0 => too_small(buffer, choices[2].right().max(NARROWEST), choices[2].bottom() + FOOTER),
            _ => trouble.render(screen, buffer),
        }
        return None;
    };
    let message = model.game().and_then(|game| game.message.clone());
    let refused = if let Some(Message::Refused(swap)) = message { Some(swap) } else { None };
    Painter { buffer, place, theme }.paint(reel, refused);

    let (mut area, spare) =
        (screen, (screen.height - place.bottom() - FOOTER).checked_sub(trouble_lines));
    let top = take(&mut area, place.bottom());
    let Some(mut spare) = spare else {
        // The trouble does not fit below the board, so it covers the last rows.
        panel::line(reel.frame()).render(top, buffer);
        let mut cover = screen;
        take(&mut cover, screen.height.saturating_sub(trouble_lines));
        Clear.render(cover, buffer);
        trouble.render(cover, buffer);
        return Some(place);
    };
    if place.right() + panel::WIDTH <= screen.width {
        let lower =
            spare.saturating_sub(1 + tip_lines).min(PANEL_BOTTOM.saturating_sub(top.height));
        spare -= take(&mut area, lower).height;
        let beside = Rect { y: place.top, height: area.y - place.top, ..screen };
        (Span::styled(" Meta Crush Saga  ", HEADING) + title(reel.frame()).into())
            .render(top, buffer);
        panel::column(reel.frame(), theme).render(from_column(place.right() + 3, beside), buffer);
    } else {
        panel::line(reel.frame()).render(top, buffer);
    }

    let tip_area = from_column(1, take(&mut area, tip_lines.min(spare.saturating_sub(1))));
    tip.render(Rect { width: screen.width - 2, ..tip_area }, buffer);
    // With no line to spare, a notice takes the legend's.
    let foremost = notice::foremost(model, theme);
    let (notice_lines, legend_lines) =
        (spare > 0 || foremost.is_some(), spare > 0 || foremost.is_none());
    foremost.render(from_column(1, take(&mut area, notice_lines.into())), buffer);
    trouble.render(take(&mut area, trouble_lines), buffer);
    legend(notice::keys(model), screen.width).render(take(&mut area, legend_lines.into()), buffer);
    if let Some(counters) = model.game().map(|game| notice::counters(&game.activity)) {
        let end = counters.width() as u16 + 2;
        counters.render(from_column(1, area), buffer);
        waiting(buffer, model, from_column(end, area));
    }
    Some(place)
}

fn title(frame: &Frame) -> String {
    match (Level::of(frame), frame.hud.number, frame.hud.mode) {
        (Some(level), ..) => format!("Level {}: {}", level.number, level.name),
        (None, Some(number), _) => format!("Level {number}"),
        (None, None, Mode::Endless) => Mode::Endless.to_string(),
        (None, None, Mode::Counted) => frame.hud.rules.to_string(),
    }
}

/// At the start of `area`, or further left if that is too narrow.
fn waiting(buffer: &mut Buffer, model: &Model, area: Rect) {
    if let Some(word) = notice::waiting(model) {
        let x = area.x.min(area.right().saturating_sub(word.width() as u16));
        word.render(Rect { x, width: area.right() - x, ..area }, buffer);
    }
}

/// The frame as it was baked, and below it only what must be said. What does not fit goes off
/// the top, as it would from a scrolling terminal.
pub fn plain(buffer: &mut Buffer, model: &Model, theme: Theme) -> Option<Placement> {
    let (mut area, reel) = (buffer.area, model.show.reel());
    let (text, layout) = (reel.text(), reel.frame().layout());
    let foremost = notice::foremost(model, theme).map(|notice| notice.style(PLAIN));
    let (trouble, trouble_lines) = notice::trouble(model, area.width);
    let ((left, top), lines) = (layout.corner(), text.lines().count() as u16);
    let cell = (layout.word as u16 + 2, layout.lines_per_row as u16);
    let place =
        Placement { left: left as u16 - 1, top: top as u16 - cell.1 / 2, cell, size: layout.size };
    let height = lines + u16::from(foremost.is_some()) + trouble_lines;
    if trouble_lines == 0 && (place.right() > area.width || lines - top as u16 > area.height) {
        too_small(buffer, place.right(), height);
        return None;
    }
    let hidden = height.saturating_sub(area.height);
    Paragraph::new(text)
        .scroll((hidden, 0))
        .render(take(&mut area, lines.saturating_sub(hidden)), buffer);
    let notice_area = take(&mut area, foremost.is_some().into());
    foremost.render(notice_area, buffer);
    trouble.render(take(&mut area, trouble_lines), buffer);
    let corner = from_column(area.width, buffer.area);
    if !theme.dumb {
        waiting(buffer, model, if area.is_empty() { corner } else { area });
    }
    Some(Placement { top: place.top.checked_sub(hidden)?, ..place })
}

fn too_small(buffer: &mut Buffer, width: u16, height: u16) {
    let Rect { width: have_width, height: have_height, .. } = buffer.area;
    let text = format!(
        "The terminal is too small: this board needs {width}x{height}, \
         and there is {have_width}x{have_height}. Enlarge the window, or press q to quit."
    );
    wrapped(Span::styled(text, BOLD), have_width).0.render(buffer.area, buffer);
}
