//! Swaps that need no match: two specials, or a bomb and a gem.

use super::mechanics::special;
use super::mechanics::specials::Special;
use super::strike::{ALL_THE_WAY, Strike};
use crate::engine::{Board, Colour, Form, Piece, Position, Step, Swap};

enum Combination {
    /// Whole rows and columns, with this many more on each side of the middle ones.
    Cross(usize),
    TwoWrapped(Colour, Colour),
    /// From the bomb's square to the gem's.
    BombAndGem(Swap, Colour, Form),
    TwoBombs,
}

impl Combination {
    const fn of(board: &Board, swap: Swap) -> Option<Self> {
        use Special::{Bomb, Lit, Striped, Wrapped};
        if board.columns[swap.from.column].traits | board.columns[swap.to.column].traits == 0 {
            // Neither column has a special.
            return None;
        }
        let (one, other) = (board.piece(swap.from), board.piece(swap.to));
        Some(match (special(one), special(other)) {
            (Some(Bomb), Some(Bomb)) => Self::TwoBombs,
            (Some(Bomb), _) => return Self::bomb_and(other, swap),
            (_, Some(Bomb)) => return Self::bomb_and(one, swap.reversed()),
            (Some(Wrapped(one)), Some(Wrapped(other))) => Self::TwoWrapped(one, other),
            (Some(Striped { .. }), Some(Striped { .. })) => Self::Cross(0),
            (Some(Striped { .. } | Wrapped(_)), Some(Striped { .. } | Wrapped(_))) => {
                Self::Cross(1)
            }
            (None | Some(Lit { .. }), _) | (_, None | Some(Lit { .. })) => return None,
        })
    }

    const fn bomb_and(piece: Piece, pair: Swap) -> Option<Self> {
        let Piece::Gem(colour, form) = piece else { return None };
        Some(Self::BombAndGem(pair, colour, form))
    }
}

/// Whether the two pieces combine. Only then can the direction of a swap change its result.
pub const fn combines(board: &Board, swap: Swap) -> bool {
    Combination::of(board, swap).is_some()
}

/// Sets off the two pieces that `swap` has just exchanged, if they combine.
pub(super) const fn strike(position: &mut Position, swap: Swap, step: &mut Step) -> bool {
    let Some(combination) = Combination::of(&position.board, swap) else { return false };
    let Swap { from, to } = swap;
    let mut strike = Strike::begin(position, step);
    match combination {
        Combination::Cross(beside) => {
            strike.blast(to, ALL_THE_WAY, beside);
            strike.blast(to, beside, ALL_THE_WAY);
        }
        Combination::TwoWrapped(at_from, at_to) => {
            strike.blast(from, 2, 2);
            strike.blast(to, 2, 2);
            strike.spare(from, Piece::Gem(at_from, Form::LitWide));
            strike.spare(to, Piece::Gem(at_to, Form::LitWide));
        }
        Combination::BombAndGem(pair, colour, Form::Plain | Form::Fuse(_) | Form::NewFuse(_)) => {
            strike.blast_colour(pair.from, colour);
        }
        Combination::BombAndGem(pair, colour, form) => {
            strike.convert(pair.from, colour, form);
            strike.fire(pair.to);
        }
        Combination::TwoBombs => strike.blast(to, ALL_THE_WAY, ALL_THE_WAY),
    }
    strike.use_up(from);
    strike.use_up(to);
    strike.finish();
    true
}
