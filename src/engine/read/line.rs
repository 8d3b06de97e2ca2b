//! What kind of line this is, as far as the line alone can tell.

use super::looks::Looks;
use super::scan::Scan;
use super::suggest::Choices;
use crate::engine::board::Size;
use crate::engine::field::Field;
use crate::engine::key::Input;
use crate::engine::kit::each_of;
use crate::engine::state::{Aim, Mode, Rules};

#[derive(Clone, Copy)]
pub(super) enum Kind<'file> {
    Blank,
    /// A comment, or the fence or quotes that the text was pasted with.
    Ignored,
    /// With the number of its dashes.
    Border(usize),
    /// Bars with nothing but blanks and stars between them.
    Spacer {
        starred: bool,
    },
    Field {
        name: Scan<'file>,
        value: Scan<'file>,
    },
    /// A row or a title.
    Text,
}

#[derive(Clone, Copy)]
pub(super) struct Line<'file> {
    pub kind: Kind<'file>,
    /// Without its comment and the blanks around it.
    pub text: Scan<'file>,
}

#[derive(Clone, Copy)]
pub(super) struct Lines<'file> {
    rest: Scan<'file>,
    /// Where the `/*` that is still open stands.
    pub open_comment: Option<Scan<'file>>,
}

impl<'file> Lines<'file> {
    pub const fn of(rest: Scan<'file>) -> Self {
        Self { rest, open_comment: None }
    }

    pub const fn take(&mut self) -> Option<Line<'file>> {
        let Some(mut whole) = self.rest.take_line() else {
            return None;
        };
        whole.skip_blanks();
        if whole.is_empty() {
            return Some(Line { kind: Kind::Blank, text: whole });
        }
        if self.open_comment.is_none() && whole.starts_with("/*") {
            self.open_comment = Some(whole);
            // Its star is spent: `/*/` does not close what it opens.
            whole.take_raw();
            whole.take_raw();
        }
        if self.open_comment.is_some() {
            while !whole.is_empty() && self.open_comment.is_some() {
                if whole.starts_with("*/") {
                    self.open_comment = None;
                    whole.take_raw();
                }
                whole.take_raw();
            }
            whole.skip_blanks();
        }
        let text = uncommented(whole, true);
        let kind = if text.is_empty() || is_wrapper(text) {
            Kind::Ignored
        } else if let Some(field) = field(whole) {
            field
        } else {
            drawing(text)
        };
        Some(Line { kind, text })
    }
}

/// Up to `//` and the blanks before it. Unless `anywhere`, only a blank lets a comment begin,
/// so that a tip can hold a web address.
const fn uncommented(text: Scan<'_>, anywhere: bool) -> Scan<'_> {
    let (mut ahead, mut kept) = (text, text.up_to(&text));
    loop {
        let after_blank = kept.end != ahead.at || kept.is_empty();
        match ahead.take() {
            None => return kept,
            Some('/') if (anywhere || after_blank) && ahead.starts_with("/") => return kept,
            Some(' ') => {}
            Some(_) => kept.end = ahead.at,
        }
    }
}

/// A code fence, an HTML tag, or the quotes of a C++, Rust or Python string.
const fn is_wrapper(mut text: Scan<'_>) -> bool {
    if !matches!(text.peek(), Some('`' | '~' | '<' | 'r' | ')' | '"' | '\'')) {
        return false;
    }
    each_of!(fence, &["```", "~~~", "<pre", "</pre", "<code", "</code"], {
        if text.starts_with(fence) {
            // The first row may share the line, and must not go with it.
            return Looks::of(text, Rules::Saga).streak < Size::MIN;
        }
    });
    let mut closing = text;
    if closing.eat(')') {
        closing.take_letters();
        return closing.eat('"');
    }
    if text.eat('r') && text.starts_with("\"") {
        let mut opening = text;
        opening.take();
        opening.take_letters();
        if opening.eat('(') && opening.is_empty() {
            return true;
        }
    }
    let mut quoted = false;
    while let Some(character) = text.take() {
        match character {
            '"' | '\'' => quoted = true,
            '#' | '\\' | ';' | ',' if quoted || character == '#' => {}
            _ => return false,
        }
    }
    quoted
}

/// After `>` anything is a field. Without it, the name must be a field's, or one slip from it.
const fn field(mut rest: Scan<'_>) -> Option<Kind<'_>> {
    let prompted = rest.eat('>');
    // A list's bullet, or the stars of bold type.
    while rest.eat(' ') || !prompted && (rest.eat('-') || rest.eat('*')) {}
    let name = rest.take_letters();
    if !prompted && name.end - name.at < 3 {
        return None;
    }
    rest.skip_blanks();
    let signed = rest.eat(':') || rest.eat('=');
    rest.skip_blanks();
    let known = Field::spelt(name.name().as_bytes());
    let choices = Choices { word: name, names: Field::BARE };
    let is_field = prompted
        || signed && (matches!(known, Some(Field::Input)) || choices.nearest(1).is_some())
        || matches!(known, Some(field) if is_value(field, rest));
    if !is_field {
        return None;
    }
    let value = match known {
        Some(Field::Tip) => uncommented(rest, false),
        _ => before_trailer(uncommented(rest, true)),
    };
    Some(Kind::Field { name, value })
}

/// For a name with neither `>` nor `:`. "Level 7" is a title, but nobody calls a board
/// "score 9009", and "moves left: 5" is better refused than passed over.
const fn is_value(field: Field, mut text: Scan<'_>) -> bool {
    match field {
        Field::Score | Field::Moves | Field::Seed | Field::Colours | Field::Stars => {
            matches!(text.peek(), Some('0'..='9')) || ends_in_digit(uncommented(text, true))
        }
        Field::Goal => {
            ends_in_digit(uncommented(text, true))
                || matches!(Aim::named(text.take_letters().name().as_bytes()), Some(aim) if !aim.is_counted())
        }
        Field::Refill | Field::Rules => {
            matches!(text.take_word().name().as_bytes(), b"on" | b"off" | b"classic" | b"saga")
        }
        Field::Mode => Mode::named(uncommented(text, true).name().as_bytes()).is_some(),
        Field::Input => Input::named(text.take_word().name().as_bytes()).is_some(),
        Field::Level | Field::Id | Field::Tip | Field::Round | Field::Chocolate => false,
        Field::Hint | Field::Status | Field::Solution | Field::Claim => false,
    }
}

const fn ends_in_digit(mut text: Scan<'_>) -> bool {
    let mut digit = false;
    while let Some(character) = text.take() {
        digit = character.is_ascii_digit();
    }
    digit
}

/// Cuts off a `# comment`, or the quote that closes a pasted string.
const fn before_trailer(value: Scan<'_>) -> Scan<'_> {
    let mut ahead = value;
    while !ahead.is_empty() && !ahead.starts_with(" #") && !closes_string(ahead) {
        ahead.take_raw();
    }
    uncommented(value.up_to(&ahead), true)
}

const fn closes_string(mut rest: Scan<'_>) -> bool {
    rest.eat(')');
    if !rest.eat('"') {
        return false;
    }
    let _ = rest.eat('#') || rest.eat('"') && rest.eat('"');
    let _ = rest.eat(';') || rest.eat(',');
    rest.is_empty()
}

/// Tells the frame's own lines from the rest.
const fn drawing(mut text: Scan<'_>) -> Kind<'_> {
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
            _ => return Kind::Text,
        }
    }
    match (dashes, bars, stars) {
        (1.., _, 0) => Kind::Border(dashes),
        (_, 0, 1..) if touching_stars => Kind::Border(0),
        (0, 1.., _) | (0, _, 1..) => Kind::Spacer { starred: stars > 0 },
        _ => Kind::Text,
    }
}
