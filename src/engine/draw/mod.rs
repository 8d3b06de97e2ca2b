//! State to text. A frame is a blank sheet, copied whole, with the cells patched into it.

pub mod fields;
mod layout;
mod picture;

pub use layout::Layout;
pub use picture::Picture;

use super::board::lanes::{FULL, LANE};
use super::board::{Board, Size, Square};
use super::glyph::{self, FORMS, JELLY, KINDS, MARK};
use super::kit::{Text, each, put};
use super::rules::{Ending, Game};
use super::state::{Notes, Position, Rules};

/// Enough for any frame.
pub const ROOM: usize = 8 * 1024;

/// What all the frames of one game have in common, drawn once.
pub struct Sheet {
    pub layout: Layout,
    blank: Text<ROOM>,
    settings: Text<{ fields::ROOM }>,
}

impl Sheet {
    pub const fn new(game: &Game) -> Self {
        let layout = Layout::of(game.position());
        // A repeated byte costs one step, so the sheet starts blank and gets only its ink.
        let mut blank = Text { bytes: [b' '; ROOM], len: 0 };
        put!(&mut blank, layout::TITLE);
        border(&mut blank, layout.inner);
        each!(_, 0..layout.size.height * layout.lines_per_row, {
            blank.bytes[blank.len + 1] = b'|';
            blank.len += layout.inner + 4;
            (blank.bytes[blank.len - 2], blank.bytes[blank.len - 1]) = (b'|', b'\n');
        });
        border(&mut blank, layout.inner);
        let mut settings = Text::new();
        fields::settings(&mut settings, game.position(), &game.notes);
        Self { layout, blank, settings }
    }

    /// The whole frame.
    pub const fn frame<const N: usize>(&self, out: &mut Text<N>, game: &Game) {
        let start = out.len;
        self.without_pointer(out, game.position(), &game.notes, game.phase().ending());
        let frame = out.bytes.split_at_mut(start).1;
        let word = self.layout.word;
        glyph::bracket(frame, self.word_start(game.pointer.cursor), word, glyph::CURSOR);
        if let Some(selection) = game.pointer.selection {
            glyph::bracket(frame, self.word_start(selection), word, glyph::SELECTION);
        }
    }

    pub const fn without_pointer<const N: usize>(
        &self,
        out: &mut Text<N>,
        position: &Position,
        notes: &Notes,
        ending: Option<Ending>,
    ) {
        let start = out.len;
        put!(out, &self.blank);
        let frame = out.bytes.split_at_mut(start).1;
        match position.rules {
            Rules::Classic => self.classic_cells(frame, &position.board),
            Rules::Saga => self.saga_cells(frame, &position.board),
        }
        fields::counters(out, position);
        put!(out, &self.settings);
        fields::progress(out, position, notes, ending);
    }

    const fn word_start(&self, square: Square) -> usize {
        self.layout.row_start(square.row) + self.layout.column_start(square.column)
    }

    // The two loops below run for each cell of each frame, so they read the lanes themselves.

    const fn classic_cells(&self, frame: &mut [u8], board: &Board) {
        let Size { width, height } = board.size;
        let (line, mut top) = (self.layout.line(), self.word_start(Square { column: 0, row: 0 }));
        each!(column, 0..width, {
            let (mut kinds, mut marks) = (board.columns[column].kinds, board.columns[column].forms);
            let (mut at, end) = (top, top + 3 * line * height);
            while at < end {
                frame[at] = b" RGBY"[(kinds & FULL) as usize];
                if marks & FULL != 0 {
                    (frame[at - line], frame[at + line]) = (MARK, MARK);
                    (frame[at - 1], frame[at + 1]) = (MARK, MARK);
                }
                kinds >>= LANE;
                marks >>= LANE;
                at += 3 * line;
            }
            top += 3;
        });
    }

    const fn saga_cells(&self, frame: &mut [u8], board: &Board) {
        let Size { width, height } = board.size;
        let (line, mut top) = (self.layout.line(), self.word_start(Square { column: 0, row: 0 }));
        each!(column, 0..width, {
            let mut rest = board.columns[column];
            let (mut at, end) = (top, top + line * height);
            while at < end {
                frame[at] = KINDS[(rest.kinds & FULL) as usize];
                if (rest.forms | rest.jelly) & FULL != 0 {
                    let form = (rest.forms & FULL) as usize;
                    frame[at + 1] = FORMS[form];
                    frame[at + 1 + (form != 0) as usize] = JELLY[(rest.jelly & FULL) as usize];
                }
                rest.kinds >>= LANE;
                rest.forms >>= LANE;
                rest.jelly >>= LANE;
                at += line;
            }
            top += self.layout.word + 2;
        });
    }
}

const fn border<const N: usize>(out: &mut Text<N>, dashes: usize) {
    put!(out, "  ");
    out.fill(b'-', dashes);
    put!(out, '\n');
}

/// The game's frame, on its own.
pub const fn frame(game: &Game) -> Text<ROOM> {
    let mut out = Text::new();
    Sheet::new(game).frame(&mut out, game);
    out
}
