//! A line, counted in the ways that tell cells from prose.

use super::scan::{Scan, take_while};
use crate::engine::kit::max;
use crate::engine::{Piece, Rules, Size, glyph};

#[derive(Clone, Copy)]
pub(super) struct Looks {
    pub barred: bool,
    /// Letters, digits and pieces' signs, and those of them that are cells.
    pub letters: usize,
    pub cells: usize,
    /// Those that stand for cells only in a line of a row's length: symbols, one sign repeated,
    /// and in a word the letter of a piece that is no gem, lest a new piece make a row of a title.
    pub stand_ins: usize,
    pub words: usize,
    /// Words of one letter, those of them that are cells, and words that name a colour.
    lone_letters: usize,
    lone_cells: usize,
    colours: usize,
    /// The most cells that follow one another with no prose between: 3 in `board = "R G B`.
    pub streak: usize,
    lower_case: bool,
    alphabet: bool,
}

impl Looks {
    pub const fn of(mut text: Scan<'_>, rules: Rules) -> Self {
        let mut looks = Self {
            barred: text.starts_with("|"),
            letters: 0,
            cells: 0,
            stand_ins: 0,
            words: 0,
            lone_letters: 0,
            lone_cells: 0,
            colours: 0,
            streak: 0,
            lower_case: false,
            alphabet: true,
        };
        let (mut streak, mut rest, is_note) = (0, text, text.starts_with("#"));
        let first = rest.take();
        take_while!(rest, next if matches!(first, Some(first) if first == next));
        while text.next_item() {
            let (Self { letters, cells, .. }, mut word) = (looks, text.take_word());
            let whole = word;
            while !word.is_empty() {
                let (before, is_any_gem) = (looks, word.starts_with("?"));
                looks.count_to_punctuation(&mut word, rules);
                let (letters, cells) = (looks.letters - before.letters, looks.cells - before.cells);
                let is_cells = cells == letters || is_any_gem && letters == 1;
                streak = if is_cells { streak + letters } else { 0 };
                looks.streak = max(looks.streak, streak);
            }
            let (letters, cells) = (looks.letters - letters, looks.cells - cells);
            looks.words += (letters > 0) as usize;
            looks.lone_letters += (letters == 1) as usize;
            looks.lone_cells += (letters == 1 && cells == 1) as usize;
            looks.colours += (letters > cells && !is_note && is_colour(whole)) as usize;
        }
        if rest.is_empty() {
            looks.stand_ins = looks.letters - looks.cells;
        }
        looks
    }

    const fn count_to_punctuation(&mut self, word: &mut Scan<'_>, rules: Rules) {
        let (letters, mut no_gems, mut after_gem) = (self.letters, 0, false);
        while let (mut raw, Some(character)) = (*word, word.take()) {
            let (piece, count) = match character {
                // It asks for the emoji before it to be drawn in colour.
                '\u{fe0f}' => continue,
                '…' => (Some(Piece::Empty), 3),
                '\0'..='\x7f' => (glyph::piece((character as u8).to_ascii_uppercase()), 1),
                _ => (None, 1),
            };
            if piece.is_none() && character.is_ascii_punctuation() && character != '?' {
                // A fuse's number is part of its gem.
                if character == '/' && after_gem {
                    take_while!(*word, '0'..='9');
                }
                break;
            }
            self.alphabet &= character as usize == 'a' as usize + self.letters;
            self.lower_case |= matches!(raw.take_raw(), Some('a'..='z'));
            self.letters += count;
            let is_cell = matches!(piece, Some(it) if it.is_classic() || rules.is(Rules::Saga));
            self.cells += if is_cell { count } else { 0 };
            let is_symbol = matches!(character as u32, 0x2190..0x2c00 | 0x1f000..0x1fb00);
            self.stand_ins += (is_symbol || character == '?') as usize;
            let is_gem = matches!(piece, Some(Piece::Gem(..)));
            after_gem = is_gem || character == '?';
            no_gems += (is_cell && !is_gem && character.is_ascii_alphabetic()) as usize;
        }
        if self.letters > letters + 1 {
            (self.cells, self.stand_ins) = (self.cells - no_gems, self.stand_ins + no_gems);
        }
    }

    /// Plainly a row, whatever stands around it.
    pub const fn is_row(&self) -> bool {
        self.barred && 2 * self.cells >= self.letters
            || self.lone_cells >= Size::MIN && self.cells == self.letters
    }

    /// Made of cells, though perhaps of one word, as "Ruby" nearly is and "Grr" wholly.
    pub const fn is_all_cells(&self) -> bool {
        self.cells == self.letters && self.cells >= Size::MIN
    }

    pub const fn spells_colours(&self) -> bool {
        self.colours > 0 && self.colours + self.lone_cells == self.words
    }

    /// How many cells it has if all of it could stand for cells, in whatever signs. Else 0.
    pub const fn width_as_row(&self) -> usize {
        let signs = self.cells + self.stand_ins == self.letters;
        let width = if self.spells_colours() { self.words } else { self.letters * signs as usize };
        if width >= Size::MIN { width } else { 0 }
    }

    /// As long as a row, and either all stands for cells or it is lone letters of which most are.
    pub const fn is_row_but_for_typos(&self, width: usize) -> bool {
        let mostly_cells = self.lone_letters == width && 2 * self.lone_cells >= width;
        width > 0 && self.width_as_row() == width || self.letters == width && mostly_cells
    }

    /// How many columns it names, as `a b c …`. Else 0.
    pub const fn columns(&self) -> usize {
        if self.alphabet && self.letters >= Size::MIN { self.letters } else { 0 }
    }

    /// Could be meant as a row of a board that is `width` wide.
    pub const fn resembles_row(&self, width: usize) -> bool {
        match self.words {
            _ if self.columns() > 0 => false,
            _ if self.cells == self.letters && !self.lower_case => true,
            _ if 2 * self.cells > self.letters && self.letters.abs_diff(width) <= 1 => true,
            1 => self.letters == width && self.cells > 0 && !self.lower_case || self.is_all_cells(),
            words => self.lone_letters == words || 2 * self.lone_cells > words,
        }
    }
}

const fn is_colour(mut word: Scan<'_>) -> bool {
    take_while!(word, '(' | '[' | '\'' | '|' | '*');
    let name = word.trim_end(")]'|*").name();
    let name = name.as_bytes();
    matches!(name, b"red" | b"green" | b"blue" | b"yellow" | b"purple" | b"orange" | b"pink")
}
