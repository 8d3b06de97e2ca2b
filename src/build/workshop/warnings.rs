//! What is wrong with a level that can be read. Each warning has a place, a cause and a fix, as a
//! refusal has.

use super::supply::{Obstacle, Supply};
use super::terrain;
use crate::engine::read::{Document, Refusal, Scan, place_of_cell, refusal};
use crate::engine::rules::{Game, Phase, Runs, goals_met, remaining};
use crate::engine::{
    Aim, Ending, Event, Field, Goal, Goals, Piece, Position, Rules, Square, Status,
};

/// A board of one colour has dozens of runs, and the first few make the point.
const MOST_RUNS: usize = 5;

/// All the warnings about `level`, which was read from `text`.
pub fn of<'text>(level: &Document<'text>, text: &'text str) -> Vec<Refusal<'text>> {
    let level = Inspection { document: level, file: Scan::new(text) };
    let mut warnings = Vec::new();
    if !level.is_in_play() {
        warnings.extend(level.runs());
        warnings.extend(level.shuffle());
        warnings.extend(level.met_already());
    }
    warnings.extend(level.hopeless());
    warnings
}

/// What is likely a slip, but may be meant. It fails no proof.
pub fn advice<'text>(level: &Document<'text>, text: &'text str) -> Vec<Refusal<'text>> {
    let level = Inspection { document: level, file: Scan::new(text) };
    let mut advice = terrain::transposed_cells(&level.position().terrain, text);
    advice.extend(level.empty_cells());
    advice
}

/// Only those that keep it from being won.
pub fn hopeless<'text>(level: &Document<'text>, text: &'text str) -> Vec<Refusal<'text>> {
    Inspection { document: level, file: Scan::new(text) }.hopeless()
}

struct Inspection<'a, 'text> {
    document: &'a Document<'text>,
    file: Scan<'text>,
}

impl<'text> Inspection<'_, 'text> {
    fn position(&self) -> &Position {
        &self.document.state.position
    }

    /// A saved game has runs and met goals as a matter of course. Every swap scores, but a
    /// designer may write a score too, so it takes one more sign of play.
    fn is_in_play(&self) -> bool {
        let (Document { grid, fields, .. }, position) = (self.document, self.position());
        let (board, is_frame) = (&position.board, grid.cursor.or(grid.selection).is_some());
        let is_falling =
            matches!(Phase::of(position).status(), Status::Moving(Event::Fall | Event::Slide));
        position.round > 0
            || board.size().squares().any(|square| board.cell(square).marked)
            || is_frame && is_falling
            || position.score > 0
                && (is_frame || position.moves == 0 || fields.get(Field::Status).is_some())
    }

    fn runs(&self) -> Vec<Refusal<'text>> {
        let board = &self.position().board;
        let mut runs = Runs::on(board);
        let runs = std::iter::from_fn(|| runs.pop(board)).take(MOST_RUNS).map(|run| {
            refusal!(
                self.cell(run.first),
                ["the opening board has a run, from ", run.first, " to ", run.last],
                ["change one of its gems, or it goes before the first move"]
            )
        });
        runs.collect()
    }

    /// New gems may score under any seed, and the board's own only if they do under this one.
    fn empty_cells(&self) -> Option<Refusal<'text>> {
        let (start, mut game) = (self.position(), Game::new(&self.document.state));
        if start.rules == Rules::Classic || self.is_in_play() || !self.runs().is_empty() {
            return None;
        }
        let mut filled = None;
        while filled.is_none() && matches!(game.tick()?, Event::Fall | Event::Slide) {
            let fills = |&at: &Square| {
                start.board.piece(at) == Piece::Empty
                    && game.position().board.piece(at) != Piece::Empty
            };
            filled = start.board.size().squares().find(fills);
        }
        let first = filled?;
        _ = game.settle();
        let outcome = match game.position().score - start.score {
            0 if !start.refill => return None,
            0 => "may score free points".into(),
            points => format!("score {points} free points"),
        };
        Some(refusal!(
            self.cell(first),
            ["empty cells such as ", first, " fill before the first move, and ", outcome.as_str()],
            ["write `?` for any gem, or `#` for a hole"]
        ))
    }

    fn shuffle(&self) -> Option<Refusal<'text>> {
        let is_stuck = Phase::of(self.position()).status() == Status::Moving(Event::Shuffle);
        is_stuck.then(|| self.no_swap("is shuffled before the first move"))
    }

    fn no_swap(&self, fate: &str) -> Refusal<'text> {
        refusal!(
            self.cell(Square { column: 0, row: 0 }),
            ["the opening board has no legal swap, and ", fate],
            ["place a gem so that one swap lines up three"]
        )
    }

    fn met_already(&self) -> Vec<Refusal<'text>> {
        let position = self.position();
        // With a score, one goal of several may well have been met in play.
        let counts = position.score == 0 || goals_met(position);
        let met =
            position.goals.as_slice().iter().filter(|&&it| counts && remaining(position, it) == 0);
        let warning = |&goal: &Goal| {
            let help = match goal.aim {
                Aim::Jelly => {
                    "the board has no jelly: write `R~` for a gem on some, or drop the goal"
                }
                Aim::Stones => "the board has no stone: write `X` for one, or drop the goal",
                Aim::Red
                | Aim::Green
                | Aim::Blue
                | Aim::Yellow
                | Aim::Purple
                | Aim::Orange
                | Aim::Score
                | Aim::Cherries
                | Aim::Striped
                | Aim::Wrapped
                | Aim::Bomb => "ask for more, or drop the goal",
            };
            refusal!(self.goal(goal.aim), ["the goal `", alone(goal), "` is met already"], [help])
        };
        met.map(warning).collect()
    }

    /// Judged on the board at rest, since a cascade under way may still do anything.
    fn hopeless(&self) -> Vec<Refusal<'text>> {
        let (written, mut game) = (self.position().goals, Game::new(&self.document.state));
        if game.settle().is_err() {
            return Vec::new();
        }
        let (rest, ending) = (game.position(), game.phase().ending());
        if matches!(ending, Some(Ending::Won { .. })) || ending.is_some() && self.is_in_play() {
            return Vec::new();
        }
        let (supply, mut warnings) = (Supply::of(rest), Vec::new());
        warnings.extend(ending.and_then(|ending| self.lost_already(ending)));
        for (&goal, left) in written.as_slice().iter().zip(rest.goals.as_slice()) {
            if let Some(obstacle) = supply.obstacle(left.aim, left.count) {
                let (why, help) = explain(self.position(), goal, obstacle, goal.count - left.count);
                let cause = format!("the goal `{}` cannot be met: {why}", alone(goal));
                warnings.push(refusal!(self.goal(goal.aim), [cause.as_str()], [help]));
            }
        }
        warnings
    }

    fn lost_already(&self, ending: Ending) -> Option<Refusal<'text>> {
        let board = &self.position().board;
        match ending {
            Ending::OutOfMoves if !self.position().goals.is_empty() => Some(refusal!(
                self.field(Field::Moves),
                ["the goals cannot be met without a move"],
                ["`meta-crush rate` suggests how many to give"]
            )),
            Ending::FuseRanOut => Some(refusal!(
                self.cell(board.size().squares().find(|&it| board.piece(it).fuse() == Some(0))?),
                ["this fuse has run out, and ends the game at once"],
                ["give it at least one move, as in `R/5`"]
            )),
            // After a run, what is left is a matter of the seed, and the run has its own warning.
            Ending::NoLegalSwap | Ending::NoShuffle => {
                Runs::on(board).is_empty().then(|| self.no_swap("ends the game at once"))
            }
            Ending::Won { .. } | Ending::OutOfMoves | Ending::Duel(_) => None,
        }
    }

    fn cell(&self, square: Square) -> Scan<'text> {
        place_of_cell(self.file, self.position().rules, square).unwrap_or(self.file.top())
    }

    fn field(&self, field: Field) -> Scan<'text> {
        self.document.fields.get(field).unwrap_or(self.file.top())
    }

    /// The word that names this goal.
    fn goal(&self, aim: Aim) -> Scan<'text> {
        let mut list = self.field(Field::Goal);
        while !list.is_empty() {
            let word = list.take_letters();
            if Aim::spelt(word.name().as_bytes()) == Some(aim) {
                return word;
            }
            list.take();
        }
        self.field(Field::Goal)
    }
}

/// The cause and the fix. `done` is what the board does by itself, before any move.
fn explain(level: &Position, goal: Goal, obstacle: Obstacle, done: u64) -> (String, &'static str) {
    let most = match obstacle {
        Obstacle::TooFew(most) => most + done,
        Obstacle::OutOfReach(square) if goal.aim == Aim::Stones => {
            let why =
                format!("only a blast breaks the stone on {square}, and no special can be made");
            return (why, "make room for four in a line, or place a special");
        }
        Obstacle::OutOfReach(square) => {
            let why = format!("no gem can ever be cleared on {square}");
            return (why, "move that jelly to where gems arrive and can match");
        }
    };
    let cannons = match level.terrain.cannons() {
        [] => "",
        _ => ", with all that cannons load within the moves",
    };
    match (goal.aim, goal.aim.colour()) {
        (Aim::Cherries, _) => (
            format!("at most {most} can be collected{cannons}"),
            "cherries come only from the board and from cannons: add some, as `&`, or ask for fewer",
        ),
        (_, Some(colour)) if level.refill => (
            format!(
                "no {colour} drops with {} colours, so at most {most} can be cleared{cannons}",
                level.colours
            ),
            "`> colours: N` drops the first N of R G B Y P O: raise it, or ask for fewer",
        ),
        (_, Some(_)) => (
            format!("refill is off, so at most {most} can be cleared{cannons}"),
            "put more on the board, turn refill on, or ask for fewer",
        ),
        (_, None) => (
            format!("none can be made here, so at most {most} can be fired{cannons}"),
            "make room for the match that makes one, place some, or ask for fewer",
        ),
    }
}

/// As a file writes it.
fn alone(goal: Goal) -> Goals {
    let mut goals = Goals::NONE;
    goals.add(goal);
    goals
}
