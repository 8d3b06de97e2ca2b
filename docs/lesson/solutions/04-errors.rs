//! Solution 4: a compile error that names the square.

#[macro_use]
#[path = "../kit.rs"]
mod kit;

use kit::Text;

type Board = [[u8; 3]; 2];

/// The board, if each of its letters is a gem.
const fn validate(board: Board) -> Result<Board, Text> {
    each!(row, 0..board.len(), {
        each!(column, 0..board[row].len(), {
            if !matches!(board[row][column], b'R' | b'G' | b'B' | b'Y') {
                let square = Text::EMPTY.byte(b'a' + column as u8).number(row + 1);
                return Err(square.str(" has an unknown gem"));
            }
        });
    });
    Ok(board)
}

/// The board. If there is none, the build fails with the message.
const fn or_fail(result: Result<Board, Text>) -> Board {
    match result {
        Ok(board) => board,
        Err(message) => panic!("{}", message.as_str()),
    }
}

// The check. Change nothing below this line.

const _: Board = or_fail(validate([*b"RGB", *b"YRG"]));

const _: () = match validate([*b"RGB", *b"YRQ"]) {
    Ok(_) => panic!("Q is not a gem"),
    Err(message) => message.assert_is("c2 has an unknown gem"),
};

// This must fail with: b1 has an unknown gem
#[cfg(must_fail)]
const _: Board = or_fail(validate([*b"R?B", *b"YRG"]));
