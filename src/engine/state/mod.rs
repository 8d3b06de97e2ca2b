//! Everything that a frame shows. There is nothing else: a frame reads back to exactly this.

mod blasts;
mod duel;
mod goals;
mod grade;
mod mechanic;
mod mode;
mod notes;
mod random;
mod status;
mod step;
mod wave;

pub use blasts::{Blast, Blasts, Credits, Reach};
pub use duel::{Candidate, Choice, Duel, DuelResult, Rival, Side};
pub use goals::{Aim, Goal, Goals};
pub use grade::Grade;
pub use mechanic::Mechanic;
pub use mode::{Deal, Keeps, Mode, ModeFacts, Rules};
pub use notes::{LevelId, Notes};
pub use random::Random;
pub use status::{Ending, Status};
pub use step::{Event, Paths, Step};
pub use wave::{Wave, WaveFacts};

use super::board::{Board, Colour, Piece, Square, Terrain};
use super::key::Pointer;
use super::kit::each;

/// What a state file holds, apart from its keys and its claim.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct State {
    pub position: Position,
    pub pointer: Pointer,
    pub notes: Notes,
}

impl State {
    /// With the cursor in the middle and nothing noted.
    pub const fn of(position: Position) -> Self {
        Self { position, pointer: Pointer::on(position.board.size.centre()), notes: Notes::NONE }
    }
}

/// The part of a state that the rules change.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    pub board: Board,
    pub terrain: Terrain,
    pub rules: Rules,
    pub mode: Mode,
    pub score: u64,
    pub duel: Duel,
    pub wave: Wave,
    /// The swaps that are left.
    pub moves: u64,
    pub random: Random,
    /// New gems drop in.
    pub refill: bool,
    /// New gems take one of the first so many colours.
    pub colours: usize,
    pub goals: Goals,
    /// The scores for one, two and three stars.
    pub stars: Option<[u64; 3]>,
    /// Rounds of matches since the swap. 0 on a settled board, and under the classic rules.
    pub round: u64,
    /// The move under way has removed no chocolate so far.
    pub chocolate_hungry: bool,
    /// The belts have yet to advance in the move under way.
    pub belts_due: bool,
    /// The fuses have yet to burn in the move under way.
    pub fuses_due: bool,
    /// A win is played out.
    pub finale: bool,
    /// The volleys, rewards and rounds of matches that the finale has had. 0 until it begins.
    pub encore: u64,
}

impl Position {
    pub const DEFAULT_MOVES: u64 = Mode::Counted.facts().moves;

    /// With every field at its default.
    pub const fn new(board: Board, rules: Rules) -> Self {
        Self {
            board,
            terrain: Terrain::flat(),
            rules,
            mode: Mode::Counted,
            score: 0,
            duel: Duel::START,
            wave: Wave::FIRST,
            moves: Self::DEFAULT_MOVES,
            random: Random { seed: 0 },
            refill: true,
            colours: rules.colours(),
            goals: Goals::NONE,
            stars: None,
            round: 0,
            chocolate_hungry: false,
            belts_due: false,
            fuses_due: false,
            finale: false,
            encore: 0,
        }
    }

    /// Whether a fuse is on the board, or a cannon or a wave can bring one.
    pub const fn has_fuses(&self) -> bool {
        if let Mode::Survival = self.mode {
            return true;
        }
        each!(index, 0..self.terrain.cannon_count, {
            if self.terrain.cannon_list[index].piece.fuse().is_some() {
                return true;
            }
        });
        !(self.board.find_kind(Piece::FUSE).is_empty()
            && self.board.find_kind(Piece::NEW_FUSE).is_empty())
    }

    /// Gives points to the side whose turn it is, as far as its score has room for them.
    pub(crate) const fn earn(&mut self, mut points: u64, step: &mut Step) {
        if let Mode::Survival = self.mode {
            points = points.saturating_mul(self.wave.number);
        }
        let score = match self.duel.turn {
            Side::You => &mut self.score,
            Side::Rival => &mut self.duel.against,
        };
        let points = if points > u64::MAX - *score { u64::MAX - *score } else { points };
        *score += points;
        step.points += points;
    }

    /// Counts what was on `square` towards the goal with this aim, if that is still to meet.
    pub(crate) const fn credit(&mut self, aim: Aim, square: Square, step: &mut Step) {
        if self.goals.tally(aim) {
            step.credits.add(aim, square);
        }
    }

    /// The colour of the next new gem. This advances the seed.
    pub(crate) const fn next_colour(&mut self) -> Colour {
        Colour::ALL[self.random.below(self.colours)]
    }
}
