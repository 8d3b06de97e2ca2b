//! Where each cell's text lies in a frame. It depends on the size and the rules alone, so a
//! cursor can be put on any frame by patching two bytes.

use crate::engine::board::Size;
use crate::engine::glyph;
use crate::engine::state::{Position, Rules};

pub(super) const TITLE: &str = "      Meta crush saga\n";

#[derive(Clone, Copy, Debug)]
pub struct Layout {
    pub size: Size,
    /// The characters that a cell's word may take. A bracket can stand on either side.
    pub word: usize,
    /// A classic row has a line above and a line below, for the stars.
    pub(super) lines_per_row: usize,
    /// The characters between the bars.
    pub(super) inner: usize,
}

impl Layout {
    pub const fn of(position: &Position) -> Self {
        let size = position.board.size;
        let (word, lines_per_row) = match position.rules {
            Rules::Classic => (1, 3),
            Rules::Saga => (glyph::LONGEST, 1),
        };
        Self { size, word, lines_per_row, inner: size.width * (word + 2) }
    }

    /// The bytes of a line between the borders, from its first blank to its line end.
    pub(super) const fn line(&self) -> usize {
        self.inner + " ||\n".len()
    }

    /// Where the line with this row's letters begins.
    pub const fn row_start(&self, row: usize) -> usize {
        let border = self.inner + "  \n".len();
        TITLE.len() + border + (row * self.lines_per_row + self.lines_per_row / 2) * self.line()
    }

    /// Where in its line a word of this column begins.
    pub const fn column_start(&self, column: usize) -> usize {
        " |(".len() + column * (self.word + 2)
    }

    /// No frame of this layout is longer, whatever its fields hold.
    pub const fn room(&self) -> usize {
        self.row_start(self.size.height + 2) + super::fields::ROOM
    }
}
