//! Characters, words and lines of a text. Under `frame!` and `fixture!` the compiler reads, and pays
//! for each call, so the busiest methods pass over plain ASCII by the byte.

use crate::engine::kit::{Text, each, each_of, same};

/// Takes the characters that match. It is a macro because `const fn` cannot call a closure.
macro_rules! take_while {
    ($scan:expr, $($pattern:tt)+) => {{
        let (start, mut ahead) = ($scan, $scan);
        while matches!(ahead.take(), Some(next) if matches!(next, $($pattern)+)) {
            $scan = ahead;
        }
        start.up_to(&$scan)
    }};
}
pub(super) use take_while;

/// The bit that tells a lower-case letter from its capital.
const CASE: u8 = b'a' - b'A';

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

    /// The empty place at the start of the file, for a message about the whole of it.
    pub const fn top(&self) -> Self {
        self.file().up_to(&self.file())
    }

    /// Without so many of its first bytes, which must be whole characters.
    pub const fn skip_bytes(self, count: usize) -> Self {
        Self { at: self.at + count, ..self }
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
        if self.at >= self.end {
            return None;
        }
        let byte = match self.bytes[self.at] {
            upper @ b'A'..=b'Z' => upper | CASE,
            plain @ b' '..=b'~' => plain,
            _ => return if let Some(other) = self.take_raw() { Some(fold(other)) } else { None },
        };
        self.at += 1;
        Some(byte as char)
    }

    pub const fn peek(mut self) -> Option<char> {
        self.take()
    }

    /// Takes the next character if it is `wanted`.
    pub const fn eat(&mut self, wanted: char) -> bool {
        let start = self.at;
        let found = matches!(self.take(), Some(next) if next == wanted);
        self.at = if found { self.at } else { start };
        found
    }

    pub const fn skip_blanks(&mut self) {
        while self.eat(' ') {}
    }

    /// Up to the first `mark`, which is ASCII, or all of it.
    pub const fn before(self, mark: &str) -> Self {
        let (mut rest, first) = (self, mark.as_bytes()[0]);
        while rest.at < rest.end {
            match rest.bytes[rest.at] {
                plain @ b' '..=b'~' if plain | CASE != first | CASE => rest.at += 1,
                _ if rest.starts_with(mark) => return self.up_to(&rest),
                _ => _ = rest.take_raw(),
            }
        }
        self
    }

    /// Without the characters of `signs` that it ends in.
    pub const fn trim_end(self, signs: &str) -> Self {
        let mut last = Self { at: self.end, ..self };
        while last.at > self.at && last.is_empty() {
            last.at -= 1;
            while self.bytes[last.at] & 0xc0 == 0x80 {
                last.at -= 1;
            }
            last.end = if last.count(signs) > 0 { last.at } else { last.end };
        }
        Self { end: last.end, ..self }
    }

    /// How many of its characters are among `signs`, which are ASCII.
    pub const fn count(mut self, signs: &str) -> usize {
        let mut count = 0;
        while let Some(character) = self.take() {
            each_of!(sign, signs.as_bytes(), { count += (sign as char == character) as usize });
        }
        count
    }

    /// How many characters it has. A byte of the form `10…` only continues one.
    pub const fn length(self) -> usize {
        let mut count = 0;
        each!(at, self.at..self.end, { count += (self.bytes[at] & 0xc0 != 0x80) as usize });
        count
    }

    /// Whether the folded text begins with this.
    pub const fn starts_with(mut self, lower_case: &str) -> bool {
        each_of!(byte, lower_case.as_bytes(), {
            if !self.eat(byte as char) {
                return false;
            }
        });
        true
    }

    /// Whether the folded text is exactly this.
    pub const fn is(self, lower_case: &[u8]) -> bool {
        same(self.name().as_bytes(), lower_case)
    }

    /// Takes a line, however it ends.
    pub const fn take_line(&mut self) -> Option<Self> {
        if self.at >= self.end {
            return None;
        }
        let mut line = *self;
        while self.at < self.end && matches!(self.bytes[self.at], b' '..=b'~') {
            self.at += 1;
        }
        line.end = self.at;
        while let Some(next) = self.take_raw()
            && !matches!(next, '\n' | '\r' | '\u{85}' | '\u{2028}' | '\u{2029}')
        {
            line.end = self.at;
        }
        // `\r\r\n` is what is left of `\r\n` after a second conversion.
        self.at += match self.bytes.split_at(line.end).1 {
            [b'\r', b'\r', b'\n', ..] => 2,
            ending => matches!(ending, [b'\r', b'\n', ..]) as usize,
        };
        Some(line)
    }

    /// Takes all up to what parts the items of a list.
    pub const fn take_word(&mut self) -> Self {
        take_while!(*self, next if !matches!(next, ' ' | ',' | ';' | '"' | '\n' | '\r'))
    }

    pub const fn take_letters(&mut self) -> Self {
        take_while!(*self, 'a'..='z')
    }

    /// Skips what parts the items of a list, and says whether an item follows.
    pub const fn next_item(&mut self) -> bool {
        take_while!(*self, ' ' | ',' | ';' | '"' | '\n' | '\r');
        !self.is_empty()
    }

    /// The folded text, for comparing with names. No name is too long for it, or has a `?`.
    pub const fn name(mut self) -> Text<48> {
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
        'A'..='Z' => (character as u8 | CASE) as char,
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
