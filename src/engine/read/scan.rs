//! Characters and lines out of bytes, in whatever encoding an editor saved them.

use crate::engine::kit::{Text, each_of};

#[derive(Clone, Copy, Debug)]
enum Encoding {
    /// A byte that is not UTF-8 is read as Windows-1252, so older editors' files need no guess.
    Utf8,
    /// UTF-16 or UTF-32.
    Wide { unit: usize, big_endian: bool },
}

/// A stretch of a file, consumed from the front. Copy it to look ahead.
#[derive(Clone, Copy, Debug)]
pub struct Scan<'file> {
    bytes: &'file [u8],
    encoding: Encoding,
    pub(super) at: usize,
    pub(super) end: usize,
}

impl<'file> Scan<'file> {
    pub const fn new(bytes: &'file [u8]) -> Self {
        const fn wide(unit: usize, big_endian: bool) -> Encoding {
            Encoding::Wide { unit, big_endian }
        }
        let (encoding, at) = match bytes {
            [0xef, 0xbb, 0xbf, ..] => (Encoding::Utf8, 3),
            [0xff, 0xfe, 0, 0, ..] => (wide(4, false), 4),
            [0, 0, 0xfe, 0xff, ..] => (wide(4, true), 4),
            [0xff, 0xfe, ..] => (wide(2, false), 2),
            [0xfe, 0xff, ..] => (wide(2, true), 2),
            [1..=255, 0, 0, 0, ..] => (wide(4, false), 0),
            [0, 0, 0, 1..=255, ..] => (wide(4, true), 0),
            [1..=255, 0, ..] => (wide(2, false), 0),
            [0, 1..=255, ..] => (wide(2, true), 0),
            _ => (Encoding::Utf8, 0),
        };
        Self { bytes, encoding, at, end: bytes.len() }
    }

    /// The whole file that this is a part of.
    pub const fn file(&self) -> Self {
        Self::new(self.bytes)
    }

    pub const fn is_empty(&self) -> bool {
        self.at >= self.end
    }

    /// From here to where `later` begins.
    pub const fn up_to(self, later: &Self) -> Self {
        Self { end: later.at, ..self }
    }

    /// From where this ends to the end of the file.
    pub const fn after(self) -> Self {
        Self { at: self.end, end: self.bytes.len(), ..self }
    }

    /// The next character as it was typed.
    pub const fn take_raw(&mut self) -> Option<char> {
        if self.at >= self.end {
            return None;
        }
        let (code, length) = match (self.encoding, self.bytes[self.at]) {
            (Encoding::Utf8, ascii @ 0..0x80) => {
                self.at += 1;
                return Some(ascii as char);
            }
            (Encoding::Utf8, _) => utf8(self.bytes.split_at(self.at).1),
            (Encoding::Wide { unit, big_endian }, _) => {
                wide(self.bytes.split_at(self.at).1, unit, big_endian)
            }
        };
        self.at += length;
        match char::from_u32(code) {
            Some(character) => Some(character),
            None => Some(char::REPLACEMENT_CHARACTER),
        }
    }

    /// The next character, [folded](fold).
    pub const fn take(&mut self) -> Option<char> {
        match self.take_raw() {
            Some(character) => Some(fold(character)),
            None => None,
        }
    }

    pub const fn peek(mut self) -> Option<char> {
        self.take()
    }

    /// Takes the next character if it is `wanted`.
    pub const fn eat(&mut self, wanted: char) -> bool {
        let start = self.at;
        let found = matches!(self.take(), Some(next) if next == wanted);
        if !found {
            self.at = start;
        }
        found
    }

    pub const fn skip_blanks(&mut self) {
        while self.eat(' ') {}
    }

    pub const fn starts_with(mut self, lower_case: &str) -> bool {
        self.eat_all(lower_case.as_bytes())
    }

    /// Whether the folded text is exactly this.
    pub const fn is(mut self, lower_case: &[u8]) -> bool {
        self.eat_all(lower_case) && self.is_empty()
    }

    const fn eat_all(&mut self, lower_case: &[u8]) -> bool {
        each_of!(byte, lower_case, {
            if !self.eat(byte as char) {
                return false;
            }
        });
        true
    }

    /// Takes a line, however it ends.
    pub const fn take_line(&mut self) -> Option<Self> {
        if self.at >= self.end {
            return None;
        }
        let mut line = *self;
        loop {
            line.end = self.at;
            match self.take_raw() {
                None | Some('\n' | '\u{85}' | '\u{2028}' | '\u{2029}') => return Some(line),
                Some('\r') => {
                    // `\r\r\n` is what is left of `\r\n` after a second conversion.
                    let mut ahead = *self;
                    ahead.eat('\r');
                    if ahead.eat('\n') {
                        *self = ahead;
                    }
                    return Some(line);
                }
                Some(_) => {}
            }
        }
    }

    /// Takes all up to a blank, a comma, a semicolon or a line end.
    pub const fn take_word(&mut self) -> Self {
        let start = *self;
        while !matches!(self.peek(), None | Some(' ' | ',' | ';' | '\n' | '\r')) {
            self.take_raw();
        }
        start.up_to(self)
    }

    pub const fn take_letters(&mut self) -> Self {
        let start = *self;
        while matches!(self.peek(), Some('a'..='z')) {
            self.take_raw();
        }
        start.up_to(self)
    }

    /// Skips what may stand between the items of a list, and says whether an item follows.
    pub const fn next_item(&mut self) -> bool {
        while self.eat(' ') || self.eat(',') || self.eat(';') {}
        !self.is_empty()
    }

    /// The folded text, for comparing with names. No name is too long for it, or has a `?`.
    pub const fn name(mut self) -> Text<24> {
        let mut name = Text::new();
        while name.len < name.bytes.len()
            && let Some(character) = self.take()
        {
            name.push(if character.is_ascii() { character as u8 } else { b'?' });
        }
        name
    }
}

/// Makes letters lower-case, and undoes what word processors and input methods do to ASCII.
const fn fold(character: char) -> char {
    match character {
        'A'..='Z' => (character as u8 + (b'a' - b'A')) as char,
        ' '..='~' => character,
        '\t' | '\x0b' | '\x0c' | '\x1a' | '\u{a0}' | '\u{2000}'..='\u{200f}' => ' ',
        '\u{202f}' | '\u{205f}' | '\u{2060}' | '\u{3000}' | '\u{feff}' => ' ',
        '\u{2010}'..='\u{2015}' | '−' | '─' | '━' | '═' => '-',
        '│' | '┃' | '║' | '¦' => '|',
        '‘' | '’' => '\'',
        '“' | '”' => '"',
        '！'..='～' => fold((character as u32 - '！' as u32 + '!' as u32) as u8 as char),
        _ => character,
    }
}

/// The code and the length of a character that begins with a byte past ASCII.
const fn utf8(bytes: &[u8]) -> (u32, usize) {
    let length = bytes[0].leading_ones() as usize;
    if let Some((sequence, _)) = bytes.split_at_checked(length)
        && let [first, rest @ ..] = sequence
        && core::str::from_utf8(sequence).is_ok()
    {
        let mut code = (*first & 0x7f >> length) as u32;
        each_of!(byte, rest, {
            code = code << 6 | (byte & 0x3f) as u32;
        });
        return (code, length);
    }
    const WINDOWS_1252: &[char; 32] = &[
        '€', '�', '‚', 'ƒ', '„', '…', '†', '‡', 'ˆ', '‰', 'Š', '‹', 'Œ', '�', 'Ž', '�', '�', '‘',
        '’', '“', '”', '•', '–', '—', '˜', '™', 'š', '›', 'œ', '�', 'ž', 'Ÿ',
    ];
    match bytes[0] {
        byte @ ..0xa0 => (WINDOWS_1252[byte as usize - 0x80] as u32, 1),
        latin_1 => (latin_1 as u32, 1),
    }
}

/// The code and the length of a UTF-16 or UTF-32 character.
const fn wide(bytes: &[u8], unit: usize, big_endian: bool) -> (u32, usize) {
    let Some((first, rest)) = bytes.split_at_checked(unit) else {
        return (char::REPLACEMENT_CHARACTER as u32, bytes.len());
    };
    let code = number(first, big_endian);
    if let (2, 0xd800..0xdc00, Some((second, _))) = (unit, code, rest.split_at_checked(2))
        && let low @ 0xdc00..0xe000 = number(second, big_endian)
    {
        return (0x10000 + ((code - 0xd800) << 10 | (low - 0xdc00)), 4);
    }
    (code, unit)
}

const fn number(bytes: &[u8], big_endian: bool) -> u32 {
    let (mut value, mut shift) = (0, 0);
    each_of!(byte, bytes, {
        value = if big_endian { value << 8 | byte as u32 } else { value | (byte as u32) << shift };
        shift += 8;
    });
    value
}
