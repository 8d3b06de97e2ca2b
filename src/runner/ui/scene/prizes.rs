//! A long finale gets no new gems, so that it ends. The cells that it leaves empty fill with cups.

use super::{GROWING, share};
use crate::app::Model;
use crate::engine::{Board, Piece, Square};

/// Each cell that has a cup, and the cup's size, where 1 fills the cell.
pub fn prizes(model: &Model) -> Vec<(Square, f32)> {
    let frame = model.show.reel().frame();
    if !frame.is_in_finale() {
        return Vec::new();
    }
    let board = &frame.position.board;
    // A cup waits a step. If new gems are still coming, one has entered the column by then.
    let size = |square: Square| {
        let animations = Vec::from_iter(model.animations());
        let opened = animations.iter().rposition(|(_, it)| !is_open(&it.before, square));
        match opened.map(|index| animations.get(index + 1)) {
            Some(Some(&(age, _))) => share(age, GROWING),
            Some(None) if frame.is_moving() => 0.0,
            Some(None) | None => 1.0,
        }
    };
    let open = board.size().squares().filter(|&it| is_open(board, it));
    open.map(|square| (square, size(square))).filter(|&(_, size)| size > 0.0).collect()
}

/// Whether a cell is empty, with no piece above it.
fn is_open(board: &Board, square: Square) -> bool {
    let is_clear =
        |row| matches!(board.piece(Square { row, ..square }), Piece::Empty | Piece::Hole);
    board.piece(square) == Piece::Empty && (0..square.row).all(is_clear)
}
