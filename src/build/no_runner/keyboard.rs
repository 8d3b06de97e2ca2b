//! Keys from the terminal, with nothing but `std` and `stty`.

use std::fs::File;
use std::io::{self, Read, Write};
use std::process::Command;

use super::window::Window;
use crate::engine::{Direction, Input, Key};
use crate::wire::letters::latin;
use crate::wire::splitter::{InputToken, Splitter};

const BRACKET_PASTES: &str = "\x1b[?2004h";
const STOP_BRACKETING: &str = "\x1b[?2004l";

/// What is pasted while the compiler runs has no brackets. It is known by having so many
/// characters that are no key.
const STRAYS_IN_A_PASTE: usize = 3;

pub struct Keyboard {
    tty: File,
    /// The terminal's settings as they were found. They go back as soon as the keys are read, so
    /// they are right however the loop ends.
    settings: String,
}

#[derive(Default)]
pub struct Typed {
    pub keys: Vec<Input>,
    pub quit: bool,
    /// Text was pasted, and left out of the keys.
    pub pasted: bool,
}

impl Keyboard {
    pub fn open() -> io::Result<Self> {
        let tty = File::options().read(true).write(true).open("/dev/tty")?;
        let settings = stty(&tty, &["-g"])?.trim().to_owned();
        Ok(Self { tty, settings })
    }

    /// All that has been typed. With `wait`, at least one byte.
    pub fn read(&mut self, wait: bool) -> io::Result<Typed> {
        let least = if wait { "1" } else { "0" };
        stty(&self.tty, &["-icanon", "-echo", "-isig", "time", "0", "min", least])?;
        let tokens = self.send(BRACKET_PASTES).and_then(|()| self.burst());
        let unbracketed = self.send(STOP_BRACKETING);
        self.restore().and(unbracketed)?;
        Ok(tokens?.map_or(Typed { quit: wait, ..Typed::default() }, decode))
    }

    /// `None` if nothing comes. A paste or a sequence may come in pieces, and none may be left for
    /// the next turn to take for keys.
    fn burst(&mut self) -> io::Result<Option<Vec<InputToken>>> {
        /// A read of so many bytes is likely to be part of a paste without brackets.
        const LONG: usize = 256;
        let (mut splitter, mut tokens, mut piece) = (after_escape(), Vec::new(), [0; 4096]);
        let mut count = self.tty.read(&mut piece)?;
        if count == 0 {
            return Ok(None);
        }
        loop {
            tokens.extend(match count {
                0 => splitter.time_out(),
                _ => splitter.feed(&piece[..count]),
            });
            let tenths = match splitter.timeout() {
                Some(timeout) => timeout.as_millis().div_ceil(100),
                None if count >= LONG => 1,
                None => return Ok(Some(tokens)),
            };
            stty(&self.tty, &["time", &tenths.to_string(), "min", "0"])?;
            count = self.tty.read(&mut piece)?;
        }
    }

    /// An `stty` that refuses its own saved settings gets the usual value of each that was changed.
    fn restore(&self) -> io::Result<()> {
        stty(&self.tty, &[&self.settings])
            .or_else(|_| stty(&self.tty, &["time", "0", "min", "1", "icanon", "echo", "isig"]))
            .map(drop)
            .map_err(|error| {
                io::Error::other(format!("cannot restore the terminal, so run `reset`: {error}"))
            })
    }

    /// A terminal that does not know its size says that it has none.
    pub fn window(&self) -> Window {
        let size = stty(&self.tty, &["size"]).unwrap_or_default();
        match Vec::from_iter(size.split_whitespace().flat_map(str::parse))[..] {
            [rows @ 1..=usize::MAX, columns @ 1..=usize::MAX] => Window { columns, rows },
            _ => Window::USUAL,
        }
    }

    pub fn send(&mut self, escape: &str) -> io::Result<()> {
        self.tty.write_all(escape.as_bytes())
    }
}

fn stty(tty: &File, arguments: &[&str]) -> io::Result<String> {
    let output = Command::new("stty").args(arguments).stdin(tty.try_clone()?).output()?;
    if !output.status.success() {
        return Err(io::Error::other(String::from_utf8_lossy(&output.stderr).trim()));
    }
    Ok(String::from_utf8_lossy(&output.stdout).into())
}

/// The turn before may have ended on the Esc of a sequence.
fn after_escape() -> Splitter {
    let mut splitter = Splitter::default();
    splitter.feed(b"\x1b");
    splitter.time_out();
    splitter
}

fn decode(tokens: Vec<InputToken>) -> Typed {
    const CTRL_C: char = '\x03';
    let (mut typed, mut strays) = (Typed::default(), 0);
    for token in tokens {
        typed.pasted |= matches!(token, InputToken::Paste(_));
        let letter = letter(token);
        match (letter, letter.and_then(meaning)) {
            (Some('q' | CTRL_C), _) => typed.quit = true,
            (Some(_), None) => strays += 1,
            (_, key) if !typed.quit => typed.keys.extend(key),
            _ => {}
        }
    }
    if strays >= STRAYS_IN_A_PASTE { Typed { pasted: true, ..Typed::default() } } else { typed }
}

/// A key as a small Latin letter, with `hjkl` for the arrows.
fn letter(token: InputToken) -> Option<char> {
    match token {
        InputToken::Character(letter) => Some(latin(letter)),
        InputToken::Sequence(bytes) => match bytes[..] {
            // A mouse report, and a function key of the Linux console.
            [b'[', b'M' | b'[', ..] => None,
            [b'[' | b'O', .., last @ b'A'..=b'D'] => {
                Some(['k', 'j', 'l', 'h'][usize::from(last - b'A')])
            }
            _ => None,
        },
        InputToken::Paste(_) => None,
    }
}

fn meaning(letter: char) -> Option<Input> {
    Some(Input::Key(match letter {
        'k' => Key::Arrow(Direction::Up),
        'j' => Key::Arrow(Direction::Down),
        'l' => Key::Arrow(Direction::Right),
        'h' => Key::Arrow(Direction::Left),
        '\x1b' => Key::Deselect,
        ' ' | '\n' | '\r' => Key::Space,
        'i' => return Some(Input::Hint),
        'a' => return Some(Input::Auto),
        _ => return None,
    }))
}

#[cfg(test)]
mod tests;
