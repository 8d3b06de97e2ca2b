//! Reads the compiler's pane, the panel and the board's labels off the screen.

use std::time::Duration;

use crate::engine::board::{Size, Square, Swap};
use crate::engine::key::Pointer;
use crate::mirror::Effect;

/// A screen with a board on it and the pane open.
#[derive(Clone, Copy)]
pub struct Sight {
    pub effect: Effect,
    /// No tick is to come, though the last may still be being drawn.
    pub settled: bool,
    /// A key or a tick is waiting for its frame.
    pub waiting: bool,
    pub hinted: bool,
    pub builds: u64,
    pub keys_from_reel: u64,
}

impl Sight {
    pub fn of(screen: &vt100::Screen) -> Option<Self> {
        let text = Vec::from_iter(screen.rows(0, screen.size().1)).join("\n");
        let word_after = |label: &str| {
            let rest = text.split_once(label)?.1.trim_start_matches(' ');
            rest.split(|it: char| !it.is_ascii_alphanumeric()).next()
        };
        let number_after = |label| word_after(label)?.parse::<u64>().ok();
        let square_after = |label| Square::named(word_after(label)?.as_bytes());

        let pointer =
            Pointer { cursor: square_after("cursor ")?, selection: square_after(", holds ") };
        Some(Self {
            effect: Effect { pointer, moves: number_after("Moves ")? },
            settled: text.contains(", settled"),
            waiting: text.contains("building"),
            builds: number_after("runs (")?,
            hinted: text.contains("Hint: "),
            keys_from_reel: text
                .split_once(" keys were compiled")?
                .0
                .rsplit(|it: char| !it.is_ascii_alphanumeric())
                .nth(2)?
                .parse()
                .ok()?,
        })
    }
}

/// From the line beside the board.
pub fn last_build(screen: &vt100::Screen) -> Option<Duration> {
    let text = screen.contents();
    text.split_once(" ms")?.0.rsplit(' ').next()?.parse().ok().map(Duration::from_millis)
}

/// Where the board's columns and rows are on the screen, counted from 0.
pub struct Labels {
    columns: Vec<usize>,
    rows: Vec<usize>,
}

impl Labels {
    /// `None` if one is missing, as it is under the cursor's frame at the board's edge.
    pub fn of(screen: &vt100::Screen, size: Size) -> Option<Self> {
        let lines = Vec::from_iter(screen.rows(0, screen.size().1));
        let top = lines.iter().position(|line| line.replace(' ', "").starts_with("abc"))?;
        let column = |letter| lines[top].chars().position(|it| it == letter);
        let row = |number: usize| {
            let has = |line: &String| line.split_whitespace().next() == Some(&number.to_string());
            Some(top + lines[top..].iter().position(has)?)
        };
        Some(Self {
            columns: ('a'..='z').take(size.width()).map(column).collect::<Option<_>>()?,
            rows: (1..=size.height()).map(row).collect::<Option<_>>()?,
        })
    }

    /// What a terminal sends when the mouse drags one gem to the other.
    pub fn drag(&self, Swap { from, to }: Swap) -> String {
        let report = |button: u8, Square { column, row }, end: char| {
            format!("\x1b[<{button};{};{}{end}", self.columns[column] + 1, self.rows[row] + 1)
        };
        [report(0, from, 'M'), report(32, to, 'M'), report(0, to, 'm')].concat()
    }
}
