//! Keys from the terminal, with nothing but `std` and `stty`.

use std::fs::File;
use std::io::{self, Read, Write};
use std::process::Command;

use crate::engine::{Direction, Input, Key};

pub struct Keyboard {
    tty: File,
    /// The terminal's settings as they were found. They go back before the compiler starts, so
    /// they are right however the loop ends.
    settings: String,
}

pub struct Typed {
    pub keys: Vec<Input>,
    pub quit: bool,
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
        let mut bytes = [0; 4096];
        let count = self.tty.read(&mut bytes)?;
        let mut typed = decode(&bytes[..count]);
        typed.quit |= wait && count == 0;
        Ok(typed)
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

fn decode(mut bytes: &[u8]) -> Typed {
    const CTRL_C: u8 = 3;
    const ESC: u8 = 0x1b;
    let arrow = |direction: Direction| Some(Input::Key(Key::Arrow(direction)));
    let mut keys = Vec::new();
    loop {
        let key;
        (key, bytes) = match bytes {
            [] => return Typed { keys, quit: false },
            [b'q' | CTRL_C, ..] => return Typed { keys, quit: true },
            [ESC, b'[' | b'O', b'A', rest @ ..] | [b'k', rest @ ..] => (arrow(Direction::Up), rest),
            [ESC, b'[' | b'O', b'B', rest @ ..] | [b'j', rest @ ..] => {
                (arrow(Direction::Down), rest)
            }
            [ESC, b'[' | b'O', b'C', rest @ ..] | [b'l', rest @ ..] => {
                (arrow(Direction::Right), rest)
            }
            [ESC, b'[' | b'O', b'D', rest @ ..] | [b'h', rest @ ..] => {
                (arrow(Direction::Left), rest)
            }
            [ESC, b'[' | b'O', _, rest @ ..] => (None, rest),
            [ESC, rest @ ..] => (Some(Input::Key(Key::Deselect)), rest),
            [b' ' | b'\n' | b'\r', rest @ ..] => (Some(Input::Key(Key::Space)), rest),
            [b'i', rest @ ..] => (Some(Input::Hint), rest),
            [b'a', rest @ ..] => (Some(Input::Auto), rest),
            [_, rest @ ..] => (None, rest),
        };
        keys.extend(key);
    }
}
