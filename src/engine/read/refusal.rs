//! Why a file was refused, laid out as rustc lays out an error.

use super::scan::Scan;
use crate::engine::kit::{Part, Text, put};

/// Room for a whole message, with a file's name of up to `NAME_LENGTH` characters.
pub const ROOM: usize = 16 * 1024;
const NAME_LENGTH: usize = 1024;
/// A long line is cut this many characters on either side of the place.
const CONTEXT: usize = 100;
/// A word that a message quotes is cut after this many characters.
const QUOTED: usize = 24;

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
        let (line, _, column) = self.locate();
        (line, column)
    }

    const fn locate(&self) -> (usize, Scan<'file>, usize) {
        let mut file = self.place.file();
        let (mut number, mut line) = (0, file);
        while let Some(next) = file.take_line() {
            (number, line) = (number + 1, next);
            if self.place.at < file.at {
                break;
            }
        }
        let (mut before, mut column) = (line, 1);
        while before.at < self.place.at && before.take_raw().is_some() {
            column += 1;
        }
        (if number == 0 { 1 } else { number }, line, column)
    }

    /// Writes the message, calling the file `name`.
    pub const fn write<const N: usize>(&self, out: &mut Text<N>, name: &str) {
        let (number, line, column) = self.locate();
        let gutter = number.ilog10() as usize + 1;
        put!(out, "error: ", &self.cause, '\n');
        out.fill(b' ', gutter);
        put!(out, "--> ");
        put_escaped(out, Scan::new(name), NAME_LENGTH);
        put!(out, ':', number, ':', column, '\n');
        out.fill(b' ', gutter);
        put!(out, " |\n", number, " | ");
        let (indent, carets) = self.excerpt(out, line, column);
        put!(out, '\n');
        out.fill(b' ', gutter);
        put!(out, " | ");
        out.fill(b' ', indent);
        out.fill(b'^', if carets == 0 { 1 } else { carets });
        put!(out, '\n');
        out.fill(b' ', gutter);
        put!(out, " = help: ", &self.help, '\n');
    }

    /// Writes the line, and returns how many screen columns come before the place and how many
    /// it covers.
    const fn excerpt<const N: usize>(
        &self,
        out: &mut Text<N>,
        mut line: Scan<'_>,
        column: usize,
    ) -> (usize, usize) {
        let (mut indent, mut carets, mut index) = (0, 0, 0);
        if column > CONTEXT + 1 {
            put!(out, "...");
            indent = 3;
        }
        loop {
            let at = line.at;
            let Some(character) = line.take_raw() else {
                return (indent, carets);
            };
            index += 1;
            if index > column + CONTEXT {
                put!(out, "...");
                return (indent, carets);
            } else if index + CONTEXT >= column {
                let width = put_visibly(out, character);
                if at < self.place.at {
                    indent += width;
                } else if at < self.place.end {
                    carets += width;
                }
            }
        }
    }
}

/// The cause and the fix alone, for words that stand in no file.
impl core::fmt::Display for Refusal<'_> {
    fn fmt(&self, formatter: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        write!(formatter, "error: {}\n = help: {}\n", self.cause.as_str(), self.help.as_str())
    }
}

/// Whether a terminal would obey this character, or hide it, rather than show it.
pub(super) const fn is_control(character: char) -> bool {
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
        let mut digits = (character as u32 | 1).ilog(16) + 1;
        while digits > 0 {
            digits -= 1;
            out.push(b"0123456789abcdef"[(character as usize >> (4 * digits)) & 0xf]);
        }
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

const fn put_escaped<const N: usize>(out: &mut Text<N>, mut text: Scan<'_>, mut most: usize) {
    while let Some(character) = text.take_raw() {
        if most == 0 {
            put!(out, "...");
            return;
        }
        put_visibly(out, character);
        most -= 1;
    }
}

/// The user's own words, in backticks: escaped, and cut if they are long.
impl Part<Scan<'_>> {
    pub const fn put<const N: usize>(self, text: &mut Text<N>) {
        put!(text, '`');
        put_escaped(text, self.0, QUOTED);
        put!(text, '`');
    }
}
