//! A saga board with no legal swap is shuffled: the same gems, no run, and a legal swap.

use super::mechanics::fuses;
use super::runs::{self, Runs};
use super::swaps;
use crate::engine::kit::each;
use crate::engine::{Board, Having, Paths, Piece, Position, Random, Size, Square, Step};

/// Some boards have no good arrangement at all, so the search stops after dealing this many cells.
/// A large board gets few tries and needs few: it has that many more places for a legal swap.
const CELLS_TRIED: usize = 2_500;

/// Shuffles a board that needs it, and says whether it did.
pub(super) const fn if_stuck(position: &mut Position, step: &mut Step) -> bool {
    if position.moves == 0
        || !position.refill
        || swaps::any(&position.board)
        || fuses::ran_out(&position.board)
    {
        return false;
    }
    let mut random = position.random;
    each!(_, 0..CELLS_TRIED / (position.board.size.width * position.board.size.height), {
        let (board, paths) = shuffled(&position.board, &mut random);
        if Runs::on(&board).is_empty() && swaps::any(&board) {
            position.board = board;
            position.random = random;
            step.moved = paths;
            // The move is over: chocolate that found nothing to take gets no second look.
            position.chocolate_hungry = false;
            return true;
        }
    });
    false
}

/// Lifts the loose gems and lays them down at random, passing over any that would make a run.
/// Pure chance would almost never avoid one on a large board.
const fn shuffled(board: &Board, random: &mut Random) -> (Board, Paths) {
    let (mut board, mut paths) = (*board, Paths::NONE);
    let mut squares = board.find(Having::LooseGem);
    let mut bag = [(Piece::Empty, Square { column: 0, row: 0 }); Size::MAX * Size::MAX];
    let mut left = 0;

    let mut lifted = squares;
    while let Some(square) = lifted.pop() {
        bag[left] = (board.piece(square), square);
        left += 1;
        board.place(square, Piece::Empty);
    }
    while let Some(square) = squares.pop() {
        let mut pick = random.below(left);
        each!(_, 0..left, {
            pick = (pick + 1) % left;
            board.place(square, bag[pick].0);
            if !runs::passes_through(&board, square) {
                break;
            }
        });
        paths.add(bag[pick].1, square);
        left -= 1;
        bag[pick] = bag[left];
    }
    (board, paths)
}
