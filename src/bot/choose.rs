//! Choosing a swap by imagining what may drop.
//!
//! Each swap is tried against the same made-up seeds. After each stage the worse half is dropped,
//! so most of the work goes into telling the best few apart.

use super::cores;
use super::ticks::Ticks;
use super::worth::worth;
use crate::engine::rules::{Phase, Settled, combines};
use crate::engine::{Duel, Mode, Position, Random, Swap};

const STAGES: usize = 4;
const TICKS_PER_STAGE: usize = 2_500;
/// Even on a board with hundreds of swaps, each gets a glance.
const SHORTEST_TRIAL: usize = 4;
/// The next swap is less sure than this one: it may rest on gems that were only imagined.
const TRUST_IN_FOLLOW_UP: f64 = 0.7;
/// A stage lasts a few milliseconds, so more threads would cost more to start than they save.
const MOST_THREADS: usize = 4;

/// Every legal swap. One that combines two specials comes in both directions, because its blast
/// centres on the cell swapped to.
pub fn choices(settled: &Settled) -> impl Iterator<Item = Swap> {
    let mut swaps = settled.swaps();
    std::iter::from_fn(move || swaps.pop()).flat_map(|swap| {
        let reversed = combines(&settled.position().board, swap).then(|| swap.reversed());
        std::iter::once(swap).chain(reversed)
    })
}

/// The swap that the bot would make, or `None` if there is no legal one.
///
/// It depends on what a player can see, and not on the seed.
pub fn best_swap(settled: &Settled) -> Option<Swap> {
    deliberate(settled, cores::available().min(MOST_THREADS), &mut Ticks(0))
}

/// [`best_swap`], with its work charged to `payer`. It does the same work whatever that has left.
pub(super) fn deliberate(settled: &Settled, threads: usize, payer: &mut Ticks) -> Option<Swap> {
    // A win is a win, so no play-out plays the finale.
    let mut alone = Position { finale: false, ..*settled.position() };
    // In a duel it plays as if every turn were its own.
    if alone.mode == Mode::Duel {
        (alone.mode, alone.duel) = (Mode::Counted, Duel::START);
    }
    let Phase::Settled(seen) = Phase::of(&alone) else {
        unreachable!("without a finale, a settled board has even less to do");
    };
    let stage = Ticks::for_board(TICKS_PER_STAGE, settled.position().board.size()).0;
    let mut totals: Vec<(Swap, f64)> = choices(settled).map(|swap| (swap, 0.0)).collect();
    let mut dreamt = 0;

    for _ in 0..STAGES {
        if totals.len() < 2 {
            break;
        }
        let allowance = (stage / totals.len()).max(SHORTEST_TRIAL);
        let (swaps, first) = (Vec::from_iter(totals.iter().map(|it| it.0)), dreamt);
        let try_one = |number: usize| {
            let (index, mut ticks) = (number % swaps.len(), Ticks(allowance));
            let worth =
                play_out(&dream(&seen, first + number / swaps.len()), swaps[index], &mut ticks);
            (index, worth, allowance - ticks.0)
        };
        let mut spent = 0;
        cores::in_order(threads, usize::MAX, try_one, |(index, worth, ticks)| {
            totals[index].1 += worth;
            spent += ticks;
            // A stage ends only once every swap has been tried in the same dreams.
            let is_last = index + 1 == swaps.len();
            dreamt += usize::from(is_last);
            !is_last || spent < stage
        });
        payer.spend(spent);
        totals.sort_by(|one, other| other.1.total_cmp(&one.1));
        totals.truncate(totals.len().div_ceil(2));
    }
    totals.first().map(|&(swap, _)| swap)
}

/// The board under the made-up seed with this `number`.
fn dream(seen: &Settled, number: usize) -> Settled {
    let mut seeds = Random { seed: 0 };
    let seed = (0..=number).fold(0, |_, _| seeds.below(u32::MAX as usize)) as u64;
    seen.reseeded(Random { seed }).expect("it has swaps to choose from")
}

/// Plays `swap` to rest, then glances at the first step of each swap that could follow it.
fn play_out(settled: &Settled, swap: Swap, ticks: &mut Ticks) -> f64 {
    let start = settled.position();
    let mut phase = ticks.swap(settled, swap).expect("a legal swap, and a fresh allowance");
    ticks.settle(&mut phase);
    let reached = worth(start, phase.position());
    let Phase::Settled(next) = &phase else { return reached };
    let followed =
        choices(next).map_while(|swap| ticks.glance(start, next, swap)).fold(reached, f64::max);
    reached + TRUST_IN_FOLLOW_UP * (followed - reached)
}
