//! Is this line a title, a note or a border, or is it a row with a typo? When in doubt it is a
//! row, and so is refused: a row that was dropped in silence would be a different board.

use super::line::{Line, LineKind, Lines};
use super::looks::Looks;
use super::scan::{Scan, take_while};
use crate::engine::{Rules, Size};

/// What a frame has for a title, as [`Scan`] folds it.
pub(super) const TITLE: &str = "meta crush saga";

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
        let mut fallback = Self { rules, width: 0, packed: false, border_end };
        let (mut best, mut previous) = (1, 0);
        while let Some(Line { kind, text, .. }) = lines.take() {
            if let LineKind::Border(_) = kind {
                border_end = text.end;
            } else if let LineKind::Text = kind {
                let looks = Looks::of(text, rules);
                if looks.is_row() {
                    return Self { rules, width: looks.letters, packed: false, border_end };
                }
                // A packed row could be a word, so it serves only if no surer one turns up. Last
                // come lines of one length in other signs, which are then refused for those signs.
                let (rank, width) = match looks.width_as_row() {
                    0 => ((looks.letters == previous && previous >= Size::MIN) as u8, previous),
                    width => (1 + (looks.cells > 0) as u8, width),
                };
                if rank >= best {
                    (best, fallback.width, fallback.packed) = (rank, width, looks.words == 1);
                }
                previous = looks.letters;
            }
        }
        fallback
    }

    pub const fn takes_for_title(&self, text: Scan<'_>, looks: &Looks) -> bool {
        if looks.is_row() || looks.is_row_but_for_typos(self.width) {
            return false;
        }
        // A whole row may hide in prose: `board = "R G B`, or `R G B <- watch this one`.
        let holds_row = self.width >= Size::MIN && looks.streak >= self.width;
        let like_row = self.has_the_shape_of(looks) || looks.resembles_row(self.width);
        text.end < self.border_end || !(looks.barred || holds_row || like_row)
    }

    /// "Box" or "3x3" above rows with blanks in them: a likely title, yet all pieces.
    pub const fn cannot_tell(&self, looks: &Looks) -> bool {
        let has_stone = looks.cells > 0 && looks.stand_ins > 0 && self.rules.is(Rules::Saga);
        has_stone && looks.words == 1 && !looks.barred && !self.packed
    }

    /// `# a note`. But `#` is also a hole, so the line must not look like cells.
    pub const fn takes_for_note(&self, whole: Scan<'_>) -> bool {
        let mut rest = whole;
        let hashes = take_while!(rest, '#').length();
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
            Rules::Saga if looks.is_all_cells() || rest_of_row || holds_row => false,
            Rules::Saga => !looks.is_row_but_for_typos(self.width),
            // Here a row can be commented out, as it then has one cell too many.
            Rules::Classic => looks.letters != self.width || !(rest_of_row || looks.is_all_cells()),
        }
    }

    /// `- - -` and `___` are borders, unless they would pass for a row of empty cells.
    pub const fn takes_for_border(&self, text: Scan<'_>) -> bool {
        if text.count("-_") != self.width || text.count("-_| ") < text.length() {
            return true;
        }
        let mut rest = text;
        take_while!(rest, ' ' | '|');
        let (touching, bars) = (take_while!(rest, '-' | '_').length() > 1, text.count("|"));
        if touching { !self.packed || bars > 0 } else { bars > 2 }
    }

    /// Among packed rows, any word of their length could be one of them.
    const fn has_the_shape_of(&self, looks: &Looks) -> bool {
        self.packed && looks.words == 1 && looks.letters == self.width && looks.columns() == 0
    }
}
