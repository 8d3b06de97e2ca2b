//! What portals change about falling: where a column is cut, and which slides would go in circles.

use crate::engine::board::lanes::{self, LANE, Lanes};
use crate::engine::kit::each;
use crate::engine::{Portal, Position, Size, Square, Terrain};

/// For each column, the rows that take nothing from the cell above.
pub type Cuts = [Lanes; Size::MAX];

/// Above each exit, and below each entry.
pub const fn cuts(terrain: &Terrain) -> Cuts {
    let mut cuts = [0; _];
    each!(index, 0..terrain.portal_count, {
        let Portal { entry, exit } = terrain.portal(index);
        cuts[entry.column] |= lanes::only(entry.row + 1);
        cuts[exit.column] |= lanes::only(exit.row);
    });
    cuts
}

pub const fn is_entry(terrain: &Terrain, square: Square) -> bool {
    matches!(terrain.portal_below(square), Some(portal) if portal.entry.is(square))
}

/// Corrects a column's `sheltered` gaps. No piece slides into an exit. Where new gems drop, a gap
/// below a cut that is still there when nothing falls has no supply, and so is sheltered too.
pub const fn shelter(position: &Position, column: usize, mut sheltered: Lanes) -> Lanes {
    let terrain = &position.terrain;
    if let (true, cuts @ 1..) = (position.refill, cuts(terrain)[column]) {
        sheltered |= position.board.columns[column].empty() & !lanes::above(lanes::top(cuts));
    }
    each!(index, 0..terrain.portal_count, {
        let exit = terrain.portal(index).exit;
        if exit.column == column {
            sheltered &= !lanes::only(exit.row);
        }
    });
    sheltered
}

/// Those `gaps` of column `target` into which a piece may slide from column `source`.
///
/// A piece that may have come through a portal never slides to where more portals lie ahead of
/// it. Each of its moves then takes it lower or past a portal, so it cannot go round for ever.
pub const fn safe_slides(terrain: &Terrain, source: usize, target: usize, gaps: Lanes) -> Lanes {
    let (mut left, mut safe) = (gaps, 0);
    while left != 0 {
        let row = lanes::top(left);
        left &= left - 1;
        let (from, to) = (Square { column: source, row: row - 1 }, Square { column: target, row });
        if !is_downhill_of_an_exit(terrain, from) || ahead(terrain, to) <= ahead(terrain, from) {
            safe |= 1 << (row * LANE);
        }
    }
    safe
}

const fn is_downhill_of_an_exit(terrain: &Terrain, Square { column, row }: Square) -> bool {
    each!(index, 0..terrain.portal_count, {
        let exit = terrain.portal(index).exit;
        if exit.row + exit.column.abs_diff(column) <= row {
            return true;
        }
    });
    false
}

/// How many portals a piece on `square` has yet to fall through. The reader lets no ring pass.
const fn ahead(terrain: &Terrain, mut square: Square) -> usize {
    let mut count = 0;
    while let Some(portal) = terrain.portal_below(square) {
        (square, count) = (portal.exit, count + 1);
    }
    count
}
