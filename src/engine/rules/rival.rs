//! The duel's rival. In play only const evaluation runs this search: no native code calls it.
//!
//! It looks ahead on a board where no new gems drop, so it knows nothing of those to come. Beyond
//! its own swap it follows only the strong ones, which make a special or set one off: there are few,
//! and they decide a duel.

use super::{Game, Outcome, OverBudget, Phase, Settled, Swaps};
use crate::engine::kit::{attempt, each, each_of, min};
use crate::engine::{Candidate, Choice, Key, Random, Rival, Square, Swap};

/// What a free swap is worth beyond its points and the swap that follows it.
const FREE_SWAP: i64 = 400;
/// What the side to move gains if it has no strong swap.
const PLAIN_SWAP: i64 = 60;
/// The most work for one choice. A tick costs a unit for each column, so a large board is searched less far.
const WORK: usize = 7_500;
/// Making a swap and listing those that follow cost about as much as so many ticks.
const TICKS_FOR_A_SWAP: usize = 4;
/// A large board has more swaps than there is time for.
const MOST_CANDIDATES: usize = 48;

/// One pass over the candidates: it weighs the best `width` again, looking `depth` swaps beyond each.
#[derive(Clone, Copy)]
struct Pass {
    width: usize,
    depth: usize,
}

const ALL: usize = MOST_CANDIDATES;
const O2: &[Pass] = &[Pass { width: ALL, depth: 0 }, Pass { width: 2, depth: 1 }];
const O3: &[Pass] = &[Pass { width: ALL, depth: 1 }, Pass { width: 5, depth: 2 }];

/// [`Game::press`], with the rival's swap if the key is `reply` and the turn is the compiler's.
pub const fn press(game: &mut Game, key: Key) -> Result<(Outcome, Option<Choice>), OverBudget> {
    let outcome = attempt!(game.press(key));
    if let (Key::Reply, Phase::Settled(settled)) = (key, game.phase())
        && settled.awaits_reply()
        && let Some(choice) = choose(settled, settled.position().duel.rival)
    {
        return Ok((attempt!(game.press(Key::Swap(choice.swap))), Some(choice)));
    }
    Ok((outcome, None))
}

/// The swap that `rival` would make for the side to move. `None` for a friend, or if there is no swap.
pub const fn choose(settled: &Settled, rival: Rival) -> Option<Choice> {
    let board = settled.without_refill();
    let mut search = Search::of(&board);
    if search.count == 0 {
        return None;
    }
    match rival {
        Rival::O0 => return Some(search.guess(&board)),
        Rival::O1 => search.weigh_first_steps(&board),
        Rival::O2 => search.make_passes(&board, O2),
        Rival::O3 => search.make_passes(&board, O3),
        Rival::Friend => return None,
    }
    let mut candidates = [None; _];
    each!(index, 0..min(search.count, Choice::LISTED), {
        candidates[index] = Some(search.candidates[index]);
    });
    Some(Choice { swap: search.candidates[0].swap, candidates, positions: search.positions })
}

struct Search {
    /// The first `count` are in the running. Those that are weighed go from the best down.
    candidates: [Candidate; MOST_CANDIDATES],
    count: usize,
    /// How many of them, at first, are strong.
    strong: usize,
    positions: u64,
    work_left: usize,
}

impl Search {
    /// With the strong swaps first, in case there is no time for all.
    const fn of(board: &Settled) -> Self {
        const CORNER: Square = Square { column: 0, row: 0 };
        let candidates = [Candidate { swap: Swap { from: CORNER, to: CORNER }, worth: 0 }; _];
        let (strong, mut others) = (board.strong_swaps(), board.swaps());
        let mut search =
            Self { candidates, count: 0, strong: strong.len(), positions: 0, work_left: WORK };
        others.remove_all(strong);
        search.add(strong);
        search.add(others);
        search
    }

    const fn add(&mut self, mut swaps: Swaps) {
        while self.count < MOST_CANDIDATES
            && let Some(swap) = swaps.pop()
        {
            self.candidates[self.count].swap = swap;
            self.count += 1;
        }
    }

    /// Any swap, by dice that depend only on what can be seen. It is a strong one only if all are,
    /// or chance alone would set off every combination that a beginner leaves.
    const fn guess(&self, board: &Settled) -> Choice {
        let position = board.position();
        let first = if self.strong < self.count { self.strong } else { 0 };
        let mut dice = Random { seed: position.board.columns[0].colours as u64 ^ position.moves };
        let swap = self.candidates[first + dice.below(self.count - first)].swap;
        Choice { swap, candidates: [None; _], positions: 0 }
    }

    const fn weigh_first_steps(&mut self, board: &Settled) {
        each!(index, 0..self.count, {
            let step = board.listed(self.candidates[index].swap).first_step();
            self.positions += 1;
            self.rank(index, step.points as i64 + if step.made.is_empty() { 0 } else { FREE_SWAP });
        });
    }

    /// A candidate on which the work runs out is dropped, with those after it.
    const fn make_passes(&mut self, board: &Settled, passes: &[Pass]) {
        each_of!(Pass { width, depth }, passes, {
            each!(index, 0..min(self.count, width), {
                let worth = self.worth(board, self.candidates[index].swap, depth);
                if self.work_left == 0 {
                    // With fewer than two to compare, the pass before has the last word.
                    self.count = if index < 2 { self.count } else { index };
                    return;
                }
                self.rank(index, worth);
            });
            self.count = min(self.count, width);
        });
    }

    /// Gives the candidate at `index` its worth, and moves it up past those that are worth less.
    const fn rank(&mut self, mut index: usize, worth: i64) {
        let swap = self.candidates[index].swap;
        while index > 0 && self.candidates[index - 1].worth < worth {
            self.candidates[index] = self.candidates[index - 1];
            index -= 1;
        }
        self.candidates[index] = Candidate { swap, worth };
    }

    /// What the side to move gains on the other by `swap` and its cascade, and by `depth` more swaps.
    const fn worth(&mut self, board: &Settled, swap: Swap, depth: usize) -> i64 {
        let (next, ticks) = board.listed(swap).play_out();
        let (before, after) = (board.position(), next.position());
        self.positions += 1;
        self.work_left =
            self.work_left.saturating_sub((ticks + TICKS_FOR_A_SWAP) * before.board.size.width);
        let points =
            ((after.score - before.score) + (after.duel.against - before.duel.against)) as i64;
        let following = match depth {
            _ if after.moves == 0 => 0,
            0 => PLAIN_SWAP,
            _ => self.best(&next, depth - 1),
        };
        if after.moves == before.moves {
            points + FREE_SWAP + following
        } else {
            points - following
        }
    }

    /// The most that the side to move can gain.
    const fn best(&mut self, board: &Settled, depth: usize) -> i64 {
        let (mut swaps, mut best) = (board.strong_swaps(), PLAIN_SWAP);
        while self.work_left > 0
            && let Some(swap) = swaps.pop()
        {
            let worth = self.worth(board, swap, depth);
            best = if worth > best { worth } else { best };
        }
        best
    }
}
