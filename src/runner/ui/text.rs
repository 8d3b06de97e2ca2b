//! Pieces of text that several pages have.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{Paragraph, Wrap};

use super::theme::{BOLD, QUIET};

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

/// Keys and what they do. On a narrow screen the first go: the last ones lead to help and out.
pub fn legend(mut keys: &[(&'static str, &'static str)], width: u16) -> Line<'static> {
    let needed =
        |keys: &[(&str, &str)]| keys.iter().map(|it| it.0.len() + it.1.len() + 3).sum::<usize>();
    while keys.len() > 1 && needed(keys) > usize::from(width) + 1 {
        keys = &keys[1..];
    }
    let spans = |&(key, effect): &(&'static str, &'static str)| {
        [" ".into(), Span::styled(key, BOLD), " ".into(), Span::styled(effect, QUIET), " ".into()]
    };
    keys.iter().flat_map(spans).collect::<Vec<_>>().into()
}
