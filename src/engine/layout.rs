//! Where each cell's text lies in a frame. It does not depend on the pointer, so a frame can be
//! baked without one and be given any later.

use super::board::{Size, Square};
use super::glyph;
use super::key::Pointer;
use super::state::{Position, Rules};

pub(super) const TITLE: &str = "      Meta crush saga\n";

/// The measurements of a frame's board, in bytes of its text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Layout {
    pub size: Size,
    /// The characters that a cell's word may take. A bracket can stand on either side.
    pub word: usize,
    /// A classic row has a line above and a line below, for the stars.
    pub lines_per_row: usize,
    /// The characters between the bars.
    pub(super) inner: usize,
}

impl Layout {
    /// Fuses need wider cells, which no other frame has.
    pub const fn of(position: &Position) -> Self {
        let word = match position.rules {
            Rules::Classic => 1,
            Rules::Saga if position.has_fuses() => glyph::LONGEST,
            Rules::Saga => glyph::USUAL,
        };
        Self::with_word(position.board.size, word)
    }

    /// That of a frame, by the length of its upper border.
    pub fn of_frame(frame: &str, size: Size) -> Option<Self> {
        let dashes = frame.lines().nth(1)?.trim_start().len();
        Some(Self::with_word(size, (dashes / size.width).checked_sub(2)?))
    }

    pub(crate) const fn with_word(size: Size, word: usize) -> Self {
        let lines_per_row = if word == 1 { 3 } else { 1 };
        Self { size, word, lines_per_row, inner: size.width * (word + 2) }
    }

    /// The bytes of a line between the borders, from its first blank to its line end.
    pub(super) const fn line(&self) -> usize {
        self.inner + " ||\n".len()
    }

    /// The column and the line of the first cell's word.
    pub const fn corner(&self) -> (usize, usize) {
        (" |(".len(), 2 + self.lines_per_row / 2)
    }

    /// Where the word of a cell begins.
    pub const fn start(&self, Square { column, row }: Square) -> usize {
        let above = TITLE.len() + self.inner + "  \n".len();
        let line = row * self.lines_per_row + self.lines_per_row / 2;
        above + line * self.line() + " |(".len() + column * (self.word + 2)
    }

    /// The bytes from the title to the lower border.
    pub const fn length(&self) -> usize {
        let borders = 2 * (self.inner + "  \n".len());
        TITLE.len() + borders + self.size.height * self.lines_per_row * self.line()
    }

    /// Draws the brackets on a frame that has none. The selection's cover the cursor's.
    pub const fn point(&self, frame: &mut [u8], pointer: Pointer) {
        glyph::bracket(frame, self.start(pointer.cursor), self.word, glyph::CURSOR);
        if let Some(selection) = pointer.selection {
            glyph::bracket(frame, self.start(selection), self.word, glyph::SELECTION);
        }
    }
}
