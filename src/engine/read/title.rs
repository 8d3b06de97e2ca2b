//! Is this line a title, or a row with a typo? When in doubt it is a row, and so is refused.

use super::scan::Scan;
use crate::engine::board::{Colour, Form, Piece};
use crate::engine::glyph;
use crate::engine::state::Rules;

/// A line, counted in the ways that tell cells from prose.
pub(super) struct Looks {
    pub barred: bool,
    /// Letters, digits and pieces' signs.
    letters: usize,
    /// Those of them that are cells.
    cells: usize,
    words: usize,
    /// Words of one letter, and those of them that are cells.
    lone_letters: usize,
    lone_cells: usize,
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
            words: 0,
            lone_letters: 0,
            lone_cells: 0,
            lower_case: false,
            alphabet: true,
        };
        while text.next_item() {
            let (letters, cells) = (looks.letters, looks.cells);
            looks.count(text.take_word(), rules);
            let lone = looks.letters == letters + 1;
            looks.words += (looks.letters > letters) as usize;
            looks.lone_letters += lone as usize;
            looks.lone_cells += (lone && looks.cells > cells) as usize;
        }
        looks
    }

    const fn count(&mut self, mut word: Scan<'_>, rules: Rules) {
        loop {
            let mut raw = word;
            let Some(character) = word.take() else {
                return;
            };
            let piece = match character {
                '\0'..='\x7f' => glyph::piece((character as u8).to_ascii_uppercase()),
                _ => None,
            };
            if piece.is_none() && character.is_ascii_punctuation() && character != '?' {
                continue;
            }
            self.alphabet &= character as usize == 'a' as usize + self.letters;
            self.lower_case |= matches!(raw.take_raw(), Some('a'..='z'));
            self.letters += 1;
            self.cells += match (piece, rules) {
                (None, _)
                | (Some(Piece::Gem(Colour::Purple | Colour::Orange, _)), Rules::Classic) => 0,
                (Some(Piece::Empty | Piece::Gem(_, Form::Plain)), _) | (_, Rules::Saga) => 1,
                _ => 0,
            };
        }
    }

    /// Plainly a row, whatever stands around it.
    pub const fn is_row(&self) -> bool {
        self.barred && 2 * self.cells >= self.letters
            || self.lone_cells >= 3 && self.cells == self.letters
    }

    /// Made of cells, though perhaps of one word, as "Ruby" nearly is and "Gr" wholly.
    pub const fn is_all_cells(&self) -> bool {
        self.cells == self.letters && self.cells >= 3
    }

    pub const fn width(&self) -> usize {
        self.letters
    }

    /// Could be meant as a row of a board that is `width` wide.
    pub const fn resembles_row(&self, width: usize) -> bool {
        match self.words {
            _ if self.alphabet && self.letters >= 3 => false,
            _ if self.is_all_cells() && !self.lower_case => true,
            _ if 2 * self.cells > self.letters && self.letters.abs_diff(width) <= 1 => true,
            0 => true,
            1 => self.letters == width && self.cells > 0 && !self.lower_case || self.is_all_cells(),
            words => self.lone_letters == words || 2 * self.lone_cells > words,
        }
    }
}
