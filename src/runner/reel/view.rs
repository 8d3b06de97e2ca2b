//! A place in a reel. Every move here is a look-up in what a build wrote: a key that the reel has
//! no entry for gets no answer.

use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result};

use super::{Reel, Strip};
use crate::answer::Answer;
use crate::engine::board::{Cell, Direction, Square, Swap};
use crate::engine::field::Field;
use crate::engine::glyph;
use crate::engine::key::Key;
use crate::engine::state::{Effect, Pointer};
use crate::frame::{Frame, Status, field};
use crate::stage::Deal;

/// A frame of a reel, with the cursor and selection that the keys have led to.
#[derive(Clone)]
pub struct View {
    reel: Arc<Reel>,
    strip: Strip,
    index: usize,
    pub pointer: Pointer,
    /// The swap that the last key asked for in vain.
    pub refused: Option<Swap>,
}

impl View {
    pub fn of(answer: &Answer) -> Result<Self> {
        let reel = Reel::read(answer)?;
        let pointer = reel.cascade.first().context("the build baked no frame")?.pointer;
        Ok(Self {
            strip: reel.cascade.clone(),
            reel: Arc::new(reel),
            index: 0,
            pointer,
            refused: answer.refused(),
        })
    }

    pub fn frame(&self) -> &Frame {
        &self.strip[self.index]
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
        let strips = self.reel.baked.chunk_by(|one, next| Arc::ptr_eq(&one.1, &next.1));
        self.reel.cascade.len() + strips.map(|same| same[0].1.len()).sum::<usize>()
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
        match self.frame().status {
            Status::Moving(delay) => Some(delay),
            Status::Falling => {
                falls.get(fallen).or(falls.last()).copied().map(Duration::from_millis)
            }
            _ => None,
        }
    }

    /// The swaps that are legal but not baked, if this cascade's end is one that the reel knows.
    fn unbaked(&self) -> Option<&[Swap]> {
        self.reel.unbaked.as_deref().filter(|_| Arc::ptr_eq(&self.strip, &self.reel.cascade))
    }

    /// Whether the cascade is baked to its end, and all that another build could add after it.
    pub fn sees_all(&self) -> bool {
        self.unbaked().is_some_and(|swaps| swaps.is_empty() || !self.reel.is_worth_keeping())
    }

    /// The swaps that the next reel of this board can leave out.
    pub fn held(&self) -> Vec<Swap> {
        let useful = self.unbaked().is_some() && self.reel.is_worth_keeping();
        if useful { self.reel.whole().map(|held| held.0).collect() } else { Vec::new() }
    }

    /// Takes over the swaps that an `earlier` reel baked from the very same settled frame.
    pub fn inherit(&mut self, earlier: &Self) {
        let end = |view: &Self| view.reel.cascade.last().map(|frame| frame.text.clone());
        if end(self) != end(earlier) || !earlier.reel.is_worth_keeping() {
            return;
        }
        let Reel { baked, unbaked: Some(unbaked), .. } = Arc::make_mut(&mut self.reel) else {
            return;
        };
        let wanted = |swap: Swap| unbaked.contains(&swap) || unbaked.contains(&swap.reversed());
        baked.extend(earlier.reel.whole().filter(|held| wanted(held.0)).cloned());
        unbaked.retain(|&swap| !baked.iter().any(|held| held.0 == swap));
    }

    /// The next frame of a film, which brings its own pointer.
    pub fn next_of_film(&self) -> Option<Self> {
        let pointer = self.strip.get(self.index + 1)?.pointer;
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
            next.index = self.strip.iter().position(|frame| !frame.is_moving())?;
        }
        match key {
            Key::Arrow(direction) => {
                next.pointer.cursor = self.beside(self.pointer.cursor, direction)
            }
            Key::Goto(square) => next.pointer.cursor = square,
            Key::Deselect => next.pointer.selection = None,
            Key::Tick if self.frame().is_moving() => {
                next.index += 1;
                next.strip.get(next.index)?;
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
            Effect::Swap => {
                let wanted = Swap { from: selection?, to: cursor };
                if self.unbaked()?.iter().any(|&swap| swap == wanted || swap == wanted.reversed()) {
                    return None;
                }
                match self.reel.baked.iter().find(|(swap, _)| *swap == wanted) {
                    Some((_, strip)) if strip.is_empty() => return None,
                    Some((_, strip)) => {
                        (self.strip, self.index, self.pointer.selection) = (strip.clone(), 0, None);
                    }
                    None => self.refused = Some(wanted),
                }
            }
        }
        Some(())
    }
}
