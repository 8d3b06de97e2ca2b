//! The stars above and below a classic row. They matter for a gem in brackets, which has no
//! room for stars at its sides.

use super::row::{Row, Token};
use super::scan::Scan;
use super::{Read, refuse};
use crate::engine::Piece;
use crate::engine::kit::attempt;

/// Which of the row's bracketed gems the line `stars` marks, as a bit for each cell of the row.
pub(super) const fn of_bracketed<'a>(mut row: Row<'a>, stars: Option<Scan<'a>>) -> Read<'a, u32> {
    let Some(stars) = stars else { return Ok(0) };
    let (mut plainly_marked, mut bracketed, mut starred, mut in_line) = (0, 0_u32, 0, 0);
    let mut index = 0;
    while let Some(Token { cell, bracket, offset, .. }) = attempt!(row.take()) {
        let candidate = !cell.marked && bracket.is_some() && matches!(cell.piece, Piece::Gem(..));
        plainly_marked += cell.marked as u32;
        bracketed |= (candidate as u32) << index;
        if (cell.marked || candidate) && has_star_at(stars, offset) {
            in_line += 1;
            starred |= (candidate as u32) << index;
        }
        index += 1;
    }
    // Where the spacing was changed the stars are out of line, but their number may still tell.
    match stars.count("*") as u32 {
        count if count == in_line => Ok(starred),
        count if count == plainly_marked => Ok(0),
        count if count == plainly_marked + bracketed.count_ones() => Ok(bracketed),
        _ => stray(stars),
    }
}

pub(super) const fn stray<T>(stars: Scan<'_>) -> Read<'_, T> {
    let help = "write a marked gem as `*R*`, or `(*R*)` in brackets; \
                stars above and below can be left out";
    refuse!(stars, ["these stars do not go with the marked gems of one row"], [help]);
}

const fn has_star_at(mut line: Scan<'_>, mut offset: usize) -> bool {
    line.eat('|');
    while offset > 0 && line.take_raw().is_some() {
        offset -= 1;
    }
    line.eat('*')
}
