//! How good a position is: the progress made towards the goals, and the promise of the board.
//!
//! The unit is a point of score, and a fair move is worth about 1,000.

use crate::engine::board::lanes;
use crate::engine::board::pieces::MARKED;
use crate::engine::rules::{Special, goals_met, remaining, special};
use crate::engine::{Aim, Board, Form, Having, Piece, Position, Rules, Square};

/// More than anything short of a win can be worth on the way to it.
const WIN: f64 = 100_000.0;
const JELLY_LAYER: f64 = 700.0;
const BLOCKER_LAYER: f64 = 250.0;
/// More than a striped gem in hand, or the bot would keep the gem and leave the stone.
const WANTED_STONE: f64 = 2_500.0;
/// Each piece that still lies between a cherry and the place where it is collected.
const UNDER_A_CHERRY: f64 = 700.0;
/// A fuse that leaves one more move. One that leaves two is a quarter as bad, and so on.
const LAST_CHANCE: f64 = 20_000.0;

/// The worth of `now`, reached from `start`. Only worths with the same `start` compare.
///
/// `now` need not be settled: marked pieces count as gone.
pub fn worth(start: &Position, now: &Position) -> f64 {
    // A wave multiplies the points, but staying alive is worth as much as ever.
    let points = (now.score - start.score) as f64 / start.wave.number as f64;
    if now.rules == Rules::Classic {
        return points;
    }
    if goals_met(now) {
        // Capped, for the reward on an endless supply of moves would drown every other sum.
        return progress(start, now) + WIN + points.min(WIN) / 10.0;
    }
    // Under goals, points only break ties: they earn stars, but a win comes first.
    let gained = if now.goals.is_empty() { points } else { progress(start, now) + points / 50.0 };
    gained + promise(now) - cherries_way(now)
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
    let mut sum = 0.0;
    for (column, cells) in now.board.columns[..now.board.size.width].iter().enumerate() {
        let dull =
            cells.rows(Having::PlainGem) | cells.with(MARKED) | cells.empty() | cells.holes();
        let mut rows = lanes::ALL & !dull | cells.rows(Having::Jelly);
        while rows != 0 {
            let row = lanes::bottom(rows);
            rows ^= lanes::only(row);
            let square = Square { column, row };
            let cell = now.board.cell(square);
            if cell.jelly > 0 && (now.goals.is_empty() || wants(now, Aim::Jelly)) {
                sum -= f64::from(cell.jelly) * JELLY_LAYER * remoteness(&now.board, square);
            }
            if cell.marked || matches!(cell.piece, Piece::Empty | Piece::Hole) {
                continue;
            }
            sum += match cell.piece {
                Piece::Gem(_, Form::Fuse(moves) | Form::NewFuse(moves)) => -danger(now, moves),
                Piece::Icing(layers) => -BLOCKER_LAYER * f64::from(layers),
                Piece::Gem(_, Form::Locked) => -BLOCKER_LAYER,
                Piece::Stone if wants(now, Aim::Stones) => -WANTED_STONE,
                Piece::Chocolate | Piece::Stone => -2.0 * BLOCKER_LAYER,
                Piece::Gem(..) | Piece::Bomb => {
                    special(cell.piece).map_or(0.0, |it| in_hand(now, it))
                }
                Piece::Cherry | Piece::Empty | Piece::Hole => 0.0,
            };
        }
    }
    sum
}

/// What a fuse with so many `moves` on it threatens.
fn danger(now: &Position, moves: u8) -> f64 {
    match moves.saturating_sub(now.fuses_due.into()) {
        0 => WIN,
        left if u64::from(left) > now.moves => 0.0,
        left => LAST_CHANCE / f64::from(left) / f64::from(left),
    }
}

/// All that lies in the way of the cherries that are still wanted. One that a cannon has yet to
/// bring counts as just above its column, so that its coming is no loss.
fn cherries_way(now: &Position) -> f64 {
    let Some(goal) = now.goals.as_slice().iter().find(|goal| goal.aim == Aim::Cherries) else {
        return 0.0;
    };
    let mut cherries = now.board.find_kind(Piece::Cherry);
    let cherries = std::iter::from_fn(|| cherries.pop()).filter(|&it| !now.board.cell(it).marked);
    let mut ways = Vec::from_iter(
        cherries.map(|it| way(now, it).skip(1).filter(|&it| is_full(now, it)).count()),
    );
    ways.sort_unstable();
    ways.truncate(goal.count.try_into().unwrap_or(usize::MAX));

    let cannons = now.terrain.cannons().iter().filter(|cannon| cannon.piece == Piece::Cherry);
    let longest = cannons.map(|it| way(now, Square { column: it.column, row: 0 }).count()).max();
    // Capped, or a float could not tell one count from the next.
    let to_come = (goal.count - ways.len() as u64).min(1_000) as usize;
    UNDER_A_CHERRY * (ways.iter().sum::<usize>() + to_come * longest.unwrap_or(0)) as f64
}

/// The squares that a piece falls through from `start` on, by way of any portals.
fn way(now: &Position, start: Square) -> impl Iterator<Item = Square> {
    std::iter::successors(Some(start), |&square| {
        if let Some(portal) = now.terrain.portals().find(|portal| portal.entry == square) {
            return Some(portal.exit);
        }
        let below = Square { row: square.row + 1, ..square };
        let is_exit = now.terrain.portals().any(|portal| portal.exit == below);
        (now.board.size().contains(below) && !is_exit).then_some(below)
    })
}

fn is_full(now: &Position, square: Square) -> bool {
    let cell = now.board.cell(square);
    !cell.marked && !matches!(cell.piece, Piece::Empty | Piece::Hole)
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
