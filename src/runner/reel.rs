//! Baked frames, and a place among them. Every move here is a look-up in what a build wrote: a
//! key that the reel has no entry for gets no answer.

use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result};

use crate::answer::{Answer, Record};
use crate::engine::board::{Cell, Direction, Square, Swap};
use crate::engine::field::Field;
use crate::engine::glyph;
use crate::engine::key::Key;
use crate::engine::protocol::{Motion, Tag};
use crate::engine::state::{Effect, Pointer};
use crate::stage::Deal;

/// The value of a frame's `> name: value` line.
pub fn field(frame: &str, field: Field) -> Option<&str> {
    let lines = frame.lines().rev().take_while(|line| !line.starts_with("  -"));
    lines
        .filter_map(|line| line.strip_prefix("> ")?.strip_prefix(field.name())?.strip_prefix(": "))
        .last()
}

pub struct Frame {
    /// Without cursor or selection.
    pub text: String,
    pub motion: Motion,
    /// Milliseconds until the next tick, or the stars of a win.
    pub number: u64,
    pointer: Pointer,
}

impl Frame {
    pub fn is_moving(&self) -> bool {
        matches!(self.motion, Motion::Moving | Motion::Falling)
    }

    pub fn is_over(&self) -> bool {
        matches!(self.motion, Motion::Won | Motion::Lost)
    }
}

/// A row or a column: where its text begins, and where the two arrows lead from it.
struct Line {
    start: usize,
    back: usize,
    forth: usize,
}

#[derive(Default)]
struct Reel {
    longest_word: usize,
    rows: Vec<Line>,
    columns: Vec<Line>,
    space: Vec<Effect>,
    falls: Vec<u64>,
    /// Frames that follow each other tick by tick. The first strip begins with the present.
    strips: Vec<Vec<Frame>>,
    /// The legal swaps at the end of the first strip, and the strip that each leads to.
    swaps: Vec<(Swap, usize)>,
    every_swap_listed: bool,
}

impl Reel {
    fn read(answer: &Answer) -> Result<Self> {
        let mut reel = Self { strips: vec![Vec::new()], ..Self::default() };
        let mut pointer = None;
        for record in answer.records() {
            match record.tag {
                Tag::Word => reel.longest_word = record.number(0)?,
                Tag::Rows => reel.rows = lines(&record)?,
                Tag::Columns => reel.columns = lines(&record)?,
                Tag::Space => {
                    reel.space = record.each(|index| record.word(index, Effect::named))?
                }
                Tag::Falls => reel.falls = record.each(|index| record.number(index))?,
                Tag::Pointer => {
                    let cursor = record.word(0, Square::named)?;
                    pointer =
                        Some(Pointer { cursor, selection: record.word(1, Square::named).ok() });
                }
                Tag::Frame => {
                    let strip = reel.strips.len() - 1;
                    reel.strips[strip].push(Frame {
                        text: record.body.into(),
                        motion: record.word(0, Motion::named)?,
                        number: if record.words.len() > 1 { record.number(1)? } else { 0 },
                        pointer: pointer.context("the build baked a frame without a cursor")?,
                    });
                }
                Tag::Swap => {
                    let swaps = record.each(|index| record.word(index, Swap::named))?;
                    reel.swaps.extend(swaps.into_iter().map(|swap| (swap, reel.strips.len())));
                    reel.strips.push(Vec::new());
                }
                Tag::Complete => reel.every_swap_listed = true,
                Tag::Answer | Tag::Played | Tag::Refused => {}
            }
        }
        Ok(reel)
    }
}

fn lines(record: &Record<'_>) -> Result<Vec<Line>> {
    let numbers: Vec<usize> = record.each(|index| record.number(index))?;
    Ok(numbers
        .as_chunks()
        .0
        .iter()
        .map(|&[start, back, forth]| Line { start, back, forth })
        .collect())
}

/// A frame of a reel, with the cursor and selection that the keys have led to.
#[derive(Clone)]
pub struct View {
    reel: Arc<Reel>,
    strip: usize,
    index: usize,
    pub pointer: Pointer,
    /// The swap that the last key asked for in vain.
    pub refused: Option<Swap>,
}

impl View {
    pub fn of(answer: &Answer) -> Result<Self> {
        let reel = Reel::read(answer)?;
        let pointer = reel.strips[0].first().context("the build baked no frame")?.pointer;
        Ok(Self { reel: Arc::new(reel), strip: 0, index: 0, pointer, refused: answer.refused() })
    }

    pub fn frame(&self) -> &Frame {
        &self.strip()[self.index]
    }

    fn strip(&self) -> &[Frame] {
        &self.reel.strips[self.strip]
    }

    pub fn field(&self, name: Field) -> Option<&str> {
        field(&self.frame().text, name)
    }

    /// Whether the game began with [`Deal::ENDLESS`] moves, or thereabouts.
    pub fn is_endless(&self) -> bool {
        let moves = self.field(Field::Moves).and_then(|moves| moves.parse::<u64>().ok());
        moves.is_some_and(|moves| (Deal::ENDLESS / 2..=Deal::ENDLESS).contains(&moves))
    }

    pub fn frames_baked(&self) -> usize {
        self.reel.strips.iter().map(Vec::len).sum()
    }

    pub fn width(&self) -> usize {
        self.reel.columns.len()
    }

    pub fn height(&self) -> usize {
        self.reel.rows.len()
    }

    pub fn cell(&self, square: Square) -> Cell {
        glyph::cell_at(
            self.frame().text.as_bytes(),
            self.word_start(square),
            self.reel.longest_word,
        )
    }

    /// The column and the line of the text at which a cell's word begins.
    pub fn spot(&self, square: Square) -> (usize, usize) {
        let above = &self.frame().text[..self.reel.rows[square.row].start];
        (self.reel.columns[square.column].start, above.lines().count())
    }

    fn word_start(&self, square: Square) -> usize {
        self.reel.rows[square.row].start + self.reel.columns[square.column].start
    }

    /// The frame with its brackets: byte for byte what a build for it alone would print.
    pub fn text(&self) -> String {
        let mut text = self.frame().text.clone().into_bytes();
        let longest = self.reel.longest_word;
        glyph::bracket(&mut text, self.word_start(self.pointer.cursor), longest, glyph::CURSOR);
        if let Some(selection) = self.pointer.selection {
            glyph::bracket(&mut text, self.word_start(selection), longest, glyph::SELECTION);
        }
        String::from_utf8_lossy(&text).into_owned()
    }

    /// How long this frame stays before a tick, after `fallen` ticks of falling.
    pub fn delay(&self, fallen: usize) -> Option<Duration> {
        let falls = &self.reel.falls;
        match self.frame().motion {
            Motion::Moving => Some(self.frame().number),
            Motion::Falling => falls.get(fallen).or(falls.last()).copied(),
            _ => None,
        }
        .map(Duration::from_millis)
    }

    /// Whether the cascade is baked to its end, and the swaps after it too.
    pub fn sees_ahead(&self) -> bool {
        self.strip == 0 && self.reel.every_swap_listed
    }

    /// The next frame of a film, which brings its own pointer.
    pub fn next_of_film(&self) -> Option<Self> {
        let pointer = self.strip().get(self.index + 1)?.pointer;
        Some(Self { index: self.index + 1, pointer, ..self.clone() })
    }

    pub fn beside(&self, Square { column, row }: Square, direction: Direction) -> Square {
        let (across, down) = (&self.reel.columns[column], &self.reel.rows[row]);
        match direction {
            Direction::Up => Square { column, row: down.back },
            Direction::Down => Square { column, row: down.forth },
            Direction::Left => Square { column: across.back, row },
            Direction::Right => Square { column: across.forth, row },
        }
    }

    /// Where `key` leads, if that is baked.
    pub fn after(&self, key: Key) -> Option<Self> {
        let mut next = Self { refused: None, ..self.clone() };
        if key.settles() {
            next.index = self.strip().iter().position(|frame| !frame.is_moving())?;
        }
        match key {
            Key::Arrow(direction) => {
                next.pointer.cursor = self.beside(self.pointer.cursor, direction)
            }
            Key::Goto(square) => next.pointer.cursor = square,
            Key::Deselect => next.pointer.selection = None,
            Key::Tick if self.frame().is_moving() => {
                next.index += 1;
                next.strip().get(next.index)?;
            }
            Key::Tick | Key::Settle | Key::Show => {}
            Key::Space => next.space()?,
            Key::Swap(Swap { from, to }) => {
                let keys = [Key::Deselect, Key::Goto(from), Key::Space, Key::Goto(to), Key::Space];
                return keys.into_iter().try_fold(next, |view, key| view.after(key));
            }
            Key::Suggest(_) => return None,
        }
        Some(next)
    }

    /// What the baked table says that `space` would do with the cursor on `square`.
    pub fn space_on(&self, square: Square) -> Option<Effect> {
        let pointer = Pointer { cursor: square, ..self.pointer };
        self.reel.space.get(pointer.reach() as usize).copied()
    }

    fn space(&mut self) -> Option<()> {
        let Pointer { cursor, selection } = self.pointer;
        match self.space_on(cursor)? {
            Effect::Select => self.pointer.selection = Some(cursor),
            Effect::Deselect => self.pointer.selection = None,
            Effect::Nothing => {}
            Effect::Swap if !self.sees_ahead() => return None,
            Effect::Swap => {
                let wanted = Swap { from: selection?, to: cursor };
                match self.reel.swaps.iter().find(|(swap, _)| *swap == wanted) {
                    Some(&(_, strip)) => {
                        self.reel.strips[strip].first()?;
                        (self.strip, self.index, self.pointer.selection) = (strip, 0, None);
                    }
                    None => self.refused = Some(wanted),
                }
            }
        }
        Some(())
    }
}
