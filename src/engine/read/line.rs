//! What kind of line this is, as far as the line alone can tell.

use super::entry::Entry;
use super::looks::Looks;
use super::scan::{Scan, take_while};
use crate::engine::kit::each_of;
use crate::engine::{Field, Rules, Size};

#[derive(Clone, Copy)]
pub(super) enum LineKind<'file> {
    Blank,
    Comment,
    /// The fence, quotes or brackets that the text was pasted with.
    Wrapper,
    /// With the number of its dashes.
    Border(usize),
    /// Bars with nothing but blanks between them, or (if true) blanks and stars.
    Spacer(bool),
    Field(Entry<'file>),
    /// A row or a title.
    Text,
}

#[derive(Clone, Copy)]
pub(super) struct Line<'file> {
    pub kind: LineKind<'file>,
    pub whole: Scan<'file>,
    /// Without its comment, the blanks around it, and the brackets of a list.
    pub text: Scan<'file>,
}

#[derive(Clone, Copy)]
pub(super) struct Lines<'file> {
    rest: Scan<'file>,
    /// Every line of the file begins with `>`, as in a reply to a message.
    quoted: bool,
    /// Where the last row or title begins, once that has been looked for.
    last_text: Option<usize>,
    /// Where the `/*` that is still open stands.
    pub open_comment: Option<Scan<'file>>,
}

impl<'file> Lines<'file> {
    pub const fn of(rest: Scan<'file>) -> Self {
        let mut file = rest.file();
        while file.next_item() && file.eat('>') {
            file.take_line();
        }
        Self { rest, quoted: file.is_empty(), last_text: None, open_comment: None }
    }

    /// The value of the next line that sets `field`.
    pub const fn take_value(&mut self, field: Field) -> Option<Scan<'file>> {
        while let Some(line) = self.take() {
            if let LineKind::Field(Entry { known: Some(known), value, .. }) = line.kind
                && known.is(field)
            {
                return Some(value);
            }
        }
        None
    }

    /// Moves `list` to its next item, which may be on a later line that sets the same `field`.
    pub const fn reach_item(&mut self, list: &mut Scan<'file>, field: Field) -> bool {
        while !list.next_item()
            && let Some(value) = self.take_value(field)
        {
            *list = value;
        }
        !list.is_empty()
    }

    pub const fn take(&mut self) -> Option<Line<'file>> {
        let Some(mut whole) = self.rest.take_line() else { return None };
        take_while!(whole, next if next == ' ' || next == '>' && self.quoted);
        let blank = whole.is_empty();
        if self.open_comment.is_none() && whole.starts_with("/*") {
            self.open_comment = Some(whole);
            // Its star is spent: `/*/` does not close what it opens.
            whole.take_raw();
            whole.take_raw();
        }
        while self.open_comment.is_some()
            && let Some(character) = whole.take()
        {
            if character == '*' && whole.eat('/') {
                self.open_comment = None;
                whole.skip_blanks();
            }
        }
        let text = whole.before("//").trim_end(" ");
        let kind = match drawing(text) {
            _ if blank => LineKind::Blank,
            _ if text.is_empty() => LineKind::Comment,
            Some(kind) => kind,
            None if is_wrapper(text) => LineKind::Wrapper,
            None => match Entry::of(whole) {
                Some(entry) if !entry.only_below || self.is_below_board() => LineKind::Field(entry),
                _ => return Some(Line { kind: LineKind::Text, whole, text: unlisted(text) }),
            },
        };
        Some(Line { kind, whole, text })
    }

    /// Whether no row is left to take.
    const fn is_below_board(&mut self) -> bool {
        if self.last_text.is_none() {
            let mut ahead = Self { last_text: Some(0), ..*self };
            self.last_text = ahead.last_text;
            while let Some(line) = ahead.take() {
                if let LineKind::Text = line.kind {
                    self.last_text = Some(line.whole.at);
                }
            }
        }
        matches!(self.last_text, Some(at) if at < self.rest.at)
    }
}

/// A code fence, an HTML tag, a list's brackets, or the quotes of a C++, Rust or Python string.
const fn is_wrapper(mut text: Scan<'_>) -> bool {
    if let Some('`' | '~' | '<') = text.peek() {
        each_of!(fence, &["```", "~~~", "<pre", "</pre", "<code", "</code"], {
            if text.starts_with(fence) {
                // The first row may share the line, and must not go with it.
                return Looks::of(text, Rules::Saga).streak < Size::MIN;
            }
        });
    } else if text.eat(')') {
        text.take_letters();
        return text.eat('"');
    } else if text.starts_with("r\"") && text.count(" ") == 0 && text.trim_end("(").end < text.end {
        return true;
    }
    let raw = text.eat('r');
    take_while!(text, '#' if raw);
    let signs = take_while!(text, '"' | '\'' | '\\' | ',' | ';' | '[' | ']' | '{' | '}');
    take_while!(text, '#' | ',' | ';');
    text.is_empty() && signs.count(if raw { "\"" } else { "\"'[]{}" }) > 0
}

/// The inside of `[R, G, B],`. Brackets around a whole line select no cell.
const fn unlisted(text: Scan<'_>) -> Scan<'_> {
    let mut rest = text;
    if take_while!(rest, '[' | '{' | '-' | ' ').count("[{") == 0 {
        return text;
    }
    let items = rest.trim_end("]} ,;");
    if items.count("]") == 0 && rest.count("]}") > 0 { items } else { text }
}

/// Tells the frame's own lines from the rest.
const fn drawing(mut text: Scan<'_>) -> Option<LineKind<'_>> {
    let (mut dashes, mut bars, mut stars, mut touching_stars) = (0, 0, 0, false);
    while let Some(character) = text.take() {
        match character {
            '-' | '=' | '_' => dashes += 1,
            '|' => bars += 1,
            '*' => {
                stars += 1;
                touching_stars |= text.starts_with("*");
            }
            ' ' | '+' | ':' | '\u{2500}'..='\u{257f}' => {}
            _ => return None,
        }
    }
    match (dashes, bars, stars) {
        (1.., _, 0) => Some(LineKind::Border(dashes)),
        (_, 0, 1..) if touching_stars => Some(LineKind::Border(0)),
        (0, 1.., _) | (0, _, 1..) => Some(LineKind::Spacer(stars > 0)),
        _ => None,
    }
}
