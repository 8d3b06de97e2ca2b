//! Why a file was refused, laid out as rustc lays out an error.

use super::scan::Scan;
use crate::engine::kit::{Part, Text, each, max, put};

/// Room for a whole message, with a file's name of up to `NAME_LENGTH` characters.
pub const ROOM: usize = 16 * 1024;
const NAME_LENGTH: usize = 1024;
/// A long line is cut this many characters on either side of the place.
const CONTEXT: usize = 100;
/// A word that a message quotes is cut after this many characters.
const QUOTED: usize = 24;

/// What was read, or why it was refused.
pub type Read<'file, T> = Result<T, Refusal<'file>>;

/// A place in a file, the cause and the fix.
#[derive(Clone, Copy, Debug)]
pub struct Refusal<'file> {
    place: Scan<'file>,
    pub(crate) cause: Text<400>,
    pub(crate) help: Text<400>,
}

/// `refusal!(place, ["the cause", …], ["the fix", …])`, each written as for [`put!`].
macro_rules! refusal {
    ($place:expr, [$($cause:expr),+], [$($help:expr),+]) => {{
        let mut refusal = $crate::engine::read::Refusal::at($place);
        $crate::engine::kit::put!(&mut refusal.cause, $($cause),+);
        $crate::engine::kit::put!(&mut refusal.help, $($help),+);
        refusal
    }};
}
pub(crate) use refusal;

/// Returns a [`refusal!`] from the function.
macro_rules! refuse {
    ($($refusal:tt)+) => { return Err($crate::engine::read::refusal!($($refusal)+)) };
}
pub(crate) use refuse;

impl<'file> Refusal<'file> {
    /// With no cause and no fix yet.
    pub const fn at(place: Scan<'file>) -> Self {
        Self { place, cause: Text::new(), help: Text::new() }
    }

    /// The whole message, calling the file `name`.
    pub const fn message(&self, name: &str) -> Text<ROOM> {
        let mut message = Text::new();
        self.write(&mut message, name);
        message
    }

    /// The line and the column of the place, both from 1.
    pub const fn line_and_column(&self) -> (usize, usize) {
        let (number, line) = self.line();
        (number, line.up_to(&self.place).length() + 1)
    }

    const fn line(&self) -> (usize, Scan<'file>) {
        let mut file = self.place.file();
        let (mut number, mut line) = (0, file);
        while file.at <= self.place.at
            && let Some(next) = file.take_line()
        {
            (number, line) = (number + 1, next);
        }
        (max(number, 1), line)
    }

    /// Writes the message, calling the file `name`.
    pub const fn write<const N: usize>(&self, out: &mut Text<N>, name: &str) {
        let (number, column) = self.line_and_column();
        let gutter = "                    ".split_at(number.ilog10() as usize + 1).0;
        put!(out, "error: ", &self.cause, '\n', gutter, "--> ");
        put_escaped(out, Scan::new(name), NAME_LENGTH);
        put!(out, ':', number, ':', column, '\n', gutter, " |\n", number, " | ");
        let (indent, carets) = self.excerpt(out, column);
        put!(out, '\n', gutter, " | ");
        out.fill(b' ', indent);
        out.fill(b'^', max(carets, 1));
        put!(out, '\n', gutter, " = help: ", &self.help, '\n');
    }

    /// Writes the line, and returns how many screen columns come before the place and how many
    /// it covers.
    const fn excerpt<const N: usize>(&self, out: &mut Text<N>, column: usize) -> (usize, usize) {
        let (mut line, mut indent, mut carets) = (self.line().1, 0, 0);
        if column > CONTEXT + 1 {
            put!(out, "...");
            indent = 3;
        }
        each!(index, 1..column + CONTEXT + 1, {
            let inside = line.at < self.place.end;
            if let Some(character) = line.take_raw()
                && index + CONTEXT >= column
            {
                let width = put_visibly(out, character);
                indent += if index < column { width } else { 0 };
                carets += if index >= column && inside { width } else { 0 };
            }
        });
        put!(out, if line.is_empty() { "" } else { "..." });
        (indent, carets)
    }
}

/// The cause and the fix alone, for words that stand in no file.
impl core::fmt::Display for Refusal<'_> {
    fn fmt(&self, formatter: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        write!(formatter, "error: {}\n = help: {}\n", self.cause.as_str(), self.help.as_str())
    }
}

/// Whether a terminal would obey this character, or hide it, rather than show it.
pub const fn is_control(character: char) -> bool {
    matches!(character, '\0'..'\x20' | '\x7f'..'\u{a0}' | '\u{ad}' | '\u{61c}' | '\u{feff}')
        || matches!(character, '\u{200b}' | '\u{200e}' | '\u{200f}')
        || matches!(character, '\u{2028}'..='\u{202e}' | '\u{2060}'..='\u{2069}')
}

/// Writes `character`, escaped if need be, and returns the screen columns that it takes.
const fn put_visibly<const N: usize>(out: &mut Text<N>, character: char) -> usize {
    let start = out.len;
    if character == '\t' {
        put!(out, "    ");
    } else if is_control(character) {
        put!(out, "\\u{");
        let digits = (character as u32 | 1).ilog(16) + 1;
        each!(digit, 1..digits + 1, {
            out.push(b"0123456789abcdef"[(character as usize >> (4 * (digits - digit))) & 0xf]);
        });
        put!(out, '}');
    } else {
        put!(out, character);
        return match character as u32 {
            0x300..0x370 | 0x200c | 0x200d | 0xfe00..0xfe10 => 0,
            0x1100..0x1160 | 0x2e80..0xa4d0 | 0xac00..0xd7a4 | 0xf900..0xfb00 => 2,
            0xff01..0xff61 | 0x1f300..0x1fb00 | 0x20000..0x40000 => 2,
            _ => 1,
        };
    }
    out.len - start
}

pub(super) const fn put_escaped<const N: usize>(out: &mut Text<N>, mut text: Scan, most: usize) {
    each!(_, 0..most, {
        let Some(character) = text.take_raw() else { return };
        put_visibly(out, character);
    });
    put!(out, if text.is_empty() { "" } else { "..." });
}

/// The user's own words, in backticks: escaped, and cut if they are long.
impl Part<Scan<'_>> {
    pub const fn put<const N: usize>(self, text: &mut Text<N>) {
        put!(text, '`');
        put_escaped(text, self.0, QUOTED);
        put!(text, '`');
    }
}
