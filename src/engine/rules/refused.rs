//! Why a swap was refused. This decides nothing: it explains, to a trace, a fixture or the
//! library, what the rules have decided already.

use crate::engine::board::lanes;
use crate::engine::kit::{Part, Text, display, each_of, put};
use crate::engine::{Board, Cell, Ending, Square, Swap};

/// What is wrong with a swap on a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Illegal {
    OffTheBoard,
    NotNeighbours,
    CannotMove(Square, Cell),
    NoRun,
}

impl Illegal {
    /// For a swap that is known to be illegal.
    pub const fn of(board: &Board, Swap { from, to }: Swap) -> Self {
        if !board.size.contains(from) || !board.size.contains(to) {
            return Self::OffTheBoard;
        } else if from.distance(to) != 1 {
            return Self::NotNeighbours;
        }
        each_of!(square, &[from, to], {
            if board.columns[square.column].loose() & lanes::only(square.row) == 0 {
                return Self::CannotMove(square, board.cell(square));
            }
        });
        Self::NoRun
    }
}

/// A swap that a key asked for in vain.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refused {
    Illegal(Swap, Illegal),
    Over(Swap, Ending),
}

impl Part<Illegal> {
    pub const fn put<const N: usize>(self, out: &mut Text<N>) {
        match self.0 {
            Illegal::OffTheBoard => put!(out, "a square is off the board"),
            Illegal::NotNeighbours => put!(out, "the squares are not neighbours"),
            Illegal::CannotMove(square, cell) => {
                let name = cell.piece.pack().0.name;
                put!(out, '`', cell, "` on ", square, " cannot move (", name, ')');
            }
            Illegal::NoRun => put!(out, "it makes no run"),
        }
    }
}

impl Part<Refused> {
    pub const fn put<const N: usize>(self, out: &mut Text<N>) {
        let (Refused::Illegal(swap, _) | Refused::Over(swap, _)) = self.0;
        put!(out, "refused ", swap, ": ");
        match self.0 {
            Refused::Illegal(_, illegal) => put!(out, illegal),
            Refused::Over(_, Ending::OutOfMoves) => put!(out, "no moves are left"),
            Refused::Over(_, ending) => put!(out, "the game is over (", ending, ')'),
        }
    }
}

display!(Illegal, Refused; 128);
