//! Keys from the terminal, with nothing but `std` and `stty`.

use std::fs::File;
use std::io::{self, Read, Write};
use std::process::Command;

pub struct Keyboard {
    tty: File,
    /// The terminal's settings as they were found. They go back before the compiler starts, so
    /// they are right however the loop ends.
    settings: String,
}

pub struct Typed {
    /// Names of keys, with blanks between.
    pub keys: String,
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
        stty(
            &self.tty,
            &["-icanon", "-echo", "-isig", "time", "0", "min", if wait { "1" } else { "0" }],
        )?;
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
    let mut keys = String::new();
    loop {
        let name;
        (name, bytes) = match bytes {
            [] => return Typed { keys, quit: false },
            [b'q' | CTRL_C, ..] => return Typed { keys, quit: true },
            [ESC, b'[' | b'O', b'A', rest @ ..] | [b'k', rest @ ..] => (" up", rest),
            [ESC, b'[' | b'O', b'B', rest @ ..] | [b'j', rest @ ..] => (" down", rest),
            [ESC, b'[' | b'O', b'C', rest @ ..] | [b'l', rest @ ..] => (" right", rest),
            [ESC, b'[' | b'O', b'D', rest @ ..] | [b'h', rest @ ..] => (" left", rest),
            [ESC, b'[' | b'O', _, rest @ ..] => ("", rest),
            [ESC, rest @ ..] => (" deselect", rest),
            [b' ' | b'\n' | b'\r', rest @ ..] => (" space", rest),
            [b'i', rest @ ..] => (" hint", rest),
            [b'a', rest @ ..] => (" auto", rest),
            [_, rest @ ..] => ("", rest),
        };
        keys += name;
    }
}
