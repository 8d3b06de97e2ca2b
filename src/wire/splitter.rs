//! Splits a terminal's bytes into characters, escape sequences and pastes, however they were cut
//! up on the way. `cargo saga` has only `std`, and the runner must read the same keys as it does.

use std::mem;
use std::time::Duration;

const ESC: u8 = 0x1b;
const BEL: u8 = 0x07;
const CTRL_C: u8 = 0x03;
const PASTE_START: &[u8] = b"\x1b[200~";
const PASTE_END: &[u8] = b"\x1b[201~";

/// Esc is a key, and also the first byte of every sequence.
const AFTER_ESCAPE: Duration = Duration::from_millis(50);
/// Esc and `O`, for one, are two keys or most of an arrow.
const AFTER_POSSIBLE_KEYS: Duration = Duration::from_millis(300);
/// A sequence whose end is lost must not hold the keyboard.
const AFTER_PART_OF_A_SEQUENCE: Duration = Duration::from_secs(2);

#[derive(Clone, Debug, PartialEq)]
pub enum InputToken {
    /// Esc and the other control characters included.
    Character(char),
    /// All that follows its Esc.
    Sequence(Vec<u8>),
    Paste(String),
}

#[derive(Default)]
pub struct Splitter {
    /// The token that has begun.
    pending: Vec<u8>,
    /// Its Esc has gone out as a key. It is kept, since the rest of a sequence may yet come.
    escape_is_out: bool,
    tokens: Vec<InputToken>,
}

/// What a byte is to the token that has begun.
enum ByteFit {
    Inside,
    Last,
    Outside,
}

impl Splitter {
    /// Takes the bytes of one read, and returns the tokens that they complete.
    pub fn feed(&mut self, bytes: &[u8]) -> Vec<InputToken> {
        // This gets out even of a paste that has no end.
        if bytes == [CTRL_C] {
            self.abandon();
        }
        bytes.iter().for_each(|&byte| self.push(byte));
        mem::take(&mut self.tokens)
    }

    /// How long to wait for more before calling [`Self::time_out`], if a token has begun.
    pub fn timeout(&self) -> Option<Duration> {
        match self.pending[..] {
            [] => None,
            [ESC] => (!self.escape_is_out).then_some(AFTER_ESCAPE),
            _ if may_be_keys(&self.pending) => Some(AFTER_POSSIBLE_KEYS),
            _ => Some(AFTER_PART_OF_A_SEQUENCE),
        }
    }

    /// Nothing more has come.
    pub fn time_out(&mut self) -> Vec<InputToken> {
        let is_escape = self.pending == [ESC];
        self.abandon();
        if is_escape {
            (self.pending, self.escape_is_out) = (vec![ESC], true);
        }
        mem::take(&mut self.tokens)
    }

    fn push(&mut self, byte: u8) {
        match fit(&self.pending, byte) {
            ByteFit::Inside => self.pending.push(byte),
            ByteFit::Last => {
                self.pending.push(byte);
                self.escape_is_out = false;
                self.tokens.extend(token(&mem::take(&mut self.pending)));
            }
            ByteFit::Outside => {
                self.abandon();
                self.push(byte);
            }
        }
    }

    /// What has begun will not end. It is dropped, unless a person may have typed it.
    fn abandon(&mut self) {
        let (begun, escape_is_out) =
            (mem::take(&mut self.pending), mem::take(&mut self.escape_is_out));
        if may_be_keys(&begun) {
            self.tokens.extend((!escape_is_out).then_some(InputToken::Character(ESC.into())));
            begun[1..].iter().for_each(|&byte| self.push(byte));
        } else if begun.ends_with(&[ESC]) {
            self.push(ESC);
        }
    }
}

/// After Esc, these open a string: OSC, DCS, SOS, PM and APC.
fn opens_string(byte: u8) -> bool {
    b"]PX^_".contains(&byte)
}

/// Whether these are Esc and other keys, unless a sequence's end follows. The strings that
/// terminals send start with a digit or a mark.
fn may_be_keys(begun: &[u8]) -> bool {
    match *begun {
        [ESC] | [ESC, b'O'] => true,
        [ESC, kind] => opens_string(kind),
        [ESC, kind, first, ..] => opens_string(kind) && !b"0123456789!$+=>".contains(&first),
        _ => false,
    }
}

/// The grammar is that of ECMA-48, with what xterm, rxvt and the Linux console add to it.
fn fit(begun: &[u8], byte: u8) -> ByteFit {
    match (begun, byte) {
        ([], ESC | 0xc2..=0xf4) => ByteFit::Inside,
        ([], _) => ByteFit::Last,

        _ if begun.starts_with(PASTE_START) => match begun.ends_with(b"\x1b[201") {
            true if byte == b'~' => ByteFit::Last,
            _ => ByteFit::Inside,
        },
        (b"\x1b[200", b'~') => ByteFit::Inside,

        ([ESC], _) if matches!(byte, b'[' | b'O') || opens_string(byte) => ByteFit::Inside,
        ([ESC, kind, text @ ..], _) if opens_string(*kind) => match (text, byte) {
            ([.., ESC], b'\\') => ByteFit::Last,
            ([.., ESC], _) => ByteFit::Outside,
            (_, BEL) => ByteFit::Last,
            (_, ESC | b' '..) => ByteFit::Inside,
            _ => ByteFit::Outside,
        },

        // A mouse report in the form of X10 has three bytes of any value after its `M`.
        ([ESC, b'[', b'M', ..], ESC | CTRL_C) => ByteFit::Outside,
        ([ESC, b'[', b'M', _, _], _) => ByteFit::Last,
        ([ESC, b'['], b'M') | ([ESC, b'[', b'M', ..], _) => ByteFit::Inside,
        // The Linux console's function keys, and rxvt's keys with Shift.
        ([ESC, b'['], b'[') => ByteFit::Inside,
        ([ESC, b'[', b'0'..=b'9'] | [ESC, b'[', b'0'..=b'9', b'0'..=b'9'], b'$') => ByteFit::Last,
        // No terminal sends these, so they are keys that were pressed after Alt and `[`.
        ([ESC, b'['], b' ' | b'.' | b'e'..=b'z') => ByteFit::Outside,
        ([ESC, b'[', ..], b' '..=b'?') | ([ESC, b'O', ..], b'0'..=b'9' | b';') => ByteFit::Inside,
        ([ESC, b'[' | b'O', ..], b'@'..=b'~') => ByteFit::Last,
        ([ESC, ..], _) => ByteFit::Outside,

        // The first byte of UTF-8 has a leading one for each byte of the character.
        ([first, ..], 0x80..=0xbf) if begun.len() + 1 < first.leading_ones() as usize => {
            ByteFit::Inside
        }
        (_, 0x80..=0xbf) => ByteFit::Last,
        _ => ByteFit::Outside,
    }
}

/// `None` for bytes that are not UTF-8.
fn token(bytes: &[u8]) -> Option<InputToken> {
    if let Some(text) = bytes.strip_prefix(PASTE_START) {
        return Some(InputToken::Paste(
            String::from_utf8_lossy(text.strip_suffix(PASTE_END)?).into(),
        ));
    }
    match bytes {
        [ESC, sequence @ ..] => Some(InputToken::Sequence(sequence.into())),
        _ => str::from_utf8(bytes).ok()?.chars().next().map(InputToken::Character),
    }
}
