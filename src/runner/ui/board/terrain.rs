//! Where the jelly, the portals, the belts, the exits and the cannons go on a board of sprites.

use crate::engine::{Board, Piece, Portal, Position, Square, Terrain};
use crate::ui::canvas::Canvas;
use crate::ui::palette::Role;
use crate::ui::place::Placement;
use crate::ui::scene::{exits, plates};

/// Between the wells and the pieces.
pub fn beneath(canvas: &mut Canvas<'_>, place: Placement, position: &Position) {
    let (board, terrain, plates) = (&position.board, &position.terrain, plates(&position.terrain));
    for plate in &plates {
        let (corner, side) = place.site(plate.square);
        canvas.fill(corner, (side, side), canvas.rgb(Role::Track));
    }
    for square in place.size.squares().filter(|&it| board.cell(it).jelly > 0) {
        let cell = board.cell(square);
        canvas.jelly(place.site(square), cell.jelly, cell.piece == Piece::Empty);
    }
    plates.iter().for_each(|it| canvas.rails(place.site(it.square), [it.entrance, it.heading]));
    for (index, square, is_entry) in ends(terrain) {
        canvas.portal_glow(place.site(square), index, is_entry);
    }
}

/// The exits' arrows stay above the line `floor`.
pub fn in_front(canvas: &mut Canvas<'_>, place: Placement, position: &Position, floor: u16) {
    let terrain = &position.terrain;
    exits(position).into_iter().for_each(|square| canvas.exit(place.site(square), floor.into()));
    for plate in plates(terrain) {
        canvas.belt_arrow(place.site(plate.square), plate.heading);
    }
    for (index, square, is_entry) in ends(terrain) {
        canvas.portal_lip(place.site(square), index, is_entry);
    }
    // A later bar may have covered a number.
    for (index, square, is_entry) in ends(terrain) {
        canvas.portal_number(place.site(square), index, is_entry);
    }
}

/// Each stands on its column's first cell, and reaches up no further than the line `ceiling`.
pub fn cannons(
    canvas: &mut Canvas<'_>,
    place: Placement,
    board: &Board,
    terrain: &Terrain,
    ceiling: u16,
) {
    for &cannon in terrain.cannons() {
        let below = first_cell(board, cannon.column);
        let site @ ((_, y), _) = place.site(below);
        // One that stands among the holes stays clear of its column's letter.
        let ceiling = if below.row > 0 { place.area().y } else { ceiling };
        let crowded = terrain.cannons().iter().any(|it| it.column.abs_diff(cannon.column) == 1);
        canvas.cannon(site, y - 2 * i32::from(ceiling), cannon, crowded);
    }
}

pub fn first_cell(board: &Board, column: usize) -> Square {
    let mut squares = (0..board.size().height()).map(|row| Square { column, row });
    squares.find(|&it| board.piece(it) != Piece::Hole).unwrap_or(Square { column, row: 0 })
}

/// Each portal's number with its entry, and with its exit.
fn ends(terrain: &Terrain) -> impl Iterator<Item = (usize, Square, bool)> {
    let both = |(index, Portal { entry, exit })| [(index, entry, true), (index, exit, false)];
    terrain.portals().enumerate().flat_map(both)
}
