//! How hard a level is, and the moves and stars that would suit it.

use std::cmp::Ordering;

use super::players::{Strategy, follow};
use super::series::{Series, Tally};
use super::solve::search;
use crate::engine::rules::Phase;
use crate::engine::{Grade, Mode, Position, Swap};

// The ticks keep a rating within ten seconds on two cores. An ordinary level needs far fewer,
// except in the bot's series.
pub const RANDOM: Series = Series { player: Strategy::Random, seeds: 1..401, ticks: 600_000 };
/// The games that give a level its grade.
pub const CASUAL: Series = Series { player: Strategy::Casual, seeds: 1..401, ticks: 1_500_000 };
pub const BOT: Series = Series { player: Strategy::Bot, seeds: 1..21, ticks: 3_500_000 };
/// Moves are fitted on other seeds than those of the grade, which is then a fair test of them.
pub const FITTING: Series = Series { player: Strategy::Casual, seeds: 401..601, ticks: 600_000 };
const SOLVING_TICKS: usize = 400_000;

/// A level that needs more should have an easier board or goal.
pub const MOST_MOVES: u64 = 60;

/// Hears how much of some work is done, and how much there is. It may be called from any thread.
pub type OnProgress<'a> = &'a (dyn Fn(usize, usize) + Sync);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rating {
    pub random: Tally,
    pub casual: Tally,
    pub bot: Tally,
    pub grade: Grade,
    /// The casual player's games with [`MOST_MOVES`], which show how many moves a win takes.
    pub ample: Tally,
    /// For each of [`Grade::ALL`], the moves that would give about that grade, if any would.
    pub moves: [Option<u64>; 4],
    /// For the moves that the level has. `None` if no game was won.
    pub stars: Option<[u64; 3]>,
}

/// Has each player play `level` under many seeds. Where games are very long, fewer are played.
pub fn rate(level: &Position, progress: OnProgress<'_>) -> Rating {
    // Only scores need the finale.
    let bare = Position { finale: false, ..*level };
    let all = RANDOM.ticks + CASUAL.ticks + FITTING.ticks + BOT.ticks + SOLVING_TICKS;
    let mut done = 0;
    let mut play = |series: Series, level: &Position| {
        let tally = series.play_while(level, &|so_far| {
            progress(done + series.ticks / series.len() * so_far.games.len(), all);
            true
        });
        done += series.ticks;
        tally
    };
    let random = play(RANDOM, &bare);
    let casual = play(CASUAL, level);
    let ample = play(FITTING, &with_ample_moves(level));
    let bot = play(BOT, level);
    let stars = [&casual, &bot].into_iter().find_map(|it| Some(stars_in_reach(level, it)?.0));
    progress(all, all);
    let moves = std::array::from_fn(|index| moves_for(Grade::ALL[index], &ample));
    Rating { grade: Grade::of(casual.percent()), random, casual, bot, ample, moves, stars }
}

/// The level as it is played to see how many moves it takes.
pub fn with_ample_moves(level: &Position) -> Position {
    Position { moves: MOST_MOVES, mode: Mode::Counted, finale: false, ..*level }
}

/// The moves within which the casual player won enough of its `ample` games for `grade`.
pub fn moves_for(grade: Grade, ample: &Tally) -> Option<u64> {
    // Below the middle of each grade: a player that is short of moves spends the specials that it
    // would hoard here, and so wins sooner.
    let percent = match grade {
        Grade::Easy => 78,
        Grade::Medium => 44,
        Grade::Hard => 17,
        Grade::Brutal => 3,
    };
    ample.winning_swaps().get(ample.games.len() * percent / 100).copied().filter(|&moves| moves > 0)
}

/// The moves with which [`rate`] gives `level` this very grade, if any do.
pub fn fit_moves(level: &Position, grade: Grade) -> Option<u64> {
    let ample = FITTING.play(&with_ample_moves(level));
    let (mut moves, mut fewest, mut most) =
        (moves_for(grade, &ample).unwrap_or(MOST_MOVES), 1, MOST_MOVES);
    while (fewest..=most).contains(&moves) {
        let found = Grade::of(CASUAL.play(&Position { moves, ..*level }).percent());
        match (found as u8).cmp(&(grade as u8)) {
            Ordering::Equal => return Some(moves),
            Ordering::Less => (most, moves) = (moves - 1, moves - 1),
            Ordering::Greater => (fewest, moves) = (moves + 1, moves + 1),
        }
    }
    None
}

/// Two stars for three of these wins in four, and three stars for one in twenty.
pub fn stars_for(tally: &Tally) -> Option<[u64; 3]> {
    let scores = tally.winning_scores();
    let beating = |percent: usize| scores.get(scores.len() * percent / 100).copied();
    Some(rising([*scores.first()? / 2, beating(25)?, beating(95)?]))
}

/// [`stars_for`] these games of `level`, and a line that earns them under the level's own seed, if
/// the solver finds a win at all.
pub fn stars_in_reach(level: &Position, games: &Tally) -> Option<([u64; 3], Option<Vec<Swap>>)> {
    let stars = stars_for(games)?;
    let line = search(&Phase::of(&Position { stars: Some(stars), ..*level }), SOLVING_TICKS);
    let score = line.as_ref().map_or(u64::MAX, |line| follow(level, line).score);
    Some((within_reach(stars, score), line))
}

/// `stars`, lowered if need be so that `score` earns all three.
pub fn within_reach([one, two, three]: [u64; 3], score: u64) -> [u64; 3] {
    rising([one, two, three.min(score)])
}

/// Rounds each score down, and to below the next.
fn rising([one, two, three]: [u64; 3]) -> [u64; 3] {
    let unit = [1_000, 100, 10].into_iter().find(|unit| three >= 10 * unit).unwrap_or(1);
    let three = (three / unit).max(3);
    let two = (two / unit).clamp(2, three - 1);
    [(one / unit).clamp(1, two - 1), two, three].map(|units| units * unit)
}
