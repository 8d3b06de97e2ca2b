//! A line that sets a field: its name and its value, without what JSON, YAML, Markdown or a
//! spreadsheet puts around them.

use super::scan::{Scan, take_while};
use super::suggest::nearest;
use crate::engine::{Aim, Field, Input, LevelId, Mode, Rival, Side};

#[derive(Clone, Copy)]
pub(super) struct Entry<'file> {
    pub name: Scan<'file>,
    pub known: Option<Field>,
    pub value: Scan<'file>,
    /// Above the board it is a title, as `Name: Ada` is.
    pub only_below: bool,
}

impl<'file> Entry<'file> {
    /// After `>` anything is a field. Without it, the name must be a field's, or one slip from it.
    pub const fn of(line: Scan<'file>) -> Option<Self> {
        let mut rest = line;
        let opening = take_while!(rest, ' ' | '>' | '-' | '*' | '"' | '\'' | '`' | '{' | '|' | ',');
        let prompted = opening.starts_with(">") || opening.starts_with("\">");
        let name = rest.take_letters();
        if !prompted && name.end - name.at < 3 && !name.is(b"id") {
            return None;
        }
        let known = Field::spelt(name.name().as_bytes());
        let quoted = take_while!(rest, '"' | '\'' | '*' | '`').count("\"'") > 0;
        let tabbed = matches!({ rest }.take_raw(), Some('\t'));
        rest.skip_blanks();
        let signed = rest.eat(':') || rest.eat('=');
        // The value is in a table's next column. Prose has a blank after its commas.
        let parted = (rest.eat(',') || rest.eat(';')) && !rest.eat(' ')
            || line.starts_with("|") && rest.eat('|')
            || tabbed;
        rest.skip_blanks();
        let value = match known {
            // Quotes are a tip's own where a frame could have printed them.
            Some(Field::Tip | Field::Name) if line.starts_with(">") && !parted => {
                unpadded(rest, false)
            }
            Some(Field::Tip | Field::Name) => {
                unpadded(unquoted(rest, !quoted && line.starts_with("\"")), parted)
            }
            _ => bare(rest),
        };
        let is_data = parted && !value.is_empty() || signed && quoted;
        let anywhere = prompted
            || matches!(known, Some(field) if is_value(field, value, signed)
                || is_data && !is_foreign(field, value))
            || signed && nearest(name, Field::BARE, 1).is_some();
        let below = (signed || is_data)
            && matches!(known, Some(Field::Name | Field::Id | Field::Mode | Field::Wave));
        if anywhere || below {
            Some(Self { name, known, value, only_below: !anywhere })
        } else {
            None
        }
    }
}

/// Whether it is another program's field, such as an `id` or a `mode`, which a data file may well have.
const fn is_foreign(field: Field, value: Scan<'_>) -> bool {
    field.is(Field::Id) && LevelId::named(value.name().as_bytes()).is_none()
        || field.is(Field::Mode) && Mode::named(value.name().as_bytes()).is_none()
        || matches!(field, Field::Rival | Field::Turn | Field::Against | Field::Wave)
            && !is_value(field, value, true)
}

/// For a name that is no field by itself. "Level 7" is a title, but nobody calls a board
/// "score 9009", and "moves left: 5" is better refused than passed over.
const fn is_value(field: Field, mut text: Scan<'_>, signed: bool) -> bool {
    let ends_in_digit = text.trim_end("0123456789").end < text.end;
    let (mode, word) = (Mode::named(text.name().as_bytes()), text.take_word().name());
    let (word, is_last, next) = (word.as_bytes(), !text.next_item(), text.name());
    match field {
        Field::Score | Field::Moves | Field::Seed | Field::Colours | Field::Stars => {
            ends_in_digit || matches!(word, [b'0'..=b'9', ..])
        }
        Field::Goal => ends_in_digit || matches!(Aim::named(word), Some(aim) if !aim.is_counted()),
        Field::Refill | Field::Rules => matches!(word, b"on" | b"off" | b"classic" | b"saga"),
        // Saved files have titles such as "Finale on ice", "Belt A4" and "Encore 2".
        Field::Finale => is_last && matches!(word, b"on" | b"off"),
        Field::Encore => signed && is_last && matches!(word, [b'0'..=b'9', ..]),
        Field::Due => matches!(word, b"belts" | b"fuses") || signed && matches!(word, b"turn"),
        Field::Portal | Field::Belt => {
            matches!(word, [b'a'..=b'z', b'1'..=b'9', ..])
                && (signed || ends_in_digit && (word.len() > 3 || !is_last))
        }
        Field::Cannon => matches!(
            (word, next.as_bytes()),
            ([b'a'..=b'z'], [b'&' | b'@', ..] | [_, b'-' | b'!' | b'+' | b'/', ..])
        ),
        Field::Mode => mode.is_some(),
        Field::Rival => signed && is_last && Rival::spelt(word).is_some(),
        Field::Turn => signed && is_last && Side::named(word).is_some(),
        Field::Against => signed && is_last && ends_in_digit && matches!(word, [b'0'..=b'9', ..]),
        // A saved file may have the title "Wave: 2".
        Field::Wave => {
            signed
                && matches!(
                    (word, next.as_bytes()),
                    ([b'0'..=b'9', ..], [b'n', b'e', b'x', b't', ..])
                )
        }
        Field::Input => signed || Input::named(word).is_some(),
        Field::Level | Field::Id | Field::Tip | Field::Round | Field::Chocolate => false,
        Field::Name | Field::Hint | Field::Status | Field::Solution | Field::Claim => false,
    }
}

/// A value that is no prose has no use for punctuation at its ends, or for a `# comment`.
const fn bare(mut rest: Scan<'_>) -> Scan<'_> {
    rest = rest.before(" #").before("//");
    take_while!(rest, ' ' | '"' | '\'' | '*' | '`' | '[');
    let value = rest.trim_end(" ,;|\"'*`]}#");
    if value.after().starts_with("\"") { value.trim_end(") ") } else { value }
}

/// A tip without its quotes, if they enclose all of it. One may have been `opened` before the name.
const fn unquoted(text: Scan<'_>, opened: bool) -> Scan<'_> {
    let mut inside = text;
    let Some(quote @ ('"' | '\'')) = (if opened { Some('"') } else { inside.take() }) else {
        return text;
    };
    let mut rest = inside;
    while let (end, Some(character)) = (rest, rest.take()) {
        let escaped = (character == '\\' || character == quote) && rest.eat(quote);
        if character == quote && !escaped {
            return if bare(end).is_empty() { inside.up_to(&end) } else { text };
        }
    }
    text
}

/// A tip may end in a comma. A spreadsheet, being three columns wide or more, adds at least two,
/// unless the name has taken a column.
const fn unpadded(mut text: Scan<'_>, parted: bool) -> Scan<'_> {
    text.skip_blanks();
    // Only a blank lets a comment begin, so that a tip can hold a web address.
    let text = text.before(if text.starts_with("//") { "//" } else { " //" }).trim_end(" ");
    let words = text.trim_end(if parted { " ,;|" } else { " ,;" });
    if parted || text.count(",;") > words.count(",;") + 1 { words } else { text }
}
