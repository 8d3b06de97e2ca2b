//! Three players, from worst to best, and whole games played by them.

use super::choices;
use super::choose::deliberate;
use super::ticks::Ticks;
use crate::engine::rules::{Phase, Settled};
use crate::engine::{DuelResult, Ending, Mode, Position, Random, Swap};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Strategy {
    /// Any legal swap, each as likely as the next.
    Random,
    /// The swap whose first step looks best, with no thought for cascades or the next move.
    Casual,
    /// The swap that a hint would show.
    Bot,
}

/// How one game went.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GameResult {
    /// `None` if the game was given up, because it took too long.
    pub ending: Option<Ending>,
    pub swaps: u64,
    pub score: u64,
    /// The work that it took, choosing included.
    pub ticks: usize,
}

impl GameResult {
    pub fn won(&self) -> bool {
        matches!(self.ending, Some(Ending::Won { .. } | Ending::Duel(DuelResult::Won)))
    }
}

impl Strategy {
    /// Plays `start` to its end, under its own seed.
    pub fn play(self, start: &Position) -> GameResult {
        let patience = match self {
            Self::Random | Self::Casual => 100_000,
            // A run of survival is several times as long as a level.
            Self::Bot if start.mode == Mode::Survival => 12_000_000,
            Self::Bot => 600_000,
        };
        let allowance = Ticks::for_board(patience, start.board.size());
        game(start, allowance, &mut self.chooser(start))
    }

    /// What makes its choices in the game that begins at `start`.
    pub fn chooser(
        self,
        start: &Position,
    ) -> impl FnMut(&Settled, &mut Ticks) -> Option<Swap> + use<> {
        // Its own dice, so that a choice does not use up the gems to come.
        let mut dice = Random { seed: !start.random.seed };
        move |settled, ticks| self.choose(settled, &mut dice, ticks)
    }

    fn choose(self, settled: &Settled, dice: &mut Random, ticks: &mut Ticks) -> Option<Swap> {
        match self {
            Self::Random => {
                let mut legal = settled.swaps();
                let pick = dice.below(legal.len());
                std::iter::from_fn(|| legal.pop()).nth(pick)
            }
            Self::Casual => choices(settled)
                .map_while(|swap| Some((swap, ticks.glance(settled.position(), settled, swap)?)))
                .max_by(|one, other| one.1.total_cmp(&other.1))
                .map(|(swap, _)| swap),
            // Games are played side by side, so each keeps to one thread.
            Self::Bot => deliberate(settled, 1, ticks),
        }
    }
}

/// Plays a line that is already known.
pub fn follow(start: &Position, line: &[Swap]) -> GameResult {
    let mut swaps = line.iter().copied();
    game(start, Ticks::of_a_build(start), &mut |_, _| swaps.next())
}

type Chooser<'a> = dyn FnMut(&Settled, &mut Ticks) -> Option<Swap> + 'a;

/// Plays until the game ends, `choose` has no swap, or the allowance is spent.
pub fn game(start: &Position, allowance: Ticks, choose: &mut Chooser<'_>) -> GameResult {
    let (mut phase, mut swaps, mut ticks) = (Phase::of(start), 0, allowance);
    ticks.settle(&mut phase);
    while let Phase::Settled(settled) = &phase
        && settled.ending().is_none()
        && let Some(swap) = choose(settled, &mut ticks)
        && let Some(next) = ticks.swap(settled, swap)
    {
        phase = next;
        ticks.settle(&mut phase);
        swaps += 1;
    }
    let (ending, score) = (phase.ending(), phase.position().score);
    GameResult { ending, swaps, score, ticks: allowance.0 - ticks.0 }
}
