//! One file for each mechanic, and here what a hit does to each piece, and what is left of each goal.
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

pub use self::specials::special;
use crate::engine::{Aim, Form, Goal, Mode, Piece, Position, Square};

/// Notes what a swap under the saga rules leaves to be done when the board has come to rest.
/// Unless it `has_others`, it has only plain gems and specials.
pub const fn begin_move(position: &mut Position, has_others: bool) {
    position.chocolate_hungry =
        has_others && !position.board.find_kind(Piece::Chocolate).is_empty();
    position.belts_due = position.terrain.belt_length > 0;
    position.fuses_due = matches!(position.mode, Mode::Survival)
        || (has_others || position.terrain.cannon_count > 0) && position.has_fuses();
    cannons::count_swap(&mut position.terrain);
    // A won frame that was given new moves and goals has left its finale behind.
    position.encore = 0;
}

/// Has a match or a blast take effect on `piece`. Says whether it took a gem or a bomb, which
/// scores and counts.
pub const fn hit(position: &mut Position, square: Square, piece: Piece) -> bool {
    match piece {
        Piece::Gem(colour, Form::Locked) => locks::hit(&mut position.board, square, colour),
        Piece::Gem(..) | Piece::Bomb => {
            position.board.mark_square(square);
            return true;
        }
        Piece::Icing(layers) => icing::hit(&mut position.board, square, layers),
        Piece::Chocolate => chocolate::hit(position, square),
        Piece::Stone => stone::hit(&mut position.board, square),
        Piece::Empty | Piece::Hole | Piece::Cherry => {}
    }
    false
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
