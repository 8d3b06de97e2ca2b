//! Prints the baked bytes in one write, and gives the exit status.

/// The exit status for output that could not be written.
const FAILED: u8 = 3;

pub fn print(text: &[u8]) -> u8 {
    if write_all(1, text) { 0 } else { FAILED }
}

pub fn complain(text: &[u8], status: u8) -> u8 {
    write_all(2, text);
    status
}

#[cfg(not(feature = "bare"))]
fn write_all(descriptor: i32, text: &[u8]) -> bool {
    use std::io::{Write, stderr, stdout};
    match descriptor {
        1 => stdout().write_all(text).is_ok(),
        _ => stderr().write_all(text).is_ok(),
    }
}

#[cfg(feature = "bare")]
use super::bare::write_all;
