//! Solution 12: a rival that looks ahead.

#[macro_use]
#[path = "../kit.rs"]
mod kit;
#[path = "../duel/mod.rs"]
pub mod duel;

use duel::{Board, Choice, Duel, SWAPS};

/// How many swaps the rival looks at in a game, counting its own.
const DEPTH: usize = 2;

/// The swap that gains the most on the other side, if both sides play their best for `depth` swaps.
pub const fn search(board: Board, depth: usize) -> Choice {
    let mut best = Choice::NONE;
    if depth == 0 {
        return best;
    }
    each!(index, 0..SWAPS.len(), {
        let swap = SWAPS[index];
        let Some((next, points)) = board.play(swap) else { continue };
        let answer = search(next, depth - 1);
        let gain = points - answer.gain;
        best.positions += 1 + answer.positions;
        if best.swap.is_none() || gain > best.gain {
            (best.swap, best.gain) = (Some(swap), gain);
        }
    });
    best
}

const DUEL: Duel = Duel::SO_FAR;
const REPLY: Choice =
    if DUEL.is_rivals_turn() { search(DUEL.board, DUEL.cap(DEPTH)) } else { Choice::NONE };
static FRAME: &str = DUEL.frame(REPLY).as_str();

pub fn main() {
    print!("{FRAME}");
}

// The check. Change nothing below this line.

/// Its rows are 6 to 8, and it has three swaps. `d7-d8` scores 4, and the best answer scores 6.
/// For `c6-c7` that is 3 and 4, and for `d8-e8` it is 3 and 6.
const BOARD: Board = Board::of(&["GGRRG", "RYGBY", "GBBYB"]);

#[track_caller]
const fn check(depth: usize, wanted: &str, gain: i32) {
    let choice = search(BOARD, depth);
    duel::name(choice.swap.expect("a side must swap, even if every swap loses")).assert_is(wanted);
    assert!(choice.gain == gain, "the swap is right, but its gain is not");
}

const _: () = check(1, "d7-d8", 4);
const _: () = check(2, "c6-c7", -1);
const _: () = check(3, "d7-d8", 1);
const _: () = assert!(search(BOARD, 2).positions > 3, "the answers are positions too");
const _: () = assert!(search(Board::EMPTY, 2).swap.is_none());
