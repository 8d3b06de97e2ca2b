//! The finale: a win is played out. The specials fire, the spare moves become striped gems, and
//! those fire.

use super::ending::goals_met;
use super::strike::Strike;
use crate::engine::board::pieces::ARMED;
use crate::engine::{Form, Having, Piece, Position, Step};

/// Once a finale has had so many encores, no new gems drop. Each later one then takes pieces off
/// the board for good, so it ends even where a cascade of three colours would not.
pub(super) const LAST_REFILL: u64 = 20;

/// Fires every special, if the level is won. Like a swap, that starts the rounds anew.
pub(super) const fn volley(position: &mut Position, step: &mut Step) -> bool {
    if !goals_met(position) {
        return false;
    }
    let specials = position.board.find_trait(ARMED);
    if specials.is_empty() {
        return false;
    }
    (position.round, position.encore) = (0, position.encore.saturating_add(1));
    Strike::fire_all(position, specials, step);
    true
}

/// Makes a striped gem of a plain one for each of the `spare` moves, while there are any.
pub(super) const fn stripe(position: &mut Position, mut spare: u64, step: &mut Step) {
    position.encore = position.encore.saturating_add(1);
    let mut plain = position.board.find(Having::PlainGem);
    let mut left = plain.len();
    while spare > 0
        && let Some(square) = plain.pop()
    {
        // Taking each with the chance of `spare` in `left` makes every choice of gems as likely.
        if (position.random.below(left) as u64) < spare
            && let Piece::Gem(colour, _) = position.board.piece(square)
        {
            let form = [Form::StripedAcross, Form::StripedDown][position.random.below(2)];
            position.board.place(square, Piece::Gem(colour, form));
            step.made.add(square);
            spare -= 1;
        }
        left -= 1;
    }
}
