//! How good a position is: the progress made towards the goals, and the promise of the board.
//!
//! The unit is a point of score, and a fair move is worth about 1,000.

use crate::engine::rules::{Special, goals_met, remaining, special};
use crate::engine::{Aim, Board, Form, Piece, Position, Rules, Square};

/// More than anything short of a win can be worth on the way to it.
const WIN: f64 = 100_000.0;
const JELLY_LAYER: f64 = 700.0;
const BLOCKER_LAYER: f64 = 250.0;
/// More than a striped gem in hand, or the bot would keep the gem and leave the stone.
const WANTED_STONE: f64 = 2_500.0;
/// Each piece that still lies between a cherry and the foot of its column.
const UNDER_A_CHERRY: f64 = 700.0;

/// The worth of `now`, reached from `start`. Only worths with the same `start` compare.
///
/// `now` need not be settled: marked pieces count as gone.
pub fn worth(start: &Position, now: &Position) -> f64 {
    let points = (now.score - start.score) as f64;
    if now.rules == Rules::Classic {
        return points;
    }
    if goals_met(now) {
        // Capped, for the reward on an endless supply of moves would drown every other sum.
        return progress(start, now) + WIN + points.min(WIN) / 10.0;
    }
    // Under goals, points only break ties: they earn stars, but a win comes first.
    let gained = if now.goals.is_empty() { points } else { progress(start, now) + points / 50.0 };
    gained + promise(now)
}

/// Measured from `start` in whole numbers, since a count may be too large for a float to tell
/// from the next.
fn progress(start: &Position, now: &Position) -> f64 {
    let goals = start.goals.as_slice().iter().zip(now.goals.as_slice());
    goals
        .map(|(before, after)| {
            let done = if after.aim.is_counted() {
                remaining(start, *before) - remaining(now, *after)
            } else {
                0
            };
            done as f64 * price(after.aim)
        })
        .sum()
}

/// The worth of one unit of a goal.
fn price(aim: Aim) -> f64 {
    match aim {
        Aim::Score => 1.0,
        Aim::Striped => 2_000.0,
        Aim::Wrapped | Aim::Cherries => 4_000.0,
        Aim::Bomb => 8_000.0,
        Aim::Red | Aim::Green | Aim::Blue | Aim::Yellow | Aim::Purple | Aim::Orange => 200.0,
        // What lies on the board counts in `promise`.
        Aim::Jelly | Aim::Stones => 0.0,
    }
}

/// Specials in hand, less all that is still in the way.
fn promise(now: &Position) -> f64 {
    let size = now.board.size();
    let mut sum = 0.0;
    for column in 0..size.width() {
        let mut pieces_below = 0.0;
        for row in (0..size.height()).rev() {
            let square = Square { column, row };
            let cell = now.board.cell(square);
            if cell.jelly > 0 && (now.goals.is_empty() || wants(now, Aim::Jelly)) {
                sum -= f64::from(cell.jelly) * JELLY_LAYER * remoteness(&now.board, square);
            }
            if cell.marked || matches!(cell.piece, Piece::Empty | Piece::Hole) {
                continue;
            }
            sum += match cell.piece {
                Piece::Cherry if wants(now, Aim::Cherries) => -UNDER_A_CHERRY * pieces_below,
                Piece::Icing(layers) => -BLOCKER_LAYER * f64::from(layers),
                Piece::Gem(_, Form::Locked) => -BLOCKER_LAYER,
                Piece::Stone if wants(now, Aim::Stones) => -WANTED_STONE,
                Piece::Chocolate | Piece::Stone => -2.0 * BLOCKER_LAYER,
                Piece::Gem(..) | Piece::Bomb => {
                    special(cell.piece).map_or(0.0, |it| in_hand(now, it))
                }
                Piece::Cherry | Piece::Empty | Piece::Hole => 0.0,
            };
            pieces_below += 1.0;
        }
    }
    sum
}

/// What it is worth to hold a special. This is what makes the bot save them for each other.
fn in_hand(now: &Position, special: Special) -> f64 {
    let blast = match special {
        // Its second blast is certain, and needs no move.
        Special::Lit { reach } => return if reach == 1 { 600.0 } else { 1_500.0 },
        Special::Striped { .. } => 700.0,
        Special::Wrapped(_) => 1_300.0,
        Special::Bomb => 3_000.0,
    };
    let towards_goal = if wants(now, special.aim()) { price(special.aim()) / 2.0 } else { 0.0 };
    // The fewer moves are left, the less likely it is ever to be used.
    (blast + towards_goal) * now.moves.min(4) as f64 / 4.0
}

/// Jelly at an edge or beside a hole is in fewer runs, so a chance to clear it counts for more.
fn remoteness(board: &Board, Square { column, row }: Square) -> f64 {
    let (left, up) = (column.wrapping_sub(1), row.wrapping_sub(1));
    let walls = [(left, row), (column + 1, row), (column, up), (column, row + 1)]
        .into_iter()
        .map(|(column, row)| Square { column, row })
        .filter(|&side| !board.size().contains(side) || board.piece(side) == Piece::Hole);
    1.0 + walls.count() as f64 / 2.0
}

/// Whether there is a goal with this aim that still needs work.
fn wants(now: &Position, aim: Aim) -> bool {
    let mut goals = now.goals.as_slice().iter();
    goals.any(|goal| goal.aim == aim && (goal.count > 0 || !aim.is_counted()))
}
