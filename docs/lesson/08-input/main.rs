//! Step 8: the keys come from a file, through `build.rs`.

use Cell::{Blue, Empty, Green, Red, Yellow};
use phases::Phase;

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

/// The fields are private to this module, so only its functions can make these types.
mod phases {
    use super::{Game, Square, clear, fall, swap};

    pub enum Phase {
        Moving(Moving),
        Settled(Settled),
    }

    /// A board that has something left to do. It holds the game as that will leave it.
    pub struct Moving(Game);

    /// A board at rest.
    pub struct Settled(Game);

    /// A swap that the rules have allowed. It holds the game as the swap will leave it.
    pub struct LegalSwap(Game);

    impl Phase {
        pub const fn of(mut game: Game) -> Self {
            if fall(&mut game.board) || clear(&mut game) {
                Self::Moving(Moving(game))
            } else {
                Self::Settled(Settled(game))
            }
        }
    }

    impl Moving {
        pub const fn tick(self) -> Phase {
            Phase::of(self.0)
        }
    }

    impl Settled {
        pub const fn game(&self) -> Game {
            self.0
        }

        pub const fn swap(&self, from: Square, to: Square) -> Result<LegalSwap, &'static str> {
            Ok(LegalSwap(Game { board: attempt!(swap(self.0.board, from, to)), ..self.0 }))
        }
    }

    impl LegalSwap {
        pub const fn play(self) -> Phase {
            Phase::of(self.0)
        }
    }
}

/// Reads a letter or a dot for each cell, with any blanks between them.
const fn read(text: &str) -> Result<Game, Text> {
    let (mut board, mut count) = ([[Empty; WIDTH]; HEIGHT], 0);
    each!(index, 0..text.len(), {
        let (row, column) = (count / WIDTH, count % WIDTH);
        let cell = match text.as_bytes()[index] {
            b' ' | b'\r' | b'\n' => continue,
            b'.' => Empty,
            b'R' => Red,
            b'G' => Green,
            b'B' => Blue,
            b'Y' => Yellow,
            _ => return Err(Text::EMPTY.str("row ").number(row + 1).str(" has an unknown gem")),
        };
        if row < HEIGHT {
            board[row][column] = cell;
        }
        count += 1;
    });
    if count != WIDTH * HEIGHT {
        return Err(Text::EMPTY.number(count).str(" cells, not ").number(WIDTH * HEIGHT));
    }
    Ok(Game { board, score: 0 })
}

/// Takes a swap such as `c3-d3` off the front of `keys`. The letter is the column.
const fn take_swap(keys: &mut &[u8]) -> Result<(Square, Square), Text> {
    let [a @ b'a'..=b'e', b @ b'1'..=b'4', b'-', c @ b'a'..=b'e', d @ b'1'..=b'4', rest @ ..] =
        *keys
    else {
        return Err(Text::EMPTY.str("a swap is two squares from a1 to e4, as in `c3-d3`"));
    };
    *keys = rest.trim_ascii_start();
    Ok((square(*a, *b), square(*c, *d)))
}

const fn square(letter: u8, digit: u8) -> Square {
    ((digit - b'1') as usize, (letter - b'a') as usize)
}

const fn play(start: &str, keys: &str) -> Result<Game, Text> {
    let (game, mut keys) = (attempt!(read(start)), keys.as_bytes().trim_ascii_start());
    let mut phase = Phase::of(game);
    loop {
        phase = match phase {
            Phase::Moving(moving) => moving.tick(),
            Phase::Settled(settled) if keys.is_empty() => return Ok(settled.game()),
            Phase::Settled(settled) => {
                let (from, to) = attempt!(take_swap(&mut keys));
                match settled.swap(from, to) {
                    Ok(legal) => legal.play(),
                    Err(why) => return Err(Text::EMPTY.str("a swap is refused: ").str(why)),
                }
            }
        };
    }
}

/// The value. If there is none, the build fails with the message.
const fn or_fail<T: Copy>(result: Result<T, Text>) -> T {
    match result {
        Ok(value) => value,
        Err(message) => panic!("{}", message.as_str()),
    }
}

/// Fails the build unless `keys` take the board `given` to the board `then`.
const fn check(given: &str, keys: &str, then: &str) {
    let (got, wanted) = (or_fail(play(given, keys)), or_fail(read(then)));
    each!(row, 0..HEIGHT, {
        each!(column, 0..WIDTH, {
            if !got.board[row][column].is(wanted.board[row][column]) {
                panic!(
                    "{}",
                    Text::EMPTY.str("the keys lead to\n").str(draw(&got).as_str()).as_str()
                );
            }
        });
    });
}

// Two runs that cross are cleared together.
const _: () = check(
    ". R . . .
     . R . . .
     R G R . .
     B R Y . .",
    "b4-b3",
    ". . . . .
     . . . . .
     . . . . .
     B G Y . .",
);

const _: () = assert!(play(START, "a1-b1").is_err(), "a swap must make a run");

const START: &str = "B G B R Y
                     G Y Y B G
                     R R Y R B
                     Y B G G R";

const KEYS: &str = include_str!(concat!(env!("OUT_DIR"), "/keys.txt"));

static FRAME: &str = draw(&or_fail(play(START, KEYS))).as_str();

fn main() {
    print!("{FRAME}");
}
