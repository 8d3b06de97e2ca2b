//! Finds the board among the other lines: which are its rows, and what lies between them.

use super::line::{Line, LineKind, Lines};
use super::looks::Looks;
use super::scan::Scan;
use super::title::{Landmark, TITLE};
use super::{Read, SIZES, refuse};
use crate::engine::kit::{attempt, concatcp, each, max};
use crate::engine::{Rules, Size};

/// The lines above a row, or below the last one.
#[derive(Clone, Copy)]
pub(super) struct Gap<'file> {
    /// Lines with nothing between their bars but blanks and stars.
    pub spacers: usize,
    pub first: Scan<'file>,
    /// The first and the last of them, if they have stars.
    pub first_stars: Option<Scan<'file>>,
    pub last_stars: Option<Scan<'file>>,
    /// A blank line or a border: this could be where a second board begins.
    parted: bool,
}

#[derive(Clone, Copy)]
pub(super) struct Outline<'file> {
    pub rows: [Scan<'file>; Size::MAX],
    /// One above each row, and one below the last.
    pub gaps: [Gap<'file>; Size::MAX + 1],
    pub count: usize,
    /// The room inside the frame, by its border or its spacers, or 0 without one.
    pub inner: usize,
    /// How many letters a line of `a b c …` has, or 0 without one.
    pub columns: usize,
}

impl<'file> Outline<'file> {
    pub const fn find(file: Scan<'file>, rules: Rules) -> Read<'file, Self> {
        let gap =
            Gap { spacers: 0, first: file, first_stars: None, last_stars: None, parted: false };
        let (rows, gaps) = ([file; _], [gap; _]);
        let mut outline = Self { rows, gaps, count: 0, inner: 0, columns: 0 };
        let landmark = Landmark::find(file, rules);
        // A field after a row ends the board.
        let (mut lines, mut ended) = (Lines::of(file), false);
        while let Some(Line { kind, text, .. }) = lines.take() {
            match kind {
                LineKind::Comment | LineKind::Wrapper => {}
                LineKind::Field(_) => ended = outline.count > 0,
                LineKind::Blank => outline.gaps[outline.count].parted = true,
                LineKind::Border(_) if !ended && !landmark.takes_for_border(text) => refuse!(
                    text,
                    ["it is unclear whether this is a border or an empty row"],
                    ["write an empty row as dots, or remove the line"]
                ),
                LineKind::Border(dashes) => {
                    outline.gaps[outline.count].parted = true;
                    if dashes > 0 && (outline.count == 0 || outline.inner == 0) {
                        outline.inner = dashes;
                    }
                }
                LineKind::Spacer(starred) if !ended => attempt!(outline.add_spacer(text, starred)),
                LineKind::Text if landmark.takes_for_note(text) => {}
                LineKind::Text | LineKind::Spacer(_) => {
                    let looks = Looks::of(text, rules);
                    let is_prose = landmark.takes_for_title(text, &looks);
                    if is_prose && outline.count == 0 {
                        outline.columns = max(outline.columns, looks.columns());
                    } else if ended || is_prose && looks.streak == 0 {
                        attempt!(stray(text, &looks, landmark.width));
                    } else if outline.count == 0 && landmark.cannot_tell(&looks) {
                        let help = "begin a title with `//`, or put blanks between a row's cells";
                        refuse!(text, ["it is unclear whether this is a title or a row"], [help]);
                    } else {
                        attempt!(outline.add_row(text, &looks));
                    }
                }
            }
        }
        if outline.count == 0 && outline.gaps[0].spacers == 0 {
            let help =
                "write at least three rows of gems, such as `R G B`, or run `meta-crush new`";
            refuse!(file.top(), ["there is no board here"], [help]);
        }
        attempt!(outline.refuse_second_board());
        Ok(outline)
    }

    const fn add_row(&mut self, text: Scan<'file>, looks: &Looks) -> Read<'file, ()> {
        if looks.spells_colours() {
            refuse!(text, ["this row has colours as words"], ["write one letter each, as `R G B`"]);
        } else if self.count == Size::MAX {
            attempt!(self.refuse_second_board());
            refuse!(text, [concatcp!("the board has more than ", Size::MAX, " rows")], [SIZES]);
        }
        self.rows[self.count] = text;
        self.count += 1;
        Ok(())
    }

    const fn add_spacer(&mut self, text: Scan<'file>, starred: bool) -> Read<'file, ()> {
        let gap = &mut self.gaps[self.count];
        if let (2.., Some(stray)) = (gap.spacers, gap.last_stars) {
            return super::marks::stray(stray);
        }
        gap.last_stars = if starred { Some(text) } else { None };
        if gap.spacers == 0 {
            (gap.first, gap.first_stars) = (text, gap.last_stars);
        }
        gap.spacers += 1;
        if let (true, length @ 3..) = (text.starts_with("|"), text.length()) {
            self.inner = length - 2;
        }
        Ok(())
    }

    /// A stray blank line inside a board is harmless. One with a whole board on each side is not.
    const fn refuse_second_board(&self) -> Read<'file, ()> {
        let mut start = 0;
        each!(row, 0..self.count, {
            let two_boards = row >= start + Size::MIN && row + Size::MIN <= self.count;
            if self.gaps[row].parted && two_boards && !self.gaps[row + 1].parted {
                return second_board(self.rows[row]);
            }
            start = if self.gaps[row].parted { row } else { start };
        });
        Ok(())
    }
}

/// Prose may stand only above the board. Further down it could be a row or a field gone astray.
/// (A line with any cell in it is tried as a row, as a caret under the typo helps more.)
const fn stray<'file>(text: Scan<'file>, looks: &Looks, width: usize) -> Read<'file, ()> {
    if text.trim_end(" ,;").is_empty() {
        return Ok(());
    } else if looks.barred || looks.resembles_row(width) || text.starts_with(TITLE) {
        return second_board(text);
    }
    let help = "begin a comment with `//`, or write a field as `> name: value`";
    refuse!(text, ["this line is neither a row nor a field"], [help]);
}

const fn second_board(place: Scan<'_>) -> Read<'_, ()> {
    let help = "a file holds one board: remove one, or remove the lines that part its rows";
    refuse!(place, ["a second board begins here"], [help]);
}
