//! Step 1: the compiler swaps two gems and clears the run. The program only prints.

use std::io::Write;

const WIDTH: usize = 5;
const HEIGHT: usize = 4;

/// A letter for each gem, and a dot where there is none.
type Board = [[u8; WIDTH]; HEIGHT];

/// A row and a column, counted from 0 at the top left.
type Square = (usize, usize);

const START: Board = [*b"BGBRY", *b"GYYBG", *b"RRYRB", *b"YBGGR"];

const fn exchange(board: &mut Board, from: Square, to: Square) {
    (board[from.0][from.1], board[to.0][to.1]) = (board[to.0][to.1], board[from.0][from.1]);
}

/// How many more of the same gem follow `at` in one direction.
const fn alike(board: &Board, at: Square, down: isize, right: isize) -> usize {
    let next = (at.0.wrapping_add_signed(down), at.1.wrapping_add_signed(right));
    if next.0 < HEIGHT && next.1 < WIDTH && board[next.0][next.1] == board[at.0][at.1] {
        return 1 + alike(board, next, down, right);
    }
    0
}

const fn in_run(board: &Board, at: Square) -> bool {
    let across = alike(board, at, 0, -1) + alike(board, at, 0, 1);
    let down = alike(board, at, -1, 0) + alike(board, at, 1, 0);
    across >= 2 || down >= 2
}

/// Makes a swap, and draws the board without the gems that are then in a run.
const fn play(mut board: Board, from: Square, to: Square) -> [u8; 2 * WIDTH * HEIGHT] {
    exchange(&mut board, from, to);
    let mut frame = [b' '; 2 * WIDTH * HEIGHT];
    let mut index = 0;
    while index < WIDTH * HEIGHT {
        let (row, column) = (index / WIDTH, index % WIDTH);
        frame[2 * index] = if in_run(&board, (row, column)) { b'.' } else { board[row][column] };
        if column == WIDTH - 1 {
            frame[2 * index + 1] = b'\n';
        }
        index += 1;
    }
    frame
}

static FRAME: [u8; 2 * WIDTH * HEIGHT] = play(START, (2, 2), (2, 3));

fn main() -> std::io::Result<()> {
    std::io::stdout().write_all(&FRAME)
}
