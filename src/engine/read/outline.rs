//! Finds the board among the other lines: which are its rows, and what lies between them.

use super::line::{Kind, Line, Lines};
use super::looks::Looks;
use super::scan::Scan;
use super::title::Landmark;
use super::{Read, SIZES, refuse};
use crate::engine::board::Size;
use crate::engine::kit::{attempt, concatcp, each};
use crate::engine::state::Rules;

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

pub(super) struct Outline<'file> {
    pub rows: [Scan<'file>; Size::MAX],
    /// One above each row, and one below the last.
    pub gaps: [Gap<'file>; Size::MAX + 1],
    pub count: usize,
    /// The room inside the frame, by its border or its spacers.
    pub inner: Option<usize>,
}

/// Where the reading has got to.
enum Part {
    Above,
    Board,
    Below,
}

impl<'file> Outline<'file> {
    pub const fn find(file: Scan<'file>, rules: Rules) -> Read<'file, Self> {
        let gap =
            Gap { spacers: 0, first: file, first_stars: None, last_stars: None, parted: false };
        let mut outline = Self { rows: [file; _], gaps: [gap; _], count: 0, inner: None };
        let landmark = Landmark::find(file, rules);
        let (mut lines, mut part) = (Lines::of(file), Part::Above);
        while let Some(line) = lines.take() {
            let text = line.text;
            match (line.kind, &part) {
                (Kind::Ignored, _) | (Kind::Field { .. }, Part::Above | Part::Below) => {}
                (Kind::Field { .. }, Part::Board) => part = Part::Below,
                (Kind::Blank, _) => outline.gaps[outline.count].parted = true,
                (Kind::Border(_), Part::Above | Part::Board)
                    if !landmark.takes_for_border(text) =>
                {
                    refuse!(
                        text,
                        ["it is unclear whether this is a border or an empty row"],
                        ["write an empty row as dots, or remove the line"]
                    )
                }
                (Kind::Border(dashes), _) => {
                    outline.gaps[outline.count].parted = true;
                    if dashes > 0 && (outline.count == 0 || outline.inner.is_none()) {
                        outline.inner = Some(dashes);
                    }
                }
                (Kind::Spacer { starred }, Part::Above | Part::Board) => {
                    attempt!(outline.add_spacer(text, starred));
                }
                (Kind::Text, _) if landmark.takes_for_note(text) => {}
                (Kind::Text, Part::Above) if landmark.takes_for_title(text) => {}
                (Kind::Text, Part::Board) if landmark.takes_for_prose(text) => {
                    attempt!(refuse_stray(line, rules, landmark.width));
                }
                (Kind::Text, Part::Above | Part::Board) => {
                    attempt!(outline.add_row(text));
                    part = Part::Board;
                }
                (Kind::Text | Kind::Spacer { .. }, Part::Below) => {
                    attempt!(refuse_stray(line, rules, landmark.width));
                }
            }
        }
        attempt!(outline.refuse_second_board());
        Ok(outline)
    }

    const fn add_row(&mut self, text: Scan<'file>) -> Read<'file, ()> {
        if self.count == Size::MAX {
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
        let (mut rest, mut length) = (text, 0_usize);
        while rest.take_raw().is_some() {
            length += 1;
        }
        if text.starts_with("|") && length > 2 {
            self.inner = Some(length - 2);
        }
        Ok(())
    }

    /// A stray blank line inside a board is harmless. One with a whole board on each side is not.
    const fn refuse_second_board(&self) -> Read<'file, ()> {
        let mut together = 0;
        each!(row, 0..self.count, {
            if self.gaps[row].parted {
                if together >= Size::MIN
                    && row + Size::MIN <= self.count
                    && !self.gaps[row + 1].parted
                {
                    return second_board(self.rows[row]);
                }
                together = 0;
            }
            together += 1;
        });
        Ok(())
    }
}

/// Prose may stand only above the board. Further down it could be a row or a field gone astray.
const fn refuse_stray(line: Line<'_>, rules: Rules, width: usize) -> Read<'_, ()> {
    let mut words = line.text;
    if !words.next_item() {
        return Ok(());
    }
    let looks = Looks::of(line.text, rules);
    if looks.barred || looks.resembles_row(width) || line.text.starts_with("meta crush saga") {
        return second_board(line.text);
    }
    refuse!(
        line.text,
        ["this line is neither a row nor a field"],
        ["begin a comment with `//`, or write a field as `> name: value`"]
    );
}

const fn second_board(place: Scan<'_>) -> Read<'_, ()> {
    refuse!(
        place,
        ["a second board begins here"],
        ["a file holds one board: remove one, or remove the lines that part its rows"]
    );
}
