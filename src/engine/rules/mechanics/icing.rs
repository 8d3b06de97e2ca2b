//! Icing loses a layer to each hit.

use crate::engine::{Board, Piece, Square};

pub const fn hit(board: &mut Board, square: Square, layers: u8) {
    if layers > 1 {
        board.place(square, Piece::Icing(layers - 1))
    } else {
        board.mark_square(square)
    }
}
