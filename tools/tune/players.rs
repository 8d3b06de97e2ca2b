//! Three players, from worst to best, and whole games played by them.

use crate::bot::ticks::Ticks;
use crate::bot::worth::worth;
use crate::bot::{best_swap, choices};
use crate::engine::board::Swap;
use crate::engine::rules::{Phase, Settled};
use crate::engine::state::{Ending, Position, Random};

#[derive(Clone, Copy)]
pub enum Player {
    /// Any legal swap, each as likely as the next.
    Random,
    /// The swap whose first step looks best, with no thought for cascades or the next move.
    Casual,
    Bot,
}

/// How one game went.
pub struct Outcome {
    pub won: bool,
    pub swaps: u64,
    pub score: u64,
}

impl Player {
    /// Plays `start` once under each of the seeds from 1 to `games`.
    pub fn play_many(self, start: &Position, games: u64) -> Vec<Outcome> {
        (1..=games).map(|seed| self.play(&Position { random: Random { seed }, ..*start })).collect()
    }

    pub fn play(self, start: &Position) -> Outcome {
        // Its own dice, so that a choice does not use up the gems to come.
        let mut dice = Random { seed: !start.random.seed };
        game(start, |settled| self.choose(settled, &mut dice))
    }

    fn choose(self, settled: &Settled, dice: &mut Random) -> Option<Swap> {
        match self {
            Self::Random => {
                let mut legal = settled.swaps();
                let pick = dice.below(legal.len());
                std::iter::from_fn(|| legal.pop()).nth(pick)
            }
            Self::Casual => choices(settled)
                .filter_map(|swap| {
                    let phase = settled.swap(swap)?.play().0;
                    Some((swap, worth(settled.position(), phase.position())))
                })
                .max_by(|one, other| one.1.total_cmp(&other.1))
                .map(|(swap, _)| swap),
            Self::Bot => best_swap(settled),
        }
    }
}

/// Plays a line that is already known.
pub fn follow(start: &Position, line: &[Swap]) -> Outcome {
    let mut swaps = line.iter().copied();
    game(start, |_| swaps.next())
}

/// Plays until `choose` has no legal swap to offer, or a cascade will not end.
fn game(start: &Position, mut choose: impl FnMut(&Settled) -> Option<Swap>) -> Outcome {
    let (mut phase, mut swaps) = (Phase::of(start), 0);
    let mut ticks = Ticks(1_000_000);
    ticks.settle(&mut phase);
    while let Phase::Settled(settled) = &phase
        && let Some(swap) = choose(settled)
        && let Some(next) = ticks.swap(settled, swap)
    {
        phase = next;
        ticks.settle(&mut phase);
        swaps += 1;
    }
    let won = matches!(phase.ending(), Some(Ending::Won { .. }));
    Outcome { won, swaps, score: phase.position().score }
}
