//! Fits text to the screen: groups digits, wraps lines, and cuts an area into parts.

use ratatui::layout::Rect;
use ratatui::text::{Span, Text};
use ratatui::widgets::{Paragraph, Wrap};

use super::theme::{BOLD, HEADING};

/// `1234567` as `1,234,567`.
pub fn grouped(number: u64) -> String {
    let digits = number.to_string();
    let groups: Vec<_> = digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy).collect();
    groups.join(",")
}

/// With how many lines it takes at this width.
pub fn wrapped<'a>(text: impl Into<Text<'a>>, width: u16) -> (Paragraph<'a>, u16) {
    let text: Text<'a> = text.into();
    let empty = text.width() == 0;
    let paragraph = Paragraph::new(text).wrap(Wrap { trim: false });
    let lines = if empty { 0 } else { paragraph.line_count(width) as u16 };
    (paragraph, lines)
}

/// Takes so many lines off the top of `area`, or as many as it has.
pub fn take(area: &mut Rect, lines: u16) -> Rect {
    let top = Rect { height: lines.min(area.height), ..*area };
    (area.y, area.height) = (top.bottom(), area.height - top.height);
    top
}

/// What is left of `area` from its column `x` on.
pub fn from_column(x: u16, area: Rect) -> Rect {
    Rect { x: area.x + x.min(area.width), width: area.width.saturating_sub(x), ..area }
}

/// So large, or as large as fits, in the middle of `area`.
pub fn centred(area: Rect, width: u16, height: u16) -> Rect {
    let (width, height) = (width.min(area.width), height.min(area.height));
    Rect::new(area.x + (area.width - width) / 2, area.y + (area.height - height) / 2, width, height)
}

/// Takes all but so many lines off the top of `area`.
pub fn leave(area: &mut Rect, lines: u16) -> Rect {
    take(area, area.height.saturating_sub(lines))
}

pub fn last_line(mut area: Rect) -> Rect {
    leave(&mut area, 1);
    area
}

/// A line of a menu.
pub fn choice(name: &str, chosen: bool) -> Span<'static> {
    let (sign, style) = if chosen { ('▸', HEADING.reversed()) } else { (' ', BOLD) };
    Span::styled(format!(" {sign} {name:<19}"), style)
}
