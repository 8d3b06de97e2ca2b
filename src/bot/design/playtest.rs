//! What a level must show in play before the generator keeps it. The cheapest tests come first.

use std::ops::RangeInclusive;

use crate::bot::rate::{BOT, CASUAL, FITTING, moves_for, stars_in_reach, with_ample_moves};
use crate::bot::series::Tally;
use crate::engine::rules::Phase;
use crate::engine::{Event, Form, Grade, Piece, Position, Swap};

/// With fewer, a level is a lottery. With more, it drags.
pub const MOVES: RangeInclusive<u64> = 15..=36;

/// What a level that passed is to be given.
pub struct Tuning {
    pub moves: u64,
    pub stars: [u64; 3],
    pub solution: Vec<Swap>,
}

pub enum Unsuitable {
    /// It takes too few moves.
    TooShort,
    /// It takes too many.
    TooLong,
    Other,
}

/// `report` hears how far the level has come, in hundredths.
pub fn playtest(
    level: &Position,
    grade: Grade,
    fewest_moves: u64,
    report: &(dyn Fn(usize) + Sync),
) -> Result<Tuning, Unsuitable> {
    if !opens_well(level) || !fills_up(level) {
        return Err(Unsuitable::Other);
    }
    let mut level = Position { moves: likely_moves(level, grade, fewest_moves)?, ..*level };
    let casual = settle_moves(&mut level, grade, report)?;
    if matches!(grade, Grade::Hard | Grade::Brutal) && !rewards_skill(&level, &casual, report) {
        return Err(Unsuitable::Other);
    }
    match stars_in_reach(&level, &casual) {
        Some((stars, Some(solution))) => Ok(Tuning { moves: level.moves, stars, solution }),
        _ => Err(Unsuitable::Other),
    }
}

/// The casual player's win rates to aim for. They lie well inside the grade, so that other seeds
/// would give the same one.
const fn win_rates(grade: Grade) -> RangeInclusive<u64> {
    match grade {
        Grade::Easy => 76..=94,
        Grade::Medium => 46..=64,
        Grade::Hard => 19..=30,
        Grade::Brutal => 4..=11,
    }
}

fn opens_well(level: &Position) -> bool {
    matches!(Phase::of(level), Phase::Settled(it) if it.ending().is_none() && it.swaps().len() >= 5)
}

/// Whether new gems can reach every cell, even while all the blockers stand.
fn fills_up(level: &Position) -> bool {
    let (mut drained, squares) = (*level, level.board.size().squares());
    for at in squares.clone() {
        if matches!(level.board.piece(at), Piece::Gem(_, Form::Plain) | Piece::Cherry) {
            drained.board.place(at, Piece::Empty);
        }
    }
    let mut phase = Phase::of(&drained);
    while let Phase::Moving(moving) = &phase
        && matches!(moving.step().event, Event::Fall | Event::Slide)
    {
        phase = moving.tick();
    }
    squares.into_iter().all(|at| phase.position().board.piece(at) != Piece::Empty)
}

/// A first guess, from up to 80 games. It stops at 20 if the guess is out of bounds by then.
fn likely_moves(level: &Position, grade: Grade, fewest: u64) -> Result<u64, Unsuitable> {
    let guess = |games: &Tally| match moves_for(grade, games) {
        Some(moves) if moves < fewest => Err(Unsuitable::TooShort),
        Some(moves) if moves <= *MOVES.end() => Ok(moves),
        _ => Err(Unsuitable::TooLong),
    };
    guess(&FITTING.play_while(&with_ample_moves(level), &|so_far| match so_far.games.len() {
        20 | 40 => guess(so_far).is_ok(),
        games => games < 80,
    }))
}

/// Plays the very games that grade a level, with a move more or less until they come out right.
fn settle_moves(
    level: &mut Position,
    grade: Grade,
    report: &(dyn Fn(usize) + Sync),
) -> Result<Tally, Unsuitable> {
    let (least, most) = win_rates(grade).into_inner();
    for _ in 0..4 {
        let casual = CASUAL.play_while(level, &|so_far| {
            let games = so_far.games.len();
            report(10 + 40 * games / CASUAL.len());
            // The fewer games there are, the further off their rate may be by chance.
            let slack = (CASUAL.len() / games) as u64 - 1;
            games < 50 || (least.saturating_sub(slack)..=most + slack).contains(&so_far.percent())
        });
        match casual.percent() {
            percent if percent < least => level.moves += 1,
            percent if percent > most => level.moves -= 1,
            _ => return Ok(casual),
        }
        if level.moves < *MOVES.start() {
            return Err(Unsuitable::TooShort);
        } else if level.moves > *MOVES.end() {
            return Err(Unsuitable::TooLong);
        }
    }
    Err(Unsuitable::Other)
}

/// Whether a rating would show the bot winning twice as often as the casual player, and three games
/// in ten at least. Its games are slow, so they stop once the rest could all be lost.
fn rewards_skill(level: &Position, casual: &Tally, report: &(dyn Fn(usize) + Sync)) -> bool {
    let wanted = (2 * casual.percent()).max(30);
    let bot = BOT.play_while(level, &|so_far| {
        let assured = 100 * so_far.wins().count() / BOT.len();
        report(50 + 45 * assured.min(wanted as usize) / wanted as usize);
        (assured as u64) < wanted && (so_far.games.len() < 4 || so_far.percent() >= wanted)
    });
    bot.percent() >= wanted
}
