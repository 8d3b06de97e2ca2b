//! Recorded games. Each is a state file in `FILE.replays/`: its opening, its keys and its score.

use std::path::{Path, PathBuf};
use std::{fs, io};

use super::{beside, replace};

/// `> input:` lines for these keys, or nothing if there are none.
pub fn input_lines(keys: impl Iterator<Item = impl ToString>) -> String {
    const PER_LINE: usize = 10;
    let keys: Vec<String> = keys.map(|key| key.to_string()).collect();
    keys.chunks(PER_LINE).map(|line| format!("> input: {}\n", line.join(" "))).collect()
}

/// The claim comes last, so that a file that was cut short has none.
pub fn recording<'a>(opening: &str, swaps: impl Iterator<Item = &'a str>, score: u64) -> String {
    format!("{opening}{}> claim: {score}\n", input_lines(swaps.chain(["settle"])))
}

pub fn write_recording(state: &Path, number: u64, text: &str) -> io::Result<()> {
    replace(&beside(state, "replays").join(format!("{number:04}.txt")), text.as_bytes())
}

/// The number and the path of the last game recorded beside a state file.
pub fn latest_recording(state: &Path) -> Option<(u64, PathBuf)> {
    let numbered = |entry: fs::DirEntry| {
        Some((entry.file_name().to_str()?.strip_suffix(".txt")?.parse().ok()?, entry.path()))
    };
    fs::read_dir(beside(state, "replays")).ok()?.flatten().filter_map(numbered).max()
}

pub fn next_recording(state: &Path) -> u64 {
    latest_recording(state).map_or(1, |(number, _)| number.saturating_add(1))
}
