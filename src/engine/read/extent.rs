//! How wide and how high the board is, when blanks may be spacing or may be empty cells.

use super::outline::Outline;
use super::row::{Measure, Row};
use super::{Read, SIZES, refuse};
use crate::engine::kit::{attempt, each, each_of};
use crate::engine::{Rules, Size};

pub(super) struct Extent {
    pub size: Size,
    /// For each written row: its number on the board, and whether its blanks are empty cells.
    pub rows: [(usize, bool); Size::MAX],
}

impl Extent {
    pub const fn of<'file>(outline: &Outline<'file>, rules: Rules) -> Read<'file, Self> {
        let mut measures = [Measure { cells: 0, slots: 0 }; Size::MAX];
        each!(row, 0..outline.count, {
            measures[row] = attempt!(Row::new(outline.rows[row], rules).measure());
        });
        let measures = measures.split_at(outline.count).0;
        let width = attempt!(width(outline, measures));

        let (mut rows, mut height) = ([(0, false); Size::MAX], 0);
        each!(index, 0..outline.count, {
            height += attempt!(empty_rows(outline, index));
            let Measure { cells, slots } = measures[index];
            if cells != width && slots != width {
                let gems = if rules.is(Rules::Classic) { " gems" } else { " cells" };
                refuse!(
                    outline.rows[index],
                    ["row ", height + 1, " has ", cells, gems, ", the others have ", width],
                    ["make every row the same length; `.` is an empty cell"]
                );
            }
            rows[index] = (height, cells != width);
            height += 1;
        });
        height += attempt!(empty_rows(outline, outline.count));

        let Some(size) = Size::new(width, height) else {
            let top = if outline.count > 0 { outline.rows[0] } else { outline.gaps[0].first };
            refuse!(top, ["this board is ", width, " wide and ", height, " high"], [SIZES]);
        };
        Ok(Self { size, rows })
    }
}

/// How many of the rows can have this width.
const fn votes(rows: &[Measure], width: usize) -> usize {
    let mut votes = 0;
    each_of!(row, rows, { votes += (row.cells == width || row.slots == width) as usize });
    votes
}

/// The width that most rows fit, with the frame's own breaking a tie.
const fn width<'file>(outline: &Outline<'file>, rows: &[Measure]) -> Read<'file, usize> {
    let framed = if outline.inner.is_multiple_of(3) { outline.inner / 3 } else { 0 };
    let mut best = framed;
    each_of!(row, rows, {
        if votes(rows, row.cells) > votes(rows, best) {
            best = row.cells;
        }
    });
    if let [Measure { slots, .. }, ..] = *rows
        && slots != best
        && votes(rows, slots) == rows.len()
    {
        if votes(rows, best) < rows.len() {
            return Ok(slots);
        } else if best != framed {
            let question = ": are the blanks empty cells?";
            refuse!(
                outline.rows[0],
                ["the rows have ", best, " gems and room for ", slots, question],
                ["write `.` for each empty cell, or close the gaps"]
            );
        }
    }
    Ok(best)
}

/// How many rows in the gap above row `index` are drawn as nothing but blanks.
const fn empty_rows<'file>(outline: &Outline<'file>, index: usize) -> Read<'file, usize> {
    let gap = outline.gaps[index];
    // In a full frame each row brings one spacer to each side, and an empty row is three more.
    let usual = (index > 0) as usize + (index < outline.count) as usize;
    let extra = gap.spacers.saturating_sub(usual);
    if gap.spacers > 0 && !(extra.is_multiple_of(3) && has_spacers(outline)) {
        let help = "write an empty row as dots, or remove the blank lines that are too many";
        refuse!(gap.first, ["it is unclear whether there is an empty row here"], [help]);
    }
    Ok(extra / 3)
}

/// Whether the rows are drawn with spacers. Where they are not, a blank line could be a row.
const fn has_spacers(outline: &Outline<'_>) -> bool {
    let (mut touching, mut spaced) = (0, 0);
    each!(index, 1..outline.count, {
        touching += (outline.gaps[index].spacers == 0) as usize;
        spaced += (outline.gaps[index].spacers % 3 == 2) as usize;
    });
    let padded = outline.gaps[0].spacers + outline.gaps[outline.count].spacers > 0;
    touching == 0 || padded && spaced > 0 && touching <= spaced + 1
}
