//! New boards.

use super::{runs, swaps};
use crate::engine::kit::each;
use crate::engine::{Board, Deal, Duel, Form, Piece, Position, Random, Rules, Size, Square, State};

/// The opening state of a dealt game.
pub const fn new_game(Deal { size, rules, mode, rival, moves, seed }: Deal) -> State {
    State::of(Position {
        mode,
        moves,
        duel: Duel { rival, ..Duel::START },
        ..deal(size, rules, seed)
    })
}

/// A full board with no run and at least one legal swap.
pub const fn deal(size: Size, rules: Rules, seed: u64) -> Position {
    let mut position = Position::new(Board::empty(size), rules);
    position.random = Random { seed };
    loop {
        each!(column, 0..size.width, {
            each!(row, 0..size.height, {
                lay_gem(&mut position, Square { column, row });
            });
        });
        if swaps::any(&position.board) {
            return position;
        }
        position.board = Board::empty(size);
    }
}

/// The gems to the left and above rule out two colours at most, so a few draws find one.
const fn lay_gem(position: &mut Position, square: Square) {
    loop {
        let gem = Piece::Gem(position.next_colour(), Form::Plain);
        position.board.place(square, gem);
        if !runs::passes_through(&position.board, square) {
            return;
        }
    }
}
