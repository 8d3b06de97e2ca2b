//! Searching for a winning line, with the real seed: a beam search that widens until it wins.

use super::choices;
use super::ticks::Ticks;
use super::worth::worth;
use crate::engine::rules::{Phase, Settled, goals_met};
use crate::engine::{Ending, Swap};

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
    /// What is left of the ticks that one build may play.
    replay: Ticks,
}

/// Swaps that win from `phase`, or `None` if none were found within [`SEARCH_BUDGET`].
///
/// If the level has stars, the search goes on until a line earns all three. Failing that, this is
/// the win that scored most.
pub fn winning_line(phase: &Phase) -> Option<Vec<Swap>> {
    search(phase, SEARCH_TICKS)
}

/// [`winning_line`], within so many ticks.
pub(super) fn search(phase: &Phase, ticks: usize) -> Option<Vec<Swap>> {
    let mut search = Ticks::for_board(ticks, phase.position().board.size());
    let mut replay = Ticks::of_a_build(phase.position());
    let mut phase = *phase;
    replay.settle(&mut phase);
    let Phase::Settled(start) = phase else { return None };
    if start.position().goals.is_empty() {
        return None;
    }
    let enough = start.position().stars.map_or(0, |[_, _, three]| three);

    let (mut width, mut best) = (2, None::<(u64, Vec<Swap>)>);
    loop {
        let mut beam = vec![Branch { swaps: Vec::new(), end: start, worth: 0.0, replay }];
        let mut tried_everything = true;
        while !beam.is_empty() {
            for win in beam.extract_if(.., |line| goals_met(line.end.position())) {
                let score = win.end.position().score;
                if score >= enough {
                    return Some(win.swaps);
                } else if best.as_ref().is_none_or(|(most, _)| score > *most) {
                    best = Some((score, win.swaps));
                }
            }
            tried_everything &= beam.len() <= width;
            beam.truncate(width);
            beam = extend(&start, &beam, &mut search);
        }
        if tried_everything || search.0 == 0 {
            return best.map(|(_, swaps)| swaps);
        }
        width *= 4;
    }
}

/// Every line that is one swap longer than one in `beam`, the worthiest first.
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
            // A line that has lost would take the place of one that may still win.
            if let Phase::Settled(end) = phase
                && matches!(end.ending(), None | Some(Ending::Won { .. }))
            {
                longer.push(Branch {
                    swaps: [&line.swaps[..], &[swap]].concat(),
                    worth: worth(start.position(), end.position()),
                    replay: Ticks(line.replay.0 - spent),
                    end,
                });
            }
        }
    }
    longer.sort_by(|one, other| other.worth.total_cmp(&one.worth));
    longer.dedup_by(|one, other| one.end.position() == other.end.position());
    longer
}
