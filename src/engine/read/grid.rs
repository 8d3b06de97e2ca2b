//! Lays the rows' cells on a board, and finds the cursor and the selection among them.

use super::extent::Extent;
use super::outline::Outline;
use super::row::{Bracket, Row};
use super::scan::Scan;
use super::{Read, marks, refuse};
use crate::engine::kit::{attempt, each};
use crate::engine::{Area, Board, Cell, Piece, Rules, Square, glyph};

/// The board as it is drawn.
#[derive(Clone, Copy)]
pub struct Grid {
    pub board: Board,
    pub cursor: Option<Square>,
    pub selection: Option<Square>,
}

impl Grid {
    /// With the squares that are written `?`.
    pub(super) const fn read<'a>(outline: &Outline<'a>, rules: Rules) -> Read<'a, (Self, Area)> {
        let (extent, mut icing, mut any_gems) =
            (attempt!(Extent::of(outline, rules)), 0, Area::NONE);
        let mut grid = Self { board: Board::empty(extent.size), cursor: None, selection: None };
        each!(index, 0..outline.count, {
            let mut cells = Row::new(outline.rows[index], rules);
            let starred = attempt!(starred(outline, index, cells));
            let ((row, by_position), mut taken) = (extent.rows[index], 0);
            while let Some(token) = attempt!(cells.take()) {
                let column = if by_position { token.offset / 3 } else { taken };
                let marked = token.cell.marked || starred >> taken & 1 != 0;
                grid.board.set(Square { column, row }, Cell { marked, ..token.cell });
                if let Some((bracket, place)) = token.bracket {
                    attempt!(grid.point(bracket, Square { column, row }, place));
                }
                if token.is_any_gem {
                    any_gems.add(Square { column, row });
                }
                icing += matches!(token.cell.piece, Piece::Icing(_)) as usize;
                taken += 1;
            }
        });
        // A frame can be all icing, but it always has a bracket.
        if icing == extent.size.width * extent.size.height
            && let (None, None) = (grid.cursor, grid.selection)
        {
            let help = "write colours as letters; if icing is meant, draw the cursor, as `(1)`";
            refuse!(outline.rows[0], ["this board has only digits, which are icing"], [help]);
        }
        Ok((grid, any_gems))
    }

    /// The brackets drawn on `square`, or two blanks.
    pub const fn brackets(&self, square: Square) -> [u8; 2] {
        match (self.selection, self.cursor) {
            (Some(selection), _) if selection.is(square) => glyph::SELECTION,
            (_, Some(cursor)) if cursor.is(square) => glyph::CURSOR,
            _ => *b"  ",
        }
    }

    const fn point<'a>(&mut self, bracket: Bracket, at: Square, place: Scan<'a>) -> Read<'a, ()> {
        let (slot, name) = match bracket {
            Bracket::Cursor => (&mut self.cursor, "cursor"),
            Bracket::Selection => (&mut self.selection, "selection"),
        };
        if let Some(first) = slot.replace(at) {
            let help = "remove the brackets from one of the two";
            refuse!(place, ["a second ", name, ": the first is on ", first], [help]);
        }
        Ok(())
    }
}

/// The bracketed gems of row `index` that the lines above and below it mark.
const fn starred<'a>(outline: &Outline<'a>, index: usize, row: Row<'a>) -> Read<'a, u32> {
    let (above, below) = (outline.gaps[index], outline.gaps[index + 1]);
    let last = index + 1 == outline.count;
    // A line of stars belongs to the one row that it touches.
    match (above.spacers, above.first_stars, below.spacers, below.last_stars) {
        (2.., Some(stars), ..) if index == 0 => return marks::stray(stars),
        (.., 2.., Some(stars)) if last => return marks::stray(stars),
        (.., 1, Some(stars)) if !last => return marks::stray(stars),
        _ => {}
    }
    let from_above = attempt!(marks::of_bracketed(row, above.last_stars));
    Ok(from_above | attempt!(marks::of_bracketed(row, below.first_stars)))
}
