//! All of step 12 but the search: it replays the swaps so far, and draws the frame.
//!
//! You swap first, and then the sides take turns. New gems fill the gaps after each turn.

#![allow(dead_code, reason = "the game and the exercise's check each need only some of this")]

mod board;

pub use board::{Board, SIZE, SWAPS, Swap};

use super::kit::Text;

/// How long a game lasts, for both sides together.
pub const TURNS: usize = 16;

/// What a search found.
#[derive(Clone, Copy)]
pub struct Choice {
    pub swap: Option<Swap>,
    /// How many more points the side to move will take than the other side.
    pub gain: i32,
    /// How many boards the search has looked at.
    pub positions: usize,
}

impl Choice {
    pub const NONE: Self = Self { swap: None, gain: 0, positions: 0 };
}

#[derive(Clone, Copy)]
pub struct Duel {
    pub board: Board,
    /// It decides the gems to come. The search gets only the board, so it cannot see them.
    seed: u64,
    /// Yours, and then the rival's.
    pub scores: [usize; 2],
    pub turns: usize,
    /// The swaps so far, with a space before each.
    history: Text,
}

impl Duel {
    /// The game that the environment variables `DEAL` and `SWAPS` describe during the build.
    pub const SO_FAR: Self = {
        let seed = match option_env!("DEAL") {
            Some(digits) => u64::from_str_radix(digits, 10),
            None => Ok(1),
        };
        let Ok(seed) = seed else { panic!("a deal is a whole number") };
        Self::replay(seed, if let Some(swaps) = option_env!("SWAPS") { swaps } else { "" })
    };

    /// Deals a board, and makes swaps such as `c3-d3 a1-a2` on it. A wrong one fails the build.
    pub const fn replay(mut seed: u64, swaps: &str) -> Self {
        let mut board = Board::EMPTY;
        board.refill(&mut seed);
        let mut duel = Self { board, seed, scores: [0, 0], turns: 0, history: Text::EMPTY };
        let mut swaps = swaps.as_bytes().trim_ascii_start();
        while !swaps.is_empty() {
            duel.play(take_swap(&mut swaps));
        }
        duel
    }

    pub const fn is_rivals_turn(&self) -> bool {
        self.turns % 2 == 1
    }

    /// `depth`, or the turns left if they are fewer. The last swap gets no answer.
    pub const fn cap(&self, depth: usize) -> usize {
        if depth < TURNS - self.turns { depth } else { TURNS - self.turns }
    }

    pub const fn play(&mut self, swap: Swap) {
        assert!(self.turns < TURNS, "the game is over");
        let Some((board, points)) = self.board.play(swap) else {
            panic!("{}", name(swap).str(" makes no run").as_str());
        };
        self.board = board;
        self.board.refill(&mut self.seed);
        self.scores[self.turns % 2] += points as usize;
        self.turns += 1;
        self.history = self.history.str(" ").str(name(swap).as_str());
    }

    /// The board, the rival's `reply` and the board after it, if there is one, and your choices.
    pub const fn frame(mut self, reply: Choice) -> Text {
        let mut text = self.draw(Text::EMPTY);
        if let Some(swap) = reply.swap {
            self.play(swap);
            text = text.str("\nrustc weighed ").number(reply.positions).str(" positions");
            text = self.draw(text.str(", and plays ").str(name(swap).as_str()).str("\n\n"));
        }
        if self.turns > 0 {
            text = text.str("so far:").str(self.history.as_str()).str("\n");
        }
        self.prompt(text).str("\n")
    }

    const fn draw(&self, mut text: Text) -> Text {
        text = text.str("  a b c d e f g h\n");
        each!(row, 0..SIZE, {
            text = text.number(row + 1);
            each!(column, 0..SIZE, {
                text = text.byte(b' ').byte(self.board.letter((row, column)));
            });
            text = text.str("\n");
        });
        text = text.str("you ").number(self.scores[0]).str(", rustc ").number(self.scores[1]);
        text.str(", turns left ").number(TURNS - self.turns).str("\n")
    }

    /// The legal swaps, or the result if no turn or no swap is left.
    const fn prompt(&self, text: Text) -> Text {
        let mut legal = Text::EMPTY;
        each!(index, 0..SWAPS.len(), {
            if self.turns < TURNS && self.board.play(SWAPS[index]).is_some() {
                legal = legal.str(" ").str(name(SWAPS[index]).as_str());
            }
        });
        if !legal.as_str().is_empty() {
            assert!(!self.is_rivals_turn(), "the search chose no swap, though there is one");
            return text.str("you can swap:").str(legal.as_str());
        }
        match self.scores {
            [you, rival] if you > rival => text.str("game over: you win"),
            [you, rival] if you < rival => text.str("game over: rustc wins"),
            _ => text.str("game over: a draw"),
        }
    }
}

/// Such as `c3-d3`. The letter is the column.
pub const fn name(swap: Swap) -> Text {
    let (from, to) = swap.squares();
    let text = Text::EMPTY.byte(b'a' + from.1 as u8).number(from.0 + 1);
    text.byte(b'-').byte(b'a' + to.1 as u8).number(to.0 + 1)
}

/// Takes a swap off the front of `swaps`.
const fn take_swap(swaps: &mut &[u8]) -> Swap {
    const FORM: &str = "a swap is two squares from a1 to h8, as in `c3-d3`";
    let [a @ b'a'..=b'h', b @ b'1'..=b'8', b'-', c @ b'a'..=b'h', d @ b'1'..=b'8', rest @ ..] =
        *swaps
    else {
        panic!("{}", FORM);
    };
    assert!(matches!(rest, [] | [b' ', ..]), "{}", FORM);
    *swaps = rest.trim_ascii_start();
    Swap::new(square(*a, *b), square(*c, *d)).expect("the squares of a swap must be neighbours")
}

const fn square(letter: u8, digit: u8) -> board::Square {
    ((digit - b'1') as usize, (letter - b'a') as usize)
}
