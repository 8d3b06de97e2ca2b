//! Swaps that need no match: two specials, or a bomb and a gem.

use super::strike::{ALL_THE_WAY, Strike};
use crate::engine::board::{Board, Colour, Form, Piece, Square, Swap};
use crate::engine::state::{Position, Step};

enum Combination {
    /// Whole rows and columns, with this many more on each side of the middle ones.
    Cross(usize),
    TwoWrapped(Colour, Colour),
    /// A bomb and the gem on this square.
    BombAndGem(Square, Colour, Form),
    TwoBombs,
}

impl Combination {
    const fn of(board: &Board, Swap { from, to }: Swap) -> Option<Self> {
        use Form::{StripedAcross, StripedDown, Wrapped};
        Some(match (board.piece(from), board.piece(to)) {
            (Piece::Bomb, Piece::Bomb) => Self::TwoBombs,
            (Piece::Bomb, Piece::Gem(colour, form)) => Self::BombAndGem(to, colour, form),
            (Piece::Gem(colour, form), Piece::Bomb) => Self::BombAndGem(from, colour, form),
            (Piece::Gem(one, Wrapped), Piece::Gem(other, Wrapped)) => Self::TwoWrapped(one, other),
            (Piece::Gem(_, one), Piece::Gem(_, other)) => match (one, other) {
                (StripedAcross | StripedDown, StripedAcross | StripedDown) => Self::Cross(0),
                (StripedAcross | StripedDown, Wrapped) | (Wrapped, StripedAcross | StripedDown) => {
                    Self::Cross(1)
                }
                _ => return None,
            },
            _ => return None,
        })
    }
}

/// Whether the two pieces combine. Only then can the direction of a swap change its result.
pub const fn combines(board: &Board, swap: Swap) -> bool {
    Combination::of(board, swap).is_some()
}

/// Sets off the two pieces that `swap` has just exchanged, if they combine.
pub(super) const fn strike(position: &mut Position, swap: Swap, step: &mut Step) -> bool {
    let Some(combination) = Combination::of(&position.board, swap) else {
        return false;
    };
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
        Combination::BombAndGem(_, colour, Form::Plain) => strike.blast_colour(colour),
        Combination::BombAndGem(gem, colour, form) => {
            strike.convert(colour, form);
            strike.fire(gem);
        }
        Combination::TwoBombs => strike.blast(to, ALL_THE_WAY, ALL_THE_WAY),
    }
    strike.use_up(from);
    strike.use_up(to);
    strike.finish();
    true
}
