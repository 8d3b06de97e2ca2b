//! The cells from which cherries leave.

use crate::engine::{Cell, Piece, Position, Square};
use crate::ui::icons::Icon;

/// The foot of each column that does not end in a portal, in a game that has cherries.
pub fn exits(position: &Position) -> Vec<Square> {
    let (board, terrain) = (&position.board, &position.terrain);
    if !Icon::from(Cell::of(Piece::Cherry)).is_in(position) {
        return Vec::new();
    }
    let foot = |column: usize| {
        let mut squares = (0..board.size().height()).map(|row| Square { column, row });
        squares.rfind(|&it| board.piece(it) != Piece::Hole)
    };
    let feet = (0..board.size().width()).filter_map(foot);
    feet.filter(|&foot| terrain.portals().all(|it| it.entry != foot)).collect()
}
