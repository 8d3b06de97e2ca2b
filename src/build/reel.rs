//! Chooses what a reel holds. The rehearsal plays each candidate natively and reckons what it would
//! cost the compiler, so a reel is never late, however large the board or long the cascade.

use super::rehearsal::Rehearsal;
use crate::bot;
use crate::engine::rules::{Game, Phase, Settled};
use crate::engine::{Event, Key, Position, Rules, Step, Swap};
use crate::wire::order::Ahead;

/// The work of a reel that a key may be waiting for: about as long again as an empty build.
const PROMPT: Work = Work(3_500);
/// The work of a piece of a replay, which is baked while the last is watched.
const REPLAY: Work = Work(7_000);
/// The most for the cascade of a hint, which may never be played.
const HINTED: Work = Work(2_500);

/// What const evaluation may still do. A unit is about what one changed cell costs it.
struct Work(usize);

impl Work {
    fn is_left(&self) -> bool {
        self.0 > 0
    }

    /// For playing `step` and drawing the frame after it.
    fn pay(&mut self, step: &Step, position: &Position) {
        let size = position.board.size();
        let columns = size.width() * if position.rules == Rules::Saga { 8 } else { 7 };
        let cells = step.fell.len() + step.hit.len() + step.made.len() + step.moved.iter().count();
        let search =
            if step.event == Event::Shuffle { 20 * size.width() * size.height() } else { 0 };
        self.0 = self.0.saturating_sub(30 + columns + cells + 10 * step.fired.len() + search);
    }
}

/// A reel, as the keys that lead to each of its frames: the ticks of the game's own cascade, and
/// then, from the board where that ends, its swaps, or the hint with its swap and ticks.
pub fn choose(rehearsal: &Rehearsal, ahead: Ahead, held: &[Swap]) -> Vec<Key> {
    let (game, mut keys, mut work) = (&rehearsal.game, Vec::new(), PROMPT);
    let end = rehearsal.foresee(&[Key::Settle], || follow(*game.phase(), &mut work, &mut keys));
    let Some(settled) = end else { return keys };
    let mut swaps = rehearsal.foresee(&[Key::Settle], || match ahead {
        _ if settled.awaits_reply() => Vec::new(),
        Ahead::Swaps | Ahead::Reply => Vec::from_iter(bot::choices(&settled)),
        Ahead::Hint => Vec::from_iter(bot::best_swap(&settled)),
    });
    if ahead == Ahead::Hint {
        keys.extend(swaps.iter().copied().map(Key::Suggest));
    }
    let hand = game.pointer.selection.unwrap_or(game.pointer.cursor);
    swaps.retain(|swap| !held.contains(swap));
    swaps.sort_by_key(|swap| hand.distance(swap.from).min(hand.distance(swap.to)));
    for swap in swaps {
        rehearsal.foresee(&[Key::Swap(swap), Key::Settle], || {
            let (phase, step) = settled.swap(swap).expect("it is one of the board's").play();
            keys.push(Key::Swap(swap));
            work.pay(&step, phase.position());
            if ahead == Ahead::Hint {
                follow(phase, &mut { HINTED }, &mut keys);
            }
        });
        if !work.is_left() {
            break;
        }
    }
    keys
}

/// Adds a tick for each frame of a cascade. Returns the board at its end, if the work lasts.
fn follow(mut phase: Phase, work: &mut Work, keys: &mut Vec<Key>) -> Option<Settled> {
    loop {
        match &phase {
            Phase::Settled(settled) => return Some(*settled),
            Phase::Moving(_) if !work.is_left() => return None,
            Phase::Moving(moving) => {
                keys.push(Key::Tick);
                work.pay(moving.step(), phase.position());
                phase = moving.tick();
            }
        }
    }
}

/// Cuts the keys of a recording in two: one reel's worth, with every tick spelt out, and the rest.
pub fn split_replay(mut game: Game, mut keys: &[Key]) -> (Vec<Key>, Vec<Key>) {
    let (mut piece, mut work) = (Vec::new(), REPLAY);
    while let (true, [next, later @ ..]) = (work.is_left(), keys) {
        let waits = next.settles() && matches!(game.phase(), Phase::Moving(_));
        let key = if waits { Key::Tick } else { *next };
        keys = if waits { keys } else { later };
        game.press(key).expect("the whole recording is within the budget");
        work.pay(&game.step.take().unwrap_or(Step::BLANK), game.position());
        piece.push(key);
    }
    (piece, keys.into())
}
