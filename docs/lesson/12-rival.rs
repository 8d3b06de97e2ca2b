//! Step 12: a rival that takes the most points that it can. The rules are in `duel/`.

#[macro_use]
mod kit;
mod duel;

use duel::{Board, Choice, Duel, SWAPS};

/// The swap that scores the most. Of those that score alike, it takes the first.
const fn search(board: Board) -> Choice {
    let mut best = Choice::NONE;
    each!(index, 0..SWAPS.len(), {
        let swap = SWAPS[index];
        let Some((_, points)) = board.play(swap) else { continue };
        best.positions += 1;
        if points > best.gain {
            (best.swap, best.gain) = (Some(swap), points);
        }
    });
    best
}

const DUEL: Duel = Duel::SO_FAR;
const REPLY: Choice = if DUEL.is_rivals_turn() { search(DUEL.board) } else { Choice::NONE };
static FRAME: &str = DUEL.frame(REPLY).as_str();

fn main() {
    print!("{FRAME}");
}
