//! A hit takes the lock and leaves the gem.

use crate::engine::{Board, Colour, Form, Piece, Square};

pub const fn hit(board: &mut Board, square: Square, colour: Colour) {
    board.place(square, Piece::Gem(colour, Form::Plain));
}
