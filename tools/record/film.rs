//! A terminal's pictures at a steady rate, in two layers. Backgrounds and quadrants are dots.
//! Text is marks that come and go, since most of it outlives a frame.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;
use std::time::{Duration, Instant};

use crate::palette::{INK, PAPER, Rgb};
use crate::terminal::Terminal;

/// More frames a second would make the file too large for a README.
pub const FRAME: Duration = Duration::from_millis(1000 / 25);
/// The bits of each one's place say which of its quarters are ink.
const QUADRANTS: &str = " ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█";

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Style {
    pub ink: Rgb,
    pub bold: bool,
}

/// Neighbouring characters of one style. Each is one cell wide.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Word {
    pub text: String,
    pub style: Style,
}

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Mark {
    pub row: u16,
    pub column: u16,
    pub word: Word,
}

#[derive(Default)]
pub struct Film {
    /// In columns and lines.
    pub size: (u16, u16),
    /// Each different picture's dots, row by row, two by two to a character.
    pub pictures: Vec<Vec<Rgb>>,
    /// Which of the pictures each frame shows.
    pub frames: Vec<usize>,
    /// By the frames at which they appear and vanish.
    pub marks: BTreeMap<(usize, usize), Vec<Mark>>,
    /// The frame for a viewer that plays no animation.
    pub poster: usize,
}

impl Film {
    pub fn of(terminal: &Terminal, span: Range<Instant>, poster: Instant) -> Self {
        let frame_at = |time: Instant| (time - span.start).div_duration_f64(FRAME).ceil() as usize;
        let mut shots = BTreeMap::new();
        terminal.review(|at, screen| _ = shots.insert(frame_at(at), layers(screen)));

        let (rows, columns) = terminal.screen().size();
        let mut film = Self { size: (columns, rows), poster: frame_at(poster), ..Self::default() };
        let (length, mut showing) = (frame_at(span.end), BTreeMap::new());
        for frame in 0..length {
            let Some((dots, marks)) = shots.remove(&frame) else {
                film.frames.push(film.frames[frame - 1]);
                continue;
            };
            let known = film.pictures.iter().position(|picture| *picture == dots);
            film.frames.push(known.unwrap_or(film.pictures.len()));
            film.pictures.extend(known.is_none().then_some(dots));
            for (mark, since) in showing.extract_if(.., |mark, _| !marks.contains(mark)) {
                film.marks.entry((since, frame)).or_default().push(mark);
            }
            for mark in marks {
                showing.entry(mark).or_insert(frame);
            }
        }
        for (mark, since) in showing {
            film.marks.entry((since, length)).or_default().push(mark);
        }
        film
    }

    pub fn length(&self) -> Duration {
        FRAME * self.frames.len() as u32
    }
}

fn layers(screen: &vt100::Screen) -> (Vec<Rgb>, BTreeSet<Mark>) {
    let (rows, columns) = screen.size();
    let (mut dots, mut marks) = (Vec::new(), BTreeSet::new());
    for row in 0..rows {
        let cells = Vec::from_iter((0..columns).filter_map(|x| screen.cell(row, x)).map(look));
        dots.extend(
            [0, 2].into_iter().flat_map(|at| cells.iter().flat_map(move |it| &it.0[at..at + 2])),
        );

        let letters = Vec::from_iter((0..).zip(&cells).filter_map(|(x, it)| Some((x, it.1?))));
        for run in letters.chunk_by(|(x, (_, a)), (next, (_, b))| x + 1 == *next && a == b) {
            let (column, (_, style)) = run[0];
            let text = run.iter().map(|(_, (character, _))| character).collect();
            marks.insert(Mark { row, column, word: Word { text, style } });
        }
    }
    (dots, marks)
}

/// A cell's quarters in reading order, and the character on them.
fn look(cell: &vt100::Cell) -> ([Rgb; 4], Option<(char, Style)>) {
    let (ink, paper) = (Rgb::of(cell.fgcolor(), INK), Rgb::of(cell.bgcolor(), PAPER));
    let (ink, paper) = if cell.inverse() { (paper, ink) } else { (ink, paper) };
    let character = cell.contents().chars().next().unwrap_or(' ');
    match QUADRANTS.chars().position(|it| it == character) {
        Some(inked) => ([1, 2, 4, 8].map(|bit| if inked & bit == 0 { paper } else { ink }), None),
        None => ([paper; 4], Some((character, Style { ink, bold: cell.bold() }))),
    }
}
