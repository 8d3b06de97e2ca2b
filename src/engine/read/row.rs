//! One row of the board: its cells, and where on the line each of them stands.

use super::scan::Scan;
use super::{Read, refuse};
use crate::engine::board::{Cell, Form, Piece, Size};
use crate::engine::glyph;
use crate::engine::kit::{attempt, concatcp};
use crate::engine::state::Rules;

#[derive(Clone, Copy)]
pub(super) enum Bracket {
    Cursor,
    Selection,
}

#[derive(Clone, Copy)]
pub(super) struct Token<'file> {
    pub cell: Cell,
    pub bracket: Option<Bracket>,
    pub place: Scan<'file>,
    /// How many characters stand between the left bar and its letter.
    pub offset: usize,
}

/// Reads a row's cells from left to right.
#[derive(Clone, Copy)]
pub(super) struct Row<'file> {
    rest: Scan<'file>,
    rules: Rules,
    /// Characters taken since the left bar.
    offset: usize,
    taken: usize,
    /// Dots still owed for a `…`, which is what autocorrect makes of three empty cells.
    dots: usize,
    barred: bool,
    /// The room between the bars, once the right one is reached.
    inner: Option<usize>,
}

/// What a row says about the board's width.
#[derive(Clone, Copy)]
pub(super) struct Measure {
    pub cells: usize,
    /// The row's width in cells of three characters, if every letter is in the middle of one.
    /// Only then can a blank be told from spacing, and stand for an empty cell.
    pub slots: Option<usize>,
}

impl<'file> Row<'file> {
    pub const fn new(mut rest: Scan<'file>, rules: Rules) -> Self {
        let barred = rest.eat('|');
        Self { rest, rules, offset: 0, taken: 0, dots: 0, barred, inner: None }
    }

    pub const fn measure(mut self) -> Read<'file, Measure> {
        let mut centred = true;
        while let Some(token) = attempt!(self.take()) {
            centred &= token.offset % 3 == 1;
        }
        let slots = match self.inner {
            Some(inner) if self.barred && centred && inner % 3 == 0 => Some(inner / 3),
            _ => None,
        };
        Ok(Measure { cells: self.taken, slots })
    }

    pub const fn take(&mut self) -> Read<'file, Option<Token<'file>>> {
        if self.dots == 0 && !attempt!(self.skip_separators()) {
            return Ok(None);
        }
        let start = self.rest;
        self.taken += 1;
        if self.taken > Size::MAX {
            refuse!(
                start,
                [concatcp!("this row has more than ", Size::MAX, " cells")],
                [super::SIZES]
            );
        }
        if self.dots == 0 && self.eat('…') {
            self.dots = 3;
        }
        if self.dots > 0 {
            self.dots -= 1;
            return Ok(Some(Token { cell: Cell::EMPTY, bracket: None, place: start, offset: 0 }));
        }
        let (bracket, closer) = match start.peek() {
            Some('(') => (Some(Bracket::Cursor), ')'),
            Some('[') => (Some(Bracket::Selection), ']'),
            _ => (None, ' '),
        };
        let (mut cell, mut offset) = (Cell::EMPTY, self.offset + 1);
        if bracket.is_some() {
            self.advance();
            while self.eat(' ') {}
        }
        if bracket.is_none() || !self.eat(closer) {
            (cell, offset) = attempt!(self.take_cell());
            if bracket.is_some() {
                while self.eat(' ') {}
                if !self.eat(closer) {
                    refuse!(
                        start.up_to(&self.rest),
                        ["this bracket is not closed"],
                        ["write `(R)` for the cursor and `[R]` for the selection"]
                    );
                }
            }
        }
        Ok(Some(Token { cell, bracket, place: start.up_to(&self.rest), offset }))
    }

    /// Moves to the next cell, if there is one.
    const fn skip_separators(&mut self) -> Read<'file, bool> {
        // Two commas, or two bars of a table, have an empty field between them.
        let (mut after_comma, mut after_bar) = (self.taken == 0, self.taken == 0 && self.barred);
        let (start, mut empty_field) = (self.offset, None);
        loop {
            match self.rest.peek() {
                None if self.taken > 0 => return Ok(false),
                Some(' ' | '"' | '\'') => {}
                Some('|') => {
                    let doubled_edge = self.taken == 0 && self.offset == start;
                    if after_bar && !doubled_edge {
                        empty_field = Some(self.rest);
                    }
                    (self.inner, after_bar) = (Some(self.offset), true);
                }
                Some(',' | ';') if after_comma => empty_field = Some(self.rest),
                Some(',' | ';') => after_comma = true,
                _ => break,
            }
            self.advance();
        }
        if let Some(mut separator) = empty_field {
            let start = separator;
            separator.take();
            refuse!(
                start.up_to(&separator),
                ["a cell is missing here"],
                ["write `.` for an empty cell"]
            );
        }
        self.inner = None;
        Ok(!self.rest.is_empty())
    }

    const fn take_cell(&mut self) -> Read<'file, (Cell, usize)> {
        let start = self.rest;
        let star_before = self.eat('*');
        let (letter, offset) = (self.rest, self.offset);
        let Some(piece) = glyph::piece(self.advance().to_ascii_uppercase()) else {
            return self.no_piece(if star_before {
                start.up_to(&letter)
            } else {
                letter.up_to(&self.rest)
            });
        };
        let mut cell = Cell::of(piece);
        loop {
            let mut ahead = *self;
            let sign = ahead.advance();
            if let (Some(form), Piece::Gem(colour, Form::Plain)) = (glyph::form(sign), cell.piece) {
                cell.piece = Piece::Gem(colour, form);
            } else if let (Some(layers), 0) = (glyph::jelly(sign), cell.jelly) {
                cell.jelly = layers;
            } else if sign == glyph::MARK
                && !cell.marked
                && (star_before || self.rules.is(Rules::Saga))
            {
                // A classic star that no other has opened belongs to the next gem.
                cell.marked = true;
            } else {
                break;
            }
            *self = ahead;
        }
        let word = start.up_to(&self.rest);
        if star_before && !cell.marked {
            return self.no_piece(start.up_to(&letter));
        }
        attempt!(validate(cell, word, self.rules));
        Ok((cell, offset))
    }

    const fn no_piece<T>(&self, place: Scan<'file>) -> Read<'file, T> {
        match (place.peek(), self.rules) {
            (Some('*'), _) => refuse!(
                place,
                ["this star marks no gem"],
                ["write a marked gem as `*R*`, with no blank inside, or remove the star"]
            ),
            (Some(')' | ']'), _) => {
                refuse!(place, ["this bracket was never opened"], ["write `(R)` or `[R]`"])
            }
            (None, _) => {
                refuse!(place, ["a cell is missing here"], ["write a gem, or `.` for none"])
            }
            (_, Rules::Classic) => refuse!(
                place,
                [place, " is not a gem"],
                [
                    "a cell is R, G, B, Y or `.`; ",
                    "if this line is a title or a note, begin it with `//`"
                ]
            ),
            (_, Rules::Saga) => refuse!(
                place,
                [place, " is not a piece"],
                [
                    "a cell is one of",
                    &glyph::SIGNS.listed,
                    "; a gem may add - ! + or $, and jelly ~ or =; begin a note with `//`"
                ]
            ),
        }
    }

    /// Takes a character, as ASCII: anything else, or the end, gives 0.
    const fn advance(&mut self) -> u8 {
        self.offset += 1;
        match self.rest.take() {
            Some(ascii @ '\0'..='\x7f') => ascii as u8,
            _ => 0,
        }
    }

    const fn eat(&mut self, wanted: char) -> bool {
        let found = self.rest.eat(wanted);
        self.offset += found as usize;
        found
    }
}

/// Refuses a cell that the rules could never make.
const fn validate(cell: Cell, word: Scan<'_>, rules: Rules) -> Read<'_, ()> {
    if rules.is(Rules::Classic) && (!cell.piece.is_classic() || cell.jelly > 0) {
        refuse!(
            word,
            [word, " is not a gem of the classic rules"],
            ["a cell is R, G, B, Y or `.`; for the saga's pieces add `> rules: saga`"]
        );
    }
    if matches!(cell, Cell { piece: Piece::Hole, jelly: 1.., .. }) {
        let help = "write `#`, or `.~` for an empty cell on jelly";
        refuse!(word, ["a hole cannot hold jelly"], [help]);
    }
    if cell.marked && !cell.piece.can_be_marked() {
        let help = "a star is for a spent piece that vanishes next, such as `R*`; remove it";
        refuse!(word, [word, " cannot be marked"], [help]);
    }
    Ok(())
}
