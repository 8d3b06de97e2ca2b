//! Keys from the terminal, with nothing but `std` and `stty`.

use std::fs::File;
use std::io::{self, Read, Write};
use std::process::Command;

use super::window::Window;
use crate::engine::{Direction, Input, Key};
use crate::wire::letters::latin;

const BRACKET_PASTES: &str = "\x1b[?2004h";
const STOP_BRACKETING: &str = "\x1b[?2004l";
const PASTE_START: &str = "\x1b[200~";
const PASTE_END: &str = "\x1b[201~";

/// What is pasted while the compiler runs has no brackets. It is known by having so many
/// characters that are no key.
const STRAYS_IN_A_PASTE: usize = 3;

pub struct Keyboard {
    tty: File,
    /// The terminal's settings as they were found. They go back before the compiler starts, so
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
        self.send(BRACKET_PASTES)?;
        let bytes = self.burst();
        self.send(STOP_BRACKETING)?;
        let bytes = bytes?;
        let mut typed = decode(&bytes);
        typed.quit |= wait && bytes.is_empty();
        Ok(typed)
    }

    /// A long paste comes in pieces, and none may be left for the next turn to take for keys.
    fn burst(&mut self) -> io::Result<Vec<u8>> {
        let (mut bytes, mut piece) = (Vec::new(), [0; 4096]);
        loop {
            let count = self.tty.read(&mut piece)?;
            bytes.extend(&piece[..count]);
            let tenths = match count {
                0 => return Ok(bytes),
                _ if is_in_paste(&bytes) => "10",
                256.. => "1",
                _ => return Ok(bytes),
            };
            stty(&self.tty, &["time", tenths, "min", "0"])?;
        }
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

impl Drop for Keyboard {
    fn drop(&mut self) {
        let _ = stty(&self.tty, &[&self.settings]);
    }
}

fn stty(tty: &File, arguments: &[&str]) -> io::Result<String> {
    let output = Command::new("stty").args(arguments).stdin(tty.try_clone()?).output()?;
    if !output.status.success() {
        return Err(io::Error::other(String::from_utf8_lossy(&output.stderr).trim()));
    }
    Ok(String::from_utf8_lossy(&output.stdout).into())
}

fn is_in_paste(bytes: &[u8]) -> bool {
    let last = |mark: &str| bytes.windows(mark.len()).rposition(|it| it == mark.as_bytes());
    last(PASTE_START) > last(PASTE_END)
}

fn decode(bytes: &[u8]) -> Typed {
    const CTRL_C: char = '\x03';
    let text = String::from_utf8_lossy(bytes);
    let (mut rest, mut typed, mut strays) = (&*text, Typed::default(), 0);
    while !rest.is_empty() {
        if let Some(paste) = rest.strip_prefix(PASTE_START) {
            rest = paste.split_once(PASTE_END).map_or("", |(_, after)| after);
            typed.pasted = true;
            continue;
        }
        let letter;
        (letter, rest) = first_key(rest);
        match (letter, letter.and_then(meaning)) {
            (Some('q' | CTRL_C), _) => typed.quit = true,
            (Some(_), None) => strays += 1,
            (_, key) if !typed.quit => typed.keys.extend(key),
            _ => {}
        }
    }
    if strays >= STRAYS_IN_A_PASTE { Typed { pasted: true, ..Typed::default() } } else { typed }
}

/// The first key as a small Latin letter, with `hjkl` for the arrows, and the text after it.
fn first_key(text: &str) -> (Option<char>, &str) {
    let Some(sequence) = text.strip_prefix("\x1b[").or(text.strip_prefix("\x1bO")) else {
        let mut letters = text.chars();
        return (letters.next().map(latin), letters.as_str());
    };
    let mut last = sequence.trim_start_matches(|it| matches!(it, '0'..='?')).chars();
    let arrow = last.next().and_then(|it| "ABCD".find(it)).map(|at| ['k', 'j', 'l', 'h'][at]);
    (arrow, last.as_str())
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
mod tests {
    use super::*;
    use crate::wire::order::words;

    fn read(text: &str) -> (String, bool, bool) {
        let Typed { keys, quit, pasted } = decode(text.as_bytes());
        (words(&keys), quit, pasted)
    }

    #[test]
    fn letters_work_with_caps_lock_and_on_a_russian_layout() {
        for text in ["hjkliaqh", "HJKLIAQH", "ролдшфйр", "РОЛДШФЙР"] {
            assert_eq!(read(text), ("left down up right hint auto".into(), true, false), "{text}");
        }
    }

    #[test]
    fn no_letter_of_an_escape_sequence_is_a_key() {
        let keys = read("\x1b[1;5A\x1b[1;2H\x1bOQ\x1bOD\x1b").0;
        assert_eq!(keys, "up left deselect");
    }

    #[test]
    fn a_paste_is_skipped_and_the_keys_round_it_are_not() {
        assert_eq!(read("h\x1b[200~a q\n\x1b[201~l"), ("left right".into(), false, true));
        assert_eq!(read("h\x1b[200~a q"), ("left".into(), false, true));
        assert!(
            is_in_paste(b"\x1b[200~\x1b[201~\x1b[200~a") && !is_in_paste(b"\x1b[200~\x1b[201~")
        );
    }

    #[test]
    fn text_that_came_without_brackets_is_skipped_but_a_slip_of_the_finger_is_not() {
        assert_eq!(read("R G B\nB R G\n> goal: quick"), (String::new(), false, true));
        assert_eq!(read("hgl"), ("left right".into(), false, false));
    }
}
