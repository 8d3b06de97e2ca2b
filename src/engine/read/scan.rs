//! Characters, words and lines of a text.

use crate::engine::kit::{Text, each, each_of};

/// A stretch of a file, consumed from the front. Copy it to look ahead.
#[derive(Clone, Copy, Debug)]
pub struct Scan<'file> {
    bytes: &'file [u8],
    pub(super) at: usize,
    pub(super) end: usize,
}

impl<'file> Scan<'file> {
    pub const fn new(text: &'file str) -> Self {
        Self { bytes: text.as_bytes(), at: 0, end: 0 }.file()
    }

    /// The whole file that this is a part of, after any byte order mark.
    pub const fn file(&self) -> Self {
        let at = if let [0xef, 0xbb, 0xbf, ..] = self.bytes { 3 } else { 0 };
        Self { bytes: self.bytes, at, end: self.bytes.len() }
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
        let first = self.bytes[self.at];
        self.at += 1;
        if first < 0x80 {
            return Some(first as char);
        }
        // `str::chars` is an iterator, which `const fn` cannot drive.
        let length = first.leading_ones();
        let mut code = first as u32 & 0x7f >> length;
        each!(_, 1..length, {
            code = code << 6 | self.bytes[self.at] as u32 & 0x3f;
            self.at += 1;
        });
        char::from_u32(code)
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
