//! Plays your bot and the built-in players through the same games. Needs the feature `bot`.
//!
//! A bot is a closure from a settled game to one of its swaps. The game that it is given has a
//! made-up seed, so what it finds by playing ahead is a guess at the gems to come.

use core::fmt;

use super::duel::Rival;
use super::game::{Game, Settled};
use super::swaps::LegalSwap;
use crate::bot::cores;
use crate::bot::players::{self, GameResult, Strategy};
use crate::bot::ticks::Ticks;
use crate::engine::rules::{self, Phase, rival};
use crate::engine::{Random, Side, State, Swap};

/// The seed that a bot is shown, whatever the real one is.
const MADE_UP_SEED: u64 = 0x6d61_6465_2075_7021;
/// A game that takes more ticks than this is given up, and is not won. Thinking is free.
const PATIENCE: usize = 100_000;

/// Plays each of `levels` once under each of `seeds`. Any game will do as a level.
///
/// ```
/// # use meta_crush_saga::{arena, game};
/// let level = game!("R R G B
///                    B Y R G
///                    G G B Y
///                    > rules: saga
///                    > goal: R 3
///                    > moves: 1");
/// let table = arena::levels([level], 1..=5, |game| game.swaps().next().unwrap());
/// assert_eq!((table.yours.wins, table.yours.games), (5, 5));
/// ```
pub fn levels(
    levels: impl IntoIterator<Item = Game>,
    seeds: impl IntoIterator<Item = u64>,
    bot: impl FnMut(&Settled) -> LegalSwap<'_>,
) -> Table {
    let seeds = Vec::from_iter(seeds);
    let games = |level: Game| seeds.iter().map(move |&seed| level.reseeded(seed).position().0);
    Table::of(&Vec::from_iter(levels.into_iter().flat_map(games)), bot)
}

/// Plays the duel of each of `seeds` twice: with the first turn, and with the second. Against
/// [`Rival::Friend`], each player makes the swaps of both sides.
///
/// ```
/// # use meta_crush_saga::{Rival, arena};
/// let table = arena::duels(Rival::O0, [1], |game| game.reply(Rival::O2).unwrap());
/// assert_eq!((table.yours.wins, table.yours.games), (2, 2));
/// ```
pub fn duels(
    rival: Rival,
    seeds: impl IntoIterator<Item = u64>,
    bot: impl FnMut(&Settled) -> LegalSwap<'_>,
) -> Table {
    let both_sides = |seed| {
        let mut states = [Game::duel(rival, seed).position().0; 2];
        states[1].position.duel.turn = Side::Rival;
        states
    };
    Table::of(&Vec::from_iter(seeds.into_iter().flat_map(both_sides)), bot)
}

/// How each player did in the same games. It prints as a table.
///
/// ```
/// # use meta_crush_saga::{Game, Rules, arena};
/// let game: Game = format!("{}> goal: score 1", Game::deal(Rules::Saga, 1)).parse()?;
/// let table = arena::levels([game], [1], |game| game.hint());
/// assert_eq!(table.yours, table.built_in);
/// assert!(table.to_string().starts_with("player     wins  games  mean score\nyours "));
/// # Ok::<(), meta_crush_saga::Refusal>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Table {
    /// The closure.
    pub yours: Results,
    /// Makes any legal swap.
    pub random: Results,
    /// Makes the swap whose first step looks best.
    pub casual: Results,
    /// Makes the swap of [`Settled::hint`].
    pub built_in: Results,
}

/// One player's games, summed up.
///
/// ```
/// # use meta_crush_saga::arena;
/// let table = arena::levels([], 1..=5, |game| game.hint());
/// assert_eq!((table.casual.games, table.casual.mean_score), (0, 0));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Results {
    /// How many it played.
    pub games: usize,
    /// How many it won. A drawn duel is not won.
    pub wins: usize,
    /// Of all its games, rounded down.
    pub mean_score: u64,
}

impl Table {
    fn of(starts: &[State], mut bot: impl FnMut(&Settled) -> LegalSwap<'_>) -> Self {
        let yours = Vec::from_iter(starts.iter().map(|start| {
            play(start, |settled| {
                let blind = settled.reseeded(Random { seed: MADE_UP_SEED })?;
                let Game::Settled(blind) = Game::of(&Phase::Settled(blind), *start) else {
                    return None;
                };
                Some(bot(&blind).swap().inner())
            })
        }));
        let [random, casual, built_in] =
            [Strategy::Random, Strategy::Casual, Strategy::Bot].map(|it| built_in(it, starts));
        Self { yours: Results::of(&yours), random, casual, built_in }
    }
}

fn built_in(player: Strategy, starts: &[State]) -> Results {
    let mut games = Vec::new();
    let play_one = |index: usize| {
        let mut choose = player.chooser(&starts[index].position);
        play(&starts[index], |settled| choose(settled, &mut Ticks(usize::MAX)))
    };
    cores::in_order(cores::available(), starts.len(), play_one, |game| {
        games.push(game);
        true
    });
    Results::of(&games)
}

/// One game, in which a duel's rival makes its own swaps.
fn play(start: &State, mut choose: impl FnMut(&rules::Settled) -> Option<Swap>) -> GameResult {
    players::game(
        &start.position,
        Ticks(PATIENCE),
        &mut |settled, _| match settled.awaits_reply() {
            true => Some(rival::choose(settled, settled.position().duel.rival)?.swap),
            false => choose(settled),
        },
    )
}

impl Results {
    fn of(games: &[GameResult]) -> Self {
        let total: u128 = games.iter().map(|game| u128::from(game.score)).sum();
        let mean_score = (total / games.len().max(1) as u128) as u64;
        Self { games: games.len(), wins: games.iter().filter(|it| it.won()).count(), mean_score }
    }
}

impl fmt::Display for Table {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { yours, random, casual, built_in } = self;
        let rows =
            [("yours", yours), ("random", random), ("casual", casual), ("built-in", built_in)];
        writeln!(out, "player     wins  games  mean score")?;
        rows.iter().try_for_each(|(name, Results { games, wins, mean_score })| {
            writeln!(out, "{name:8} {wins:6} {games:6} {mean_score:11}")
        })
    }
}
