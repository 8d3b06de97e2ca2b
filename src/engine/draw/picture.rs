//! A board as a bare grid, one line a row: the way that fixtures are written.

use crate::engine::glyph::{LONGEST, MARK};
use crate::engine::kit::{Text, each, max, put};
use crate::engine::read::Grid;
use crate::engine::{Board, Cell, Rules, Square};

/// A grid, measured so that its columns line up.
#[derive(Clone, Copy)]
pub struct Picture {
    pub grid: Grid,
    rules: Rules,
    /// Characters from one cell to the next.
    pub pitch: usize,
}

impl Picture {
    pub const fn of(grid: Grid, rules: Rules) -> Self {
        let mut picture = Self { grid, rules, pitch: 0 };
        let Board { size, .. } = grid.board;
        each!(row, 0..size.height, {
            each!(column, 0..size.width, {
                let word = picture.word(Square { column, row });
                picture.pitch = max(picture.pitch, word.len + 2);
            });
        });
        picture
    }

    /// Writes a row, padded to its full width.
    pub const fn row<const N: usize>(&self, out: &mut Text<N>, row: usize) {
        each!(column, 0..self.grid.board.size.width, {
            let square = Square { column, row };
            let [open, close] = self.grid.brackets(square);
            let word = self.word(square);
            put!(out, open as char, &word, close as char);
            out.fill(b' ', self.pitch - word.len - 2);
        });
    }

    const fn word(&self, square: Square) -> Text<LONGEST> {
        let cell: Cell = self.grid.board.cell(square);
        let mut word = Text::new();
        if cell.marked && self.rules.is(Rules::Classic) {
            word.push(MARK);
        }
        put!(&mut word, cell);
        word
    }
}
