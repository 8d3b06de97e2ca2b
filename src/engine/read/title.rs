//! Is this line a title, a note or a border, or is it a row with a typo? When in doubt it is a
//! row, and so is refused: a row that was dropped in silence would be a different board.

use super::line::{Kind, Line, Lines};
use super::looks::Looks;
use super::scan::Scan;
use crate::engine::board::Size;
use crate::engine::state::Rules;

/// The first line that is surely a row, by which the doubtful lines are judged.
pub(super) struct Landmark {
    rules: Rules,
    pub width: usize,
    /// It is one word, with no bars: `RGBY`.
    packed: bool,
    /// Where the border above it ends.
    border_end: usize,
}

impl Landmark {
    pub const fn find(file: Scan<'_>, rules: Rules) -> Self {
        let (mut lines, mut border_end) = (Lines::of(file), 0);
        // A packed row could be a word, so it serves only if no surer one turns up.
        let mut fallback = Self { rules, width: 0, packed: false, border_end };
        while let Some(Line { kind, text }) = lines.take() {
            match kind {
                Kind::Border(_) => border_end = text.end,
                Kind::Text => {
                    let looks = Looks::of(text, rules);
                    if looks.is_row() {
                        return Self { rules, width: looks.letters, packed: false, border_end };
                    } else if looks.may_be_all_cells() {
                        (fallback.width, fallback.packed) = (looks.letters, looks.words == 1);
                    }
                }
                Kind::Blank | Kind::Ignored | Kind::Spacer { .. } | Kind::Field { .. } => {}
            }
        }
        fallback
    }

    pub const fn takes_for_title(&self, text: Scan<'_>) -> bool {
        let looks = Looks::of(text, self.rules);
        if looks.is_row() || looks.is_row_but_for_typos(self.width) {
            return false;
        }
        let above_border = text.end < self.border_end;
        // A whole row may hide in prose: `board = "R G B`, or `R G B <- watch this one`.
        let holds_row = self.width >= Size::MIN && looks.streak >= self.width;
        above_border
            || !looks.barred
                && !holds_row
                && !self.has_the_shape_of(&looks)
                && !looks.resembles_row(self.width)
    }

    /// For a line below the first row. With any cell in it, a caret under the typo helps more.
    pub const fn takes_for_prose(&self, text: Scan<'_>) -> bool {
        Looks::of(text, self.rules).streak == 0 && self.takes_for_title(text)
    }

    /// `# a note`. But `#` is also a hole, so the line must not look like cells.
    pub const fn takes_for_note(&self, whole: Scan<'_>) -> bool {
        let (mut rest, mut hashes) = (whole, 0);
        while rest.eat('#') {
            hashes += 1;
        }
        if hashes == 0 {
            return false;
        }
        let (looks, after) = (Looks::of(whole, Rules::Saga), Looks::of(rest, self.rules));
        if rest.is_empty() && hashes < Size::MIN {
            return true;
        } else if self.has_the_shape_of(&looks) {
            return false;
        }
        let rest_of_row = after.resembles_row(self.width.saturating_sub(1));
        let holds_row = hashes < self.width && looks.streak >= self.width;
        match self.rules {
            Rules::Saga => {
                !looks.is_all_cells()
                    && !looks.is_row_but_for_typos(self.width)
                    && !rest_of_row
                    && !holds_row
            }
            // Here a row can be commented out, as it then has one cell too many.
            Rules::Classic => looks.letters != self.width || !(rest_of_row || looks.is_all_cells()),
        }
    }

    /// `- - -` and `___` are borders, unless they would pass for a row of empty cells.
    pub const fn takes_for_border(&self, mut text: Scan<'_>) -> bool {
        let (mut dashes, mut bars, mut touching) = (0, 0, false);
        while let Some(character) = text.take() {
            match character {
                '-' | '_' => {
                    dashes += 1;
                    touching |= matches!(text.peek(), Some('-' | '_'));
                }
                '|' => bars += 1,
                ' ' => {}
                _ => return true,
            }
        }
        let spaced_like_rows = if touching { self.packed && bars == 0 } else { bars <= 2 };
        dashes != self.width || !spaced_like_rows
    }

    /// Among packed rows, any word of their length could be one of them.
    const fn has_the_shape_of(&self, looks: &Looks) -> bool {
        self.packed && looks.words == 1 && looks.letters == self.width && !looks.names_columns()
    }
}
