//! Step 3: a score, written out with no allocator.

use std::io::Write;

use Cell::{Blue, Empty, Green, Red, Yellow};

/// `for index in range { … }`
macro_rules! each {
    ($index:pat, $range:expr, $body:block) => {{
        let std::ops::Range { mut start, end } = $range;
        while start < end {
            let $index = start;
            start += 1;
            $body
        }
    }};
}

/// `result?`
macro_rules! attempt {
    ($result:expr) => {
        match $result {
            Ok(value) => value,
            Err(error) => return Err(error),
        }
    };
}

/// A string with room for 256 bytes.
#[derive(Clone, Copy)]
struct Text {
    bytes: [u8; 256],
    len: usize,
}

impl Text {
    const EMPTY: Self = Self { bytes: [0; 256], len: 0 };

    const fn byte(mut self, byte: u8) -> Self {
        self.bytes[self.len] = byte;
        self.len += 1;
        self
    }

    const fn str(mut self, text: &str) -> Self {
        each!(index, 0..text.len(), {
            self = self.byte(text.as_bytes()[index]);
        });
        self
    }

    const fn number(mut self, number: usize) -> Self {
        if number >= 10 {
            self = self.number(number / 10);
        }
        self.byte(b'0' + (number % 10) as u8)
    }

    const fn as_str(&self) -> &str {
        match std::str::from_utf8(self.bytes.split_at(self.len).0) {
            Ok(text) => text,
            Err(_) => panic!("a text holds whole characters"),
        }
    }
}

const WIDTH: usize = 5;
const HEIGHT: usize = 4;

#[derive(Clone, Copy, PartialEq)]
enum Cell {
    Empty,
    Red,
    Green,
    Blue,
    Yellow,
}

impl Cell {
    /// `self == other`
    const fn is(self, other: Self) -> bool {
        self as u8 == other as u8
    }

    const fn letter(self) -> u8 {
        b".RGBY"[self as usize]
    }
}

type Board = [[Cell; WIDTH]; HEIGHT];

/// A row and a column, counted from 0 at the top left.
type Square = (usize, usize);

#[derive(Clone, Copy)]
struct Game {
    board: Board,
    score: usize,
}

const fn exchange(board: &mut Board, from: Square, to: Square) {
    (board[from.0][from.1], board[to.0][to.1]) = (board[to.0][to.1], board[from.0][from.1]);
}

/// How many more of the same gem follow `at` in one direction.
const fn alike(board: &Board, at: Square, down: isize, right: isize) -> usize {
    let next = (at.0.wrapping_add_signed(down), at.1.wrapping_add_signed(right));
    if next.0 < HEIGHT && next.1 < WIDTH && board[next.0][next.1].is(board[at.0][at.1]) {
        return 1 + alike(board, next, down, right);
    }
    0
}

const fn in_run(board: &Board, at: Square) -> bool {
    let across = alike(board, at, 0, -1) + alike(board, at, 0, 1);
    let down = alike(board, at, -1, 0) + alike(board, at, 1, 0);
    !board[at.0][at.1].is(Empty) && (across >= 2 || down >= 2)
}

/// The board after a swap, or why the rules refuse it.
const fn swap(mut board: Board, from: Square, to: Square) -> Result<Board, &'static str> {
    if from.0.abs_diff(to.0) + from.1.abs_diff(to.1) != 1 {
        return Err("the squares are not neighbours");
    } else if board[from.0][from.1].is(Empty) || board[to.0][to.1].is(Empty) {
        return Err("a square is empty");
    }
    exchange(&mut board, from, to);
    if in_run(&board, from) || in_run(&board, to) { Ok(board) } else { Err("it makes no run") }
}

/// Lets gems drop into the gaps below them, and says whether any did.
const fn fall(board: &mut Board) -> bool {
    let mut fell = false;
    each!(row, 1..HEIGHT, {
        each!(column, 0..WIDTH, {
            if board[row][column].is(Empty) && !board[row - 1][column].is(Empty) {
                exchange(board, (row - 1, column), (row, column));
                fell = true;
            }
        });
    });
    fell
}

/// Takes away every run, for a point a gem, and says whether there was one.
const fn clear(game: &mut Game) -> bool {
    let before = *game;
    each!(row, 0..HEIGHT, {
        each!(column, 0..WIDTH, {
            if in_run(&before.board, (row, column)) {
                game.board[row][column] = Empty;
                game.score += 1;
            }
        });
    });
    game.score > before.score
}

const fn draw(game: &Game) -> Text {
    let mut text = Text::EMPTY;
    each!(row, 0..HEIGHT, {
        each!(column, 0..WIDTH, {
            let gap = if column + 1 < WIDTH { " " } else { "\n" };
            text = text.byte(game.board[row][column].letter()).str(gap);
        });
    });
    text.str("score: ").number(game.score).str("\n")
}

const fn play(start: Board, from: Square, to: Square) -> Result<Game, &'static str> {
    let mut game = Game { board: attempt!(swap(start, from, to)), score: 0 };
    while fall(&mut game.board) || clear(&mut game) {}
    Ok(game)
}

const START: Board = [
    [Blue, Green, Blue, Red, Yellow],
    [Green, Yellow, Yellow, Blue, Green],
    [Red, Red, Yellow, Red, Blue],
    [Yellow, Blue, Green, Green, Red],
];

const DRAFT: Text = match play(START, (2, 2), (2, 3)) {
    Ok(game) => draw(&game),
    Err(why) => Text::EMPTY.str("refused: ").str(why).str("\n"),
};

static FRAME: [u8; DRAFT.len] = *DRAFT.as_str().as_bytes().first_chunk().unwrap();

fn main() -> std::io::Result<()> {
    std::io::stdout().write_all(&FRAME)
}
