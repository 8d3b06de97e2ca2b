//! Survival: after each swap the wave puts fuses and icing on the board, until a fuse runs out.

use super::mechanics::fuses;
use crate::engine::kit::each;
use crate::engine::{Area, Board, Colour, Form, Having, Piece, Position, Square, Step, Wave};

/// Brings this swap's share of the wave, and counts the swap.
pub(super) const fn after_swap(position: &mut Position, step: &mut Step) {
    if fuses::ran_out(&position.board) {
        return;
    }
    let (wave, facts) = (position.wave, position.wave.facts());
    each!(_, 0..share(facts.icing, wave), {
        if let Some((square, _)) = choose(position, Wanted::FarFromFuses) {
            position.board.place(square, Piece::Icing(1));
            step.made.add(square);
        }
    });
    each!(_, 0..share(facts.fuses, wave), {
        if let Some((square, colour)) = choose(position, Wanted::WithinReach) {
            position.board.place(square, Piece::Gem(colour, Form::Fuse(facts.length)));
            step.made.add(square);
        }
    });
    position.wave = match wave.next_in {
        1 => wave.next(),
        next_in => Wave { next_in: next_in - 1, ..wave },
    };
    if position.wave.facts().has_sixth_colour {
        position.colours = Colour::ALL.len();
    }
}

/// How many of a wave's `total` come with this swap. The first comes with its first.
const fn share(total: u64, wave: Wave) -> u64 {
    total * wave.next_in / Wave::SWAPS - total * (wave.next_in - 1) / Wave::SWAPS
}

#[derive(Clone, Copy)]
enum Wanted {
    WithinReach,
    FarFromFuses,
}

/// A plain gem at random, of those that are as `wanted`.
const fn choose(position: &mut Position, wanted: Wanted) -> Option<(Square, Colour)> {
    let board = &position.board;
    let mut gems = board.find(Having::PlainGem);
    while !gems.is_empty() {
        let mut rest = gems;
        each!(_, 0..position.random.below(gems.len()), {
            rest.pop();
        });
        let Some(square) = rest.first() else { break };
        if let Piece::Gem(colour, _) = board.piece(square)
            && match wanted {
                Wanted::WithinReach => is_within_reach(board, square, colour),
                Wanted::FarFromFuses => near(board, square, 1, &board.find_kind(Piece::FUSE)) == 0,
            }
        {
            return Some((square, colour));
        }
        gems.remove(square);
    }
    None
}

/// Whether the gem on `square` has loose gems on three sides, and two more of its colour nearby.
const fn is_within_reach(board: &Board, square: Square, colour: Colour) -> bool {
    let (loose, mut itself) = (board.find(Having::LooseGem), Area::NONE);
    itself.add(square);
    itself.sides().within(&loose).len() >= 3
        && near(board, square, 2, &board.find(Having::Colour(colour)).within(&loose)) >= 3
}

/// How many of the `squares` are within `reach` columns and rows of `centre`.
const fn near(board: &Board, centre: Square, reach: usize, squares: &Area) -> usize {
    let mut around = Area::NONE;
    around.add_around(board.size, centre, reach, reach);
    around.within(squares).len()
}
