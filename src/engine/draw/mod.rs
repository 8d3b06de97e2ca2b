//! State to text. The board is drawn on a sheet that is kept from frame to frame, so each frame
//! costs only the cells that changed.

pub mod fields;
mod picture;
mod terrain;

pub use picture::Picture;

use super::board::lanes::{self, FULL, LANE, Lanes};
use super::board::pieces::{GEM, MARKED};
use super::board::{Cell, Column, Size, Square};
use super::glyph::{JELLY, LONGEST, MARK, SIGNS};
use super::kit::{Text, each, put};
use super::layout::{self, Layout};
use super::rules::Game;
use super::state::{Ending, Notes, Position, Rules};

/// Enough for any frame.
pub const ROOM: usize = 16 * 1024;

const BOARD_ROOM: usize = 8 * 1024;

/// Differs from a real column in every cell: no gem has this colour.
const NOTHING: Column =
    Column { colours: Lanes::MAX, kinds: 0, traits: 0, counts: [0; 2], floor: 0 };

/// Draws the frames of one game.
pub struct Sheet {
    layout: Layout,
    /// From the title to the lower border, showing `columns`.
    board: Text<BOARD_ROOM>,
    columns: [Column; Size::MAX],
    settings: Text<{ fields::ROOM }>,
    /// The game began with fuses, so its layout changes when the last one goes.
    has_fuses: bool,
    /// As `settings` has them.
    colours: usize,
}

impl Sheet {
    pub const fn new(game: &Game) -> Self {
        let layout = Layout::of(game.position());
        let settings = fields::settings(game.position(), &game.notes);
        let has_fuses = layout.word == LONGEST;
        Self {
            layout,
            board: blank(layout),
            columns: [NOTHING; _],
            settings,
            has_fuses,
            colours: game.position().colours,
        }
    }

    /// The whole frame.
    pub const fn frame<const N: usize>(&mut self, out: &mut Text<N>, game: &Game) {
        self.frame_ending(out, game, game.phase().ending());
    }

    /// The same, for one who knows how the game stands. To find out takes a search for a legal swap.
    pub const fn frame_ending<const N: usize>(
        &mut self,
        out: &mut Text<N>,
        game: &Game,
        ending: Option<Ending>,
    ) {
        let start = out.len;
        self.without_pointer(out, game.position(), &game.notes, ending);
        self.layout.point(out.bytes.split_at_mut(start).1, game.pointer);
    }

    /// The frame with no cursor and no selection, as a reel holds it.
    pub const fn without_pointer<const N: usize>(
        &mut self,
        out: &mut Text<N>,
        position: &Position,
        notes: &Notes,
        ending: Option<Ending>,
    ) {
        if self.has_fuses
            && let layout = Layout::of(position)
            && layout.word != self.layout.word
        {
            (self.layout, self.board, self.columns) = (layout, blank(layout), [NOTHING; _]);
        }
        if position.colours != self.colours {
            (self.settings, self.colours) = (fields::settings(position, notes), position.colours);
        }
        self.update(position);
        put!(out, &self.board);
        fields::counters(out, position);
        put!(out, &self.settings);
        fields::progress(out, position, notes, ending);
    }

    /// This runs for every frame of a reel, so it reads the lanes itself.
    const fn update(&mut self, position: &Position) {
        let (Layout { size, word, lines_per_row, .. }, line) = (self.layout, self.layout.line());
        let (corner, rows) =
            (self.layout.start(Square { column: 0, row: 0 }), lanes::above(size.height));
        let text = &mut self.board.bytes;
        each!(index, 0..size.width, {
            let (old, new) = (&mut self.columns[index], position.board.columns[index]);
            let mut changed =
                old.colours ^ new.colours | old.kinds ^ new.kinds | old.traits ^ new.traits;
            changed |= old.counts[0] ^ new.counts[0] | old.counts[1] ^ new.counts[1];
            changed = (changed | old.floor ^ new.floor) & (rows * FULL);
            // The lanes where a sign may have changed. In the others a gem needs only its letter.
            let signed = old.kinds | new.kinds | old.traits | new.traits | old.floor ^ new.floor;
            *old = new;
            let (mut at, mut shift) = (corner + index * (word + 2), 0);
            while changed != 0 {
                if changed & FULL == 0 {
                    // The sheet shows this cell already.
                } else if let colour @ 1.. = (new.colours >> shift & FULL) as usize
                    && signed >> shift & FULL == 0
                {
                    text[at] = SIGNS.letters[colour];
                } else {
                    let colour = (new.colours >> shift & FULL) as usize;
                    let marked = new.traits >> shift & MARKED as Lanes != 0;
                    let mut sign = if marked { MARK } else { b' ' };
                    text[at] = SIGNS.letters[colour];
                    if let Rules::Classic = position.rules {
                        (text[at - 1], text[at + 1]) = (sign, sign);
                        (text[at - line], text[at + line]) = (sign, sign);
                    } else if word == LONGEST {
                        spell(text, at, new.cell(shift / LANE));
                    } else {
                        let kind = (new.kinds >> shift & FULL) as usize;
                        if colour == 0 {
                            text[at] = SIGNS.by_code[kind] + (new.counts[0] >> shift & FULL) as u8;
                        } else if kind != 0 {
                            sign = SIGNS.by_code[GEM as usize | kind];
                        }
                        (text[at + 1], text[at + 2]) = (sign, b' ');
                        let jelly = JELLY[(new.floor >> shift & FULL) as usize];
                        text[at + 1 + (sign != b' ') as usize] = jelly;
                    }
                }
                changed >>= LANE;
                shift += LANE;
                at += line * lines_per_row;
            }
        });
    }
}

/// The slow way to draw a cell, for a board with fuses.
const fn spell(sheet: &mut [u8], at: usize, cell: Cell) {
    let mut word = Text { bytes: [b' '; LONGEST], len: 0 };
    put!(&mut word, cell);
    each!(index, 0..LONGEST, { sheet[at + index] = word.bytes[index] });
}

/// A repeated byte costs one step, so a sheet starts blank and gets only its ink.
const fn blank(layout: Layout) -> Text<BOARD_ROOM> {
    let mut blank = Text { bytes: [b' '; _], len: 0 };
    put!(&mut blank, layout::TITLE);
    border(&mut blank, layout.inner);
    each!(_, 0..layout.size.height * layout.lines_per_row, {
        blank.bytes[blank.len + 1] = b'|';
        blank.len += layout.inner + 4;
        (blank.bytes[blank.len - 2], blank.bytes[blank.len - 1]) = (b'|', b'\n');
    });
    border(&mut blank, layout.inner);
    blank
}

/// No frame of this game is longer, whatever its fields hold.
pub const fn room(position: &Position) -> usize {
    Layout::of(position).length() + fields::USUAL_ROOM + terrain::room(&position.terrain)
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
