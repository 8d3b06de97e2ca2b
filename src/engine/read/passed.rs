//! The lines that had no effect, so that a row or a field that was taken for a title can be seen.

use super::line::{Line, LineKind, Lines};
use super::outline::Outline;
use super::refusal::put_escaped;
use super::title::TITLE;
use crate::engine::kit::Text;

/// Titles, prose, column letters, `#` notes and wrappers, from the top down. Not `//` and `/* */`
/// comments, nor the frame's own title: those cannot have been meant as anything else.
#[derive(Clone, Copy)]
pub struct PassedOver<'file> {
    outline: Outline<'file>,
    lines: Lines<'file>,
    number: usize,
    row: usize,
}

impl<'file> PassedOver<'file> {
    pub(super) const fn of(outline: Outline<'file>) -> Self {
        Self { outline, lines: Lines::of(outline.rows[0].file()), number: 0, row: 0 }
    }

    /// The next line's number, from 1, and its text: escaped, and cut after 60 characters.
    pub const fn take(&mut self) -> Option<(usize, Text<512>)> {
        while let Some(Line { kind, whole, text }) = self.lines.take() {
            self.number += 1;
            if self.row < self.outline.count && self.outline.rows[self.row].end == text.end {
                self.row += 1;
            } else if matches!(kind, LineKind::Text | LineKind::Wrapper)
                && !text.is(TITLE.as_bytes())
            {
                let mut shown = Text::new();
                put_escaped(&mut shown, whole.trim_end(" "), 60);
                return Some((self.number, shown));
            }
        }
        None
    }
}
