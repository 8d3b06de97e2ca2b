//! Reads the painted screen. Nothing else in the benchmark knows how the game looks.

use std::time::Duration;

use crate::engine::board::{Board, Square};
use crate::engine::key::Pointer;
use crate::mirror::Effect;

/// A screen with a board on it.
pub struct Sight {
    pub effect: Effect,
    /// The characters of each cell, between its gutters.
    faces: Vec<(Square, String)>,
    pub status: Status,
}

/// The line about the compiler.
#[derive(Clone, Copy)]
pub struct Status {
    pub builds: u64,
    pub last_build: Duration,
    pub keys_from_reel: u64,
    /// A key or a tick is waiting for its frame.
    pub waiting: bool,
}

impl Sight {
    pub fn of(screen: &vt100::Screen) -> Option<Self> {
        let lines = Vec::from_iter(screen.rows(0, screen.size().1));
        let (top, centres) =
            lines.iter().enumerate().find_map(|(y, it)| Some((y, letters(it)?)))?;
        let reach = (centres[1] - centres[0]) / 2;

        let (mut cursor, mut selection, mut faces, mut row) = (None, None, Vec::new(), 0);
        for line in &lines[top..] {
            let line = Vec::from_iter(line.chars());
            let at = |x: usize| line.get(x).copied().unwrap_or(' ');
            if String::from_iter((0..centres[0] - reach).map(at)).trim().parse() != Ok(row + 1) {
                continue;
            }
            for (column, &x) in centres.iter().enumerate() {
                let square = Square { column, row };
                // Neighbours share a gutter, so the cursor may cover one of the selection's brackets.
                match (at(x - reach), at(x + reach)) {
                    ('[', _) | (_, ']') => selection = Some(square),
                    ('(', _) | (_, ')') => cursor = Some(square),
                    _ => {}
                }
                faces.push((square, (x - reach + 1..x + reach).map(at).collect()));
            }
            row += 1;
        }

        let pointer = Pointer { cursor: cursor.or(selection)?, selection };
        let moves = lines.iter().find_map(|line| number_after("Moves", line))?;
        let status = lines.iter().rev().find_map(|line| Status::of(line))?;
        Some(Self { effect: Effect { pointer, moves }, faces, status })
    }

    /// Whether cells look alike exactly where the board has the same piece. That tells one board
    /// from another without knowing how any piece is drawn.
    pub fn shows(&self, board: &Board) -> bool {
        self.faces.iter().all(|(one, face)| {
            self.faces.iter().all(|(other, other_face)| {
                (face == other_face) == (board.piece(*one) == board.piece(*other))
            })
        })
    }
}

impl Status {
    fn of(line: &str) -> Option<Self> {
        Some(Self {
            builds: number_after("builds", line)?,
            last_build: Duration::from_millis(number_after("last", line)?),
            keys_from_reel: number_after("from reel", line)?,
            waiting: line.contains("building"),
        })
    }
}

/// Where the columns' letters are, if this is their line.
fn letters(line: &str) -> Option<Vec<usize>> {
    let words = line.split_whitespace().zip('a'..='z');
    let count = words.take_while(|(word, letter)| word.chars().eq([*letter])).count();
    let places = line.chars().enumerate().filter(|(_, character)| *character != ' ');
    (count >= 3).then(|| places.map(|(x, _)| x).take(count).collect())
}

fn number_after(label: &str, line: &str) -> Option<u64> {
    let rest = line.split_once(label)?.1.trim_start();
    rest.split(|it: char| !it.is_ascii_digit()).next()?.parse().ok()
}
