//! Saga matches: runs that share a square form one shape, which scores and may leave a special.

use super::changed::Changed;
use super::runs::{Run, Runs};
use super::strike::Strike;
use crate::engine::board::lanes::FULL;
use crate::engine::kit::{each, each_bit};
use crate::engine::{Area, Board, Form, Piece, Position, Square, Step, Swap};

const THREE_POINTS: u64 = 60;

/// Plays one round of matches, with every blast that it sets off.
pub const fn play(
    position: &mut Position,
    mut runs: Runs,
    changed: Changed,
    swap: Option<Swap>,
    step: &mut Step,
) {
    position.round = position.round.saturating_add(1);
    if position.encore > 0 {
        position.encore = position.encore.saturating_add(1);
    }
    let (round, squares, threes) = (position.round, runs.squares(), runs.lone_threes());
    if let Some(count) = threes {
        // As most matches are. They have no shapes to find.
        position.earn((THREE_POINTS * count as u64).saturating_mul(round), step);
        if !changed.others && only_vanish(position, &squares) {
            step.hit = squares;
            return position.board.mark(squares);
        }
    }
    let mut strike = Strike::begin(position, step);
    strike.matches(squares);
    while threes.is_none()
        && let Some(run) = runs.pop(&strike.before)
    {
        let shape = Shape::gather(&strike.before, run, &mut runs);
        let (points, special) = shape.prize(&strike.before);
        strike.earn(points.saturating_mul(round));
        if let Some(special) = special {
            strike.make(shape.heart(swap), special);
        }
    }
    strike.finish();
}

/// Whether the gems on these squares set nothing off, peel no jelly and count towards no goal.
const fn only_vanish(position: &Position, squares: &Area) -> bool {
    each_bit!(index, squares.used, {
        let column = &position.board.columns[index];
        if (column.traits | column.floor) & (squares.rows(index) * FULL) != 0 {
            return false;
        }
    });
    position.goals.len == 0
}

struct Shape {
    squares: Area,
    longest: Run,
    crossing: Option<Square>,
}

impl Shape {
    /// The shape that `first` belongs to, whose other runs are taken out of `runs`.
    const fn gather(board: &Board, first: Run, runs: &mut Runs) -> Self {
        let mut shape = Self { squares: Area::NONE, longest: first, crossing: None };
        let mut unvisited = Area::NONE;
        shape.add(first, &mut unvisited);
        while let Some(square) = unvisited.pop() {
            if let Some(run) = runs.take_through(board, square) {
                if shape.crossing.is_none() {
                    shape.crossing = Some(square);
                }
                shape.add(run, &mut unvisited);
            }
        }
        shape
    }

    const fn add(&mut self, run: Run, unvisited: &mut Area) {
        if run.length() > self.longest.length() {
            self.longest = run;
        }
        each!(index, 0..run.length(), {
            let square = run.square(index);
            self.squares.add(square);
            unvisited.add(square);
        });
    }

    /// The shape's points and the special that it leaves.
    const fn prize(&self, board: &Board) -> (u64, Option<Piece>) {
        let Piece::Gem(colour, _) = board.piece(self.longest.first) else {
            panic!("a run is made of gems")
        };
        match (self.longest.length(), self.crossing) {
            (5.., _) => (200, Some(Piece::Bomb)),
            (_, Some(_)) => (200, Some(Piece::Gem(colour, Form::Wrapped))),
            (4, _) if self.longest.is_across() => {
                (120, Some(Piece::Gem(colour, Form::StripedDown)))
            }
            (4, _) => (120, Some(Piece::Gem(colour, Form::StripedAcross))),
            _ => (THREE_POINTS, None),
        }
    }

    /// Where the special appears.
    const fn heart(&self, swap: Option<Swap>) -> Square {
        match (swap, self.crossing) {
            (Some(swap), _) if self.squares.contains(swap.to) => swap.to,
            (Some(swap), _) if self.squares.contains(swap.from) => swap.from,
            (_, Some(crossing)) => crossing,
            _ => self.longest.square((self.longest.length() - 1) / 2),
        }
    }
}
