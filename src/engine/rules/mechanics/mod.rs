//! One file for each mechanic, and here the three questions that every piece and goal must answer.
//! No match has a wildcard, so the compiler points to each when a piece or a goal is added.

pub mod belts;
pub mod cannons;
pub mod cherries;
pub mod chocolate;
pub mod fuses;
mod icing;
pub mod jelly;
mod locks;
pub mod portals;
pub mod specials;
pub mod stone;

use self::specials::Special;
use crate::engine::{Aim, Form, Goal, Piece, Position, Square};

/// Notes what a swap under the saga rules leaves to be done when the board has come to rest.
pub const fn begin_move(position: &mut Position) {
    position.chocolate_hungry = !position.board.find_kind(Piece::Chocolate).is_empty();
    position.belts_due = position.terrain.belt_length > 0;
    position.fuses_due = position.has_fuses();
    cannons::count_swap(&mut position.terrain);
    // A won frame that was given new moves and goals has left its finale behind.
    position.encore = 0;
}

/// Has a match or a blast take effect on `piece`. Says whether it took a gem or a bomb, which
/// scores and counts.
pub const fn hit(position: &mut Position, square: Square, piece: Piece) -> bool {
    use Form::{Fuse, Lit, LitWide, NewFuse, Plain, StripedAcross, StripedDown, Wrapped};
    match piece {
        Piece::Gem(_, Plain | StripedAcross | StripedDown | Wrapped | Lit | LitWide)
        | Piece::Gem(_, Fuse(_) | NewFuse(_))
        | Piece::Bomb => {
            position.board.mark_square(square);
            return true;
        }
        Piece::Gem(colour, Form::Locked) => locks::hit(&mut position.board, square, colour),
        Piece::Icing(layers) => icing::hit(&mut position.board, square, layers),
        Piece::Chocolate => chocolate::hit(position, square),
        Piece::Stone => stone::hit(&mut position.board, square),
        Piece::Empty | Piece::Hole | Piece::Cherry => {}
    }
    false
}

/// How `piece` blasts, if it does.
pub const fn special(piece: Piece) -> Option<Special> {
    Some(match piece {
        Piece::Gem(_, Form::StripedAcross) => Special::Striped { across: true },
        Piece::Gem(_, Form::StripedDown) => Special::Striped { across: false },
        Piece::Gem(colour, Form::Wrapped) => Special::Wrapped(colour),
        Piece::Gem(_, Form::Lit) => Special::Lit { reach: 1 },
        Piece::Gem(_, Form::LitWide) => Special::Lit { reach: 2 },
        Piece::Bomb => Special::Bomb,
        Piece::Gem(_, Form::Plain | Form::Locked | Form::Fuse(_) | Form::NewFuse(_)) => {
            return None;
        }
        Piece::Empty | Piece::Hole => return None,
        Piece::Cherry | Piece::Chocolate | Piece::Icing(_) | Piece::Stone => return None,
    })
}

/// How much of a goal is still to do. It is met at 0.
pub const fn remaining(position: &Position, goal: Goal) -> u64 {
    match goal.aim {
        Aim::Score => goal.count.saturating_sub(position.score),
        Aim::Jelly => jelly::layers(&position.board),
        Aim::Stones => stone::left(&position.board),
        Aim::Red | Aim::Green | Aim::Blue | Aim::Yellow | Aim::Purple | Aim::Orange => goal.count,
        Aim::Cherries | Aim::Striped | Aim::Wrapped | Aim::Bomb => goal.count,
    }
}
