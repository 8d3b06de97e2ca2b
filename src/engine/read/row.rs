//! One row of the board: its cells, and where on the line each of them stands.

use core::mem::replace;

use super::scan::Scan;
use super::{Read, SIZES, refuse};
use crate::engine::kit::{attempt, concatcp};
use crate::engine::{Cell, Colour, Form, Piece, Rules, Size, glyph};

#[derive(Clone, Copy)]
pub(super) enum Bracket {
    Cursor,
    Selection,
}

#[derive(Clone, Copy)]
pub(super) struct Token<'file> {
    pub cell: Cell,
    pub bracket: Option<(Bracket, Scan<'file>)>,
    /// How many characters stand between the left bar and its letter.
    pub offset: usize,
    /// It is written `?`, so its colour is still to be chosen.
    pub is_any_gem: bool,
}

impl Token<'_> {
    const EMPTY: Self = Self { cell: Cell::EMPTY, bracket: None, offset: 0, is_any_gem: false };
}

/// Reads a row's cells from left to right.
#[derive(Clone, Copy)]
pub(super) struct Row<'file> {
    rest: Scan<'file>,
    rules: Rules,
    /// Characters taken since the left bar.
    offset: usize,
    taken: usize,
    /// Dots taken from a `…`, which is what autocorrect makes of three empty cells.
    dots: usize,
    barred: bool,
}

/// What a row says about the board's width.
#[derive(Clone, Copy)]
pub(super) struct Measure {
    pub cells: usize,
    /// The row's width in cells of three characters, if every letter is in the middle of one.
    /// Only then can a blank be told from spacing, and stand for an empty cell. Else `cells`.
    pub slots: usize,
}

impl<'file> Row<'file> {
    pub const fn new(mut rest: Scan<'file>, rules: Rules) -> Self {
        let barred = rest.eat('|');
        Self { rest, rules, offset: 0, taken: 0, dots: 0, barred }
    }

    pub const fn measure(mut self) -> Read<'file, Measure> {
        let inside = self.rest.trim_end(" ,;\"'");
        let mut centred = self.barred && inside.trim_end("|").end < inside.end;
        while let Some(token) = attempt!(self.take()) {
            centred &= token.offset % 3 == 1;
        }
        let slots =
            if centred && inside.length() % 3 == 1 { inside.length() / 3 } else { self.taken };
        Ok(Measure { cells: self.taken, slots })
    }

    pub const fn take(&mut self) -> Read<'file, Option<Token<'file>>> {
        if !attempt!(self.skip_separators()) {
            return Ok(None);
        }
        let start = self.rest;
        self.taken += 1;
        if self.taken > Size::MAX {
            refuse!(start, [concatcp!("this row has more than ", Size::MAX, " cells")], [SIZES]);
        }
        let (bracket, closer) = match start.peek() {
            Some('(') => (Bracket::Cursor, ')'),
            Some('[') => (Bracket::Selection, ']'),
            Some('…') => {
                self.dots += 1;
                if self.dots.is_multiple_of(3) {
                    self.advance();
                }
                return Ok(Some(Token::EMPTY));
            }
            _ => return Ok(Some(attempt!(self.take_cell()))),
        };
        let mut token = Token { offset: self.offset + 1, ..Token::EMPTY };
        self.advance();
        while self.eat(' ') {}
        if !matches!(self.rest.peek(), Some('(' | '[' | '"' | '\'' | ')' | ']')) {
            token = attempt!(self.take_cell());
            while self.eat(' ') {}
        }
        if !self.eat(closer) {
            let help = "`(R)` is the cursor and `[R]` the selection; \
                        a list is read if each row is one line, as `[R, G, B],`";
            refuse!(start.up_to(&self.rest), ["this bracket is not closed after one cell"], [help]);
        }
        Ok(Some(Token { bracket: Some((bracket, start.up_to(&self.rest))), ..token }))
    }

    /// Moves to the next cell, if there is one.
    const fn skip_separators(&mut self) -> Read<'file, bool> {
        // Two commas, or two bars of a table, have an empty field between them.
        let (mut after_comma, mut after_bar) = (self.taken == 0, self.taken == 0 && self.barred);
        let mut empty_field = None;
        loop {
            let (here, doubled_edge) = (self.rest, self.offset == 0);
            let again = match self.rest.peek() {
                None if self.taken > 0 => return Ok(false),
                Some(' ' | '"' | '\'') => false,
                Some('|') => replace(&mut after_bar, true) && !doubled_edge,
                Some(',' | ';') => replace(&mut after_comma, true),
                _ => break,
            };
            self.advance();
            empty_field = if again { Some(here.up_to(&self.rest)) } else { empty_field };
        }
        let Some(separator) = empty_field else { return Ok(!self.rest.is_empty()) };
        self.no_piece(separator)
    }

    const fn take_cell(&mut self) -> Read<'file, Token<'file>> {
        let start = self.rest;
        let star_before = self.eat('*');
        let (letter, offset) = (self.rest, self.offset);
        let sign = self.advance().to_ascii_uppercase();
        let is_any_gem = sign == glyph::ANY_GEM;
        let gem = Some(Piece::Gem(Colour::Red, Form::Plain));
        let Some(piece) = (if is_any_gem { gem } else { glyph::piece(sign) }) else {
            let place = if star_before { start.up_to(&letter) } else { letter.up_to(&self.rest) };
            return self.no_piece(place);
        };
        // A classic star that no other has opened belongs to the next gem.
        let (mut cell, may_mark) = (Cell::of(piece), star_before || self.rules.is(Rules::Saga));
        loop {
            let mut ahead = *self;
            let sign = ahead.advance();
            if let (Some(form), Piece::Gem(colour, Form::Plain)) = (glyph::form(sign), cell.piece) {
                let form =
                    if form.fuse().is_some() { attempt!(ahead.take_fuse(start)) } else { form };
                cell.piece = Piece::Gem(colour, form);
            } else if let (Some(layers), 0) = (glyph::jelly(sign), cell.jelly) {
                cell.jelly = layers;
            } else if sign == glyph::MARK && may_mark && !cell.marked {
                cell.marked = true;
            } else {
                break;
            }
            *self = ahead;
        }
        if star_before && !cell.marked {
            return self.no_piece(start.up_to(&letter));
        }
        attempt!(validate(cell, start.up_to(&self.rest), self.rules));
        Ok(Token { cell, bracket: None, offset, is_any_gem })
    }

    /// Takes what follows the `/` of the cell at `start`.
    const fn take_fuse(&mut self, start: Scan<'file>) -> Read<'file, Form> {
        let (mut moves, first) = (0_u8, self.offset);
        while let Some('0'..='9') = self.rest.peek() {
            moves = moves.saturating_mul(10).saturating_add(self.advance() - b'0');
        }
        if self.offset == first || moves > Form::LONGEST_FUSE {
            let place = start.up_to(&self.rest);
            let help = concatcp!("write 1 to ", Form::LONGEST_FUSE as u64, " moves, as in `R/5`");
            refuse!(place, [place, " is not a gem with a fuse"], [help]);
        }
        let is_new = moves > 0 && self.eat(glyph::NEW as char);
        Ok(if is_new { Form::NewFuse(moves) } else { Form::Fuse(moves) })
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
            (None | Some(',' | ';' | '|'), _) => {
                refuse!(place, ["a cell is missing here"], ["write `.` for an empty cell"])
            }
            (_, Rules::Classic) => {
                let help = "if this line is a title or a note, begin it with `//`";
                refuse!(place, [place, " is not a gem"], ["a cell is R, G, B, Y or `.`; ", help])
            }
            (_, Rules::Saga) => {
                let help =
                    "; a gem may add - ! + $ or /5, and jelly ~ or =; begin a note with `//`";
                let pieces = &glyph::SIGNS.listed;
                refuse!(place, [place, " is not a piece"], ["a cell is one of", pieces, help])
            }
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
        let help = "a cell is R, G, B, Y or `.`; for the saga's pieces add `> rules: saga`";
        refuse!(word, [word, " is not a gem of the classic rules"], [help]);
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
