//! A terminal's pictures as marks that come and go. Most of a screen outlives a picture, so this
//! is far smaller than the pictures themselves.

use std::collections::{BTreeMap, BTreeSet};
use std::time::{Duration, Instant};

use crate::palette::{INK, PAPER, Rgb};
use crate::terminal::Terminal;

/// A picture that was replaced sooner than this would fall between two refreshes of a display.
const SHORTEST: Duration = Duration::from_millis(12);

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Style {
    pub ink: Rgb,
    pub paper: Rgb,
    pub bold: bool,
}

/// Neighbouring cells of one style: a word, or a line of a tile. Each character is one cell wide.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Sprite {
    pub text: String,
    pub style: Style,
}

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Mark {
    pub row: u16,
    pub column: u16,
    pub sprite: Sprite,
}

pub struct Film {
    pub length: Duration,
    /// By when they appear and when they vanish.
    pub marks: BTreeMap<(Duration, Duration), Vec<Mark>>,
}

impl Film {
    /// From the terminal's first picture until `end`.
    pub fn of(terminal: &Terminal, end: Instant) -> Self {
        let mut pictures: Vec<(Instant, BTreeSet<Mark>)> = Vec::new();
        terminal.review(|at, screen| match pictures.last_mut() {
            Some((last, picture)) if at - *last < SHORTEST => *picture = marks(screen),
            _ => pictures.push((at, marks(screen))),
        });
        pictures.push((end, BTreeSet::new()));

        let start = pictures[0].0;
        let mut film = Self { length: end - start, marks: BTreeMap::new() };
        let mut showing = BTreeMap::new();
        for (at, picture) in pictures {
            let now = at - start;
            for (mark, since) in showing.extract_if(.., |mark, _| !picture.contains(mark)) {
                film.marks.entry((since, now)).or_default().push(mark);
            }
            for mark in picture {
                showing.entry(mark).or_insert(now);
            }
        }
        film
    }
}

fn marks(screen: &vt100::Screen) -> BTreeSet<Mark> {
    let (rows, columns) = screen.size();
    let mut marks = BTreeSet::new();
    for row in 0..rows {
        let cells =
            (0..columns).filter_map(|column| Some((column, look(screen.cell(row, column)?)?)));
        let cells = Vec::from_iter(cells);
        for run in cells.chunk_by(|(x, (_, a)), (next, (_, b))| x + 1 == *next && a == b) {
            let (column, (_, style)) = run[0];
            let text = run.iter().map(|(_, (character, _))| character).collect();
            marks.insert(Mark { row, column, sprite: Sprite { text, style } });
        }
    }
    marks
}

/// `None` for a cell that shows nothing.
fn look(cell: &vt100::Cell) -> Option<(char, Style)> {
    let (ink, paper) = (Rgb::of(cell.fgcolor(), INK), Rgb::of(cell.bgcolor(), PAPER));
    let (ink, paper) = if cell.inverse() { (paper, ink) } else { (ink, paper) };
    let character = cell.contents().chars().next().unwrap_or(' ');
    (character != ' ' || paper != PAPER)
        .then_some((character, Style { ink, paper, bold: cell.bold() }))
}
