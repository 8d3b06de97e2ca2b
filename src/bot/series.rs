//! One level played under many seeds, on every core.

use std::ops::Range;

use super::cores;
use super::players::{GameResult, Strategy};
use super::ticks::Ticks;
use crate::engine::{Position, Random};

/// Games to be played. They differ only in the gems that drop.
#[derive(Clone, Debug)]
pub struct Series {
    pub player: Strategy,
    pub seeds: Range<u64>,
    /// No further game counts once so many are spent, or fewer on a board over 9×9.
    pub ticks: usize,
}

/// The games of a series, in the order of their seeds.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub games: Vec<GameResult>,
}

impl Series {
    /// Under each of `seeds`, however long that takes.
    pub const fn of(player: Strategy, seeds: Range<u64>) -> Self {
        Self { player, seeds, ticks: usize::MAX / 9 }
    }

    pub const fn len(&self) -> usize {
        self.seeds.end.saturating_sub(self.seeds.start) as usize
    }

    pub const fn is_empty(&self) -> bool {
        self.len() == 0
    }

    pub fn play(&self, level: &Position) -> Tally {
        self.play_while(level, &|_| true)
    }

    /// Asks `go_on` after each game, with the games so far.
    pub fn play_while(&self, level: &Position, go_on: &(dyn Fn(&Tally) -> bool + Sync)) -> Tally {
        self.play_on(cores::available(), level, go_on)
    }

    /// The same, on so many threads.
    pub fn play_on(
        &self,
        threads: usize,
        level: &Position,
        go_on: &(dyn Fn(&Tally) -> bool + Sync),
    ) -> Tally {
        let mut ticks = Ticks::for_board(self.ticks, level.board.size());
        let mut tally = Tally::default();
        let play = |index: usize| {
            let random = Random { seed: self.seeds.start + index as u64 };
            self.player.play(&Position { random, ..*level })
        };
        cores::in_order(threads, self.len(), play, |game| {
            tally.games.push(game);
            ticks.spend(game.ticks);
            go_on(&tally) && ticks.0 > 0
        });
        tally
    }
}

impl Tally {
    pub fn wins(&self) -> impl Iterator<Item = &GameResult> {
        self.games.iter().filter(|game| game.won())
    }

    /// How many games in a hundred were won. A half goes to the even number.
    pub fn percent(&self) -> u64 {
        let share = 100.0 * self.wins().count() as f64 / self.games.len().max(1) as f64;
        share.round_ties_even() as u64
    }

    /// How many swaps each win took, from the fewest to the most.
    pub fn winning_swaps(&self) -> Vec<u64> {
        self.sorted(|game| game.swaps)
    }

    /// What each win scored, from the least to the most.
    pub fn winning_scores(&self) -> Vec<u64> {
        self.sorted(|game| game.score)
    }

    fn sorted(&self, figure: fn(&GameResult) -> u64) -> Vec<u64> {
        let mut figures = Vec::from_iter(self.wins().map(figure));
        figures.sort_unstable();
        figures
    }
}
