//! Searching for a winning line, with the real seed: a beam search that widens until it wins.

use super::choices;
use super::ticks::Ticks;
use super::worth::worth;
use crate::engine::rules::{Game, Phase, Settled, goals_met};
use crate::engine::{State, Swap};

const SEARCH_TICKS: usize = 2_000_000;
/// With endless moves, the first narrow beam would otherwise spend the whole budget.
const LONGEST_LINE: usize = 500;

/// What [`winning_line`] may spend, in words.
pub const SEARCH_BUDGET: &str = "500 swaps and 2,000,000 ticks of search (fewer ticks above 9x9)";

/// A line of play, and where it leads.
struct Branch {
    swaps: Vec<Swap>,
    end: Settled,
    worth: f64,
    /// What is left of the ticks that one build may play. A longer line could not be replayed.
    replay: Ticks,
}

/// Swaps that win from `phase`, or `None` if none were found within [`SEARCH_BUDGET`].
pub fn winning_line(phase: &Phase) -> Option<Vec<Swap>> {
    let mut search = Ticks::for_board(SEARCH_TICKS, phase.position().board.size());
    let mut replay = Ticks(Game::new(&State::of(*phase.position())).most_ticks() as usize);
    let mut phase = *phase;
    replay.settle(&mut phase);
    let Phase::Settled(start) = phase else { return None };
    if start.position().goals.is_empty() {
        return None;
    }

    let mut width = 2;
    loop {
        let mut beam = vec![Branch { swaps: Vec::new(), end: start, worth: 0.0, replay }];
        let mut tried_everything = true;
        while let Some(best) = beam.first() {
            if goals_met(best.end.position()) {
                return Some(best.swaps.clone());
            }
            beam = extend(&start, &beam, &mut search);
            tried_everything &= beam.len() <= width;
            beam.truncate(width);
        }
        if tried_everything || search.0 == 0 {
            return None;
        }
        width *= 4;
    }
}

/// Every line that is one swap longer than one in `beam`: wins first, then by worth.
fn extend(start: &Settled, beam: &[Branch], search: &mut Ticks) -> Vec<Branch> {
    let mut longer = Vec::new();
    for line in beam.iter().filter(|line| line.swaps.len() < LONGEST_LINE) {
        for swap in choices(&line.end) {
            let allowance = line.replay.0.min(search.0);
            let mut ticks = Ticks(allowance);
            let Some(mut phase) = ticks.swap(&line.end, swap) else { break };
            ticks.settle(&mut phase);
            let spent = allowance - ticks.0;
            search.0 -= spent;
            if let Phase::Settled(end) = phase {
                longer.push(Branch {
                    swaps: [&line.swaps[..], &[swap]].concat(),
                    worth: worth(start.position(), end.position()),
                    replay: Ticks(line.replay.0 - spent),
                    end,
                });
            }
        }
    }
    let won = |line: &Branch| goals_met(line.end.position());
    longer.sort_by(|one, other| won(other).cmp(&won(one)).then(other.worth.total_cmp(&one.worth)));
    longer.dedup_by(|one, other| one.end.position() == other.end.position());
    longer
}
