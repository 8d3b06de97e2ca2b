//! A line, counted in the ways that tell cells from prose.

use super::scan::Scan;
use crate::engine::board::{Piece, Size};
use crate::engine::glyph;
use crate::engine::kit::max;
use crate::engine::state::Rules;

pub(super) struct Looks {
    pub barred: bool,
    /// Letters, digits and pieces' signs.
    pub letters: usize,
    /// Those of them that are cells.
    cells: usize,
    /// Letters that name a piece other than a gem, inside longer words. They are not counted as
    /// cells, so that a new piece turns no title into a row.
    doubtful: usize,
    pub words: usize,
    /// Words of one letter, and those of them that are cells.
    lone_letters: usize,
    lone_cells: usize,
    /// The most cells that follow one another with no prose between: 3 in `board = "R G B`.
    pub streak: usize,
    current_streak: usize,
    lower_case: bool,
    /// The letters are `a b c …`: the columns' names.
    alphabet: bool,
}

impl Looks {
    pub const fn of(mut text: Scan<'_>, rules: Rules) -> Self {
        let mut looks = Self {
            barred: text.starts_with("|"),
            letters: 0,
            cells: 0,
            doubtful: 0,
            words: 0,
            lone_letters: 0,
            lone_cells: 0,
            streak: 0,
            current_streak: 0,
            lower_case: false,
            alphabet: true,
        };
        while text.next_item() {
            let (letters, cells) = (looks.letters, looks.cells);
            let mut word = text.take_word();
            while !word.is_empty() {
                looks.count_to_punctuation(&mut word, rules);
            }
            let lone = looks.letters == letters + 1;
            looks.words += (looks.letters > letters) as usize;
            looks.lone_letters += lone as usize;
            looks.lone_cells += (lone && looks.cells > cells) as usize;
        }
        looks
    }

    const fn count_to_punctuation(&mut self, word: &mut Scan<'_>, rules: Rules) {
        let (letters, cells, mut doubtful) = (self.letters, self.cells, 0);
        loop {
            let mut raw = *word;
            let (character, piece, count) = match word.take() {
                None => break,
                Some('…') => ('.', Some(Piece::Empty), 3),
                Some(ascii @ '\0'..='\x7f') => {
                    (ascii, glyph::piece((ascii as u8).to_ascii_uppercase()), 1)
                }
                Some(other) => (other, None, 1),
            };
            if piece.is_none() && character.is_ascii_punctuation() && character != '?' {
                break;
            }
            self.alphabet &= character as usize == 'a' as usize + self.letters;
            self.lower_case |= matches!(raw.take_raw(), Some('a'..='z'));
            self.letters += count;
            let is_cell = matches!(piece, Some(it) if it.is_classic() || rules.is(Rules::Saga));
            self.cells += if is_cell { count } else { 0 };
            let is_gem = matches!(piece, Some(Piece::Gem(..)));
            doubtful += (is_cell && !is_gem && character.is_ascii_alphabetic()) as usize;
        }
        if self.letters > letters + 1 {
            (self.cells, self.doubtful) = (self.cells - doubtful, self.doubtful + doubtful);
        }
        let (letters, cells) = (self.letters - letters, self.cells - cells);
        self.current_streak = if cells == letters { self.current_streak + cells } else { 0 };
        self.streak = max(self.streak, self.current_streak);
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

    pub const fn may_be_all_cells(&self) -> bool {
        self.cells + self.doubtful == self.letters && self.letters >= Size::MIN
    }

    /// As long as a row, and either all cells or lone letters of which most are cells.
    pub const fn is_row_but_for_typos(&self, width: usize) -> bool {
        let mostly_cells = self.lone_letters == width && 2 * self.lone_cells >= width;
        self.letters == width && (self.may_be_all_cells() || mostly_cells)
    }

    pub const fn names_columns(&self) -> bool {
        self.alphabet && self.letters >= Size::MIN
    }

    /// Could be meant as a row of a board that is `width` wide.
    pub const fn resembles_row(&self, width: usize) -> bool {
        match self.words {
            _ if self.names_columns() => false,
            _ if self.cells == self.letters && !self.lower_case => true,
            _ if 2 * self.cells > self.letters && self.letters.abs_diff(width) <= 1 => true,
            1 => self.letters == width && self.cells > 0 && !self.lower_case || self.is_all_cells(),
            words => self.lone_letters == words || 2 * self.lone_cells > words,
        }
    }
}
