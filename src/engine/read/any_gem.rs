//! The cell `?`: the seed chooses its colour, so that it is in no run and the board has a swap.
//!
//! This is part of what a file means, so it asks no rule. A level's solution and the stars earned
//! on it depend on the colours, which must therefore never change.

use crate::engine::board::lanes;
use crate::engine::kit::{each, each_of};
use crate::engine::{Area, Board, Colour, Direction, Piece, Position, Random, Square};

/// With three colours a cell may find none free, and a later pass then changes its neighbours.
const PASSES: usize = 40;

/// The three lines of three through a square, on each axis: the steps to their other two squares.
const LINES: [[&[Direction]; 2]; 6] = {
    use Direction::{Down, Left, Right, Up};
    [
        [&[Left], &[Left, Left]],
        [&[Left], &[Right]],
        [&[Right], &[Right, Right]],
        [&[Up], &[Up, Up]],
        [&[Up], &[Down]],
        [&[Down], &[Down, Down]],
    ]
};

/// A gem can come to a square from any side, to complete any of those lines.
const WAYS: usize = Direction::ALL.len() * LINES.len();

/// Colours the gems on `squares`. The position's own dice are left as they are.
pub(super) const fn choose(position: &mut Position, squares: Area) {
    let (written, dice) = (position.board, Random { seed: !position.random.seed });
    let mut chooser = GemChooser { written, squares, colours: position.colours, dice };
    let mut blank = written;
    let mut left = squares;
    while let Some(square) = left.pop() {
        blank.place(square, Piece::Empty);
    }
    position.board = blank;
    if chooser.fill(&mut position.board, squares)
        && !chooser.has_swap(&position.board)
        && let Some(board) = chooser.with_swap(&blank)
    {
        position.board = board;
    }
}

struct GemChooser {
    /// With a gem of the right form, and of any colour, for each `?`.
    written: Board,
    squares: Area,
    colours: usize,
    dice: Random,
}

impl GemChooser {
    /// Colours `squares`, and says whether all of them are out of runs.
    const fn fill(&mut self, board: &mut Board, squares: Area) -> bool {
        each!(pass, 0..PASSES, {
            let (mut left, mut is_clear) = (squares, true);
            while let Some(square) = left.pop() {
                if pass == 0 || is_in_a_run(board, square) {
                    is_clear &= self.recolour(board, square);
                }
            }
            if is_clear {
                return true;
            }
        });
        false
    }

    const fn recolour(&mut self, board: &mut Board, square: Square) -> bool {
        let first = self.dice.below(self.colours);
        each!(index, first..first + self.colours, {
            if self.paint(board, square, Colour::ALL[index % self.colours]) {
                return true;
            }
        });
        false
    }

    /// Says whether the gem is then out of runs.
    const fn paint(&self, board: &mut Board, square: Square, colour: Colour) -> bool {
        if let Piece::Gem(_, form) = self.written.piece(square) {
            board.place(square, Piece::Gem(colour, form));
        }
        !is_in_a_run(board, square)
    }

    const fn has_swap(&self, board: &Board) -> bool {
        each!(number, 0..board.size.width * board.size.height * WAYS, {
            if let Some([a, b, c]) = self.trio(number)
                && match_up(board, a, b)
                && match_up(board, a, c)
            {
                return true;
            }
        });
        false
    }

    /// Gives one colour to three gems that a swap would line up, and only then fills in the rest.
    const fn with_swap(&mut self, blank: &Board) -> Option<Board> {
        let count = blank.size.width * blank.size.height * WAYS * self.colours;
        let first = self.dice.below(count);
        each!(index, first..first + count, {
            let Some(trio @ [a, b, c]) = self.trio(index % count / self.colours) else { continue };
            let (mut board, mut rest, mut is_clear) = (*blank, self.squares, true);
            each_of!(square, &trio, {
                if rest.contains(square) {
                    rest.remove(square);
                    is_clear &= self.paint(&mut board, square, Colour::ALL[index % self.colours]);
                }
            });
            let is_alike = match_up(&board, a, b) && match_up(&board, a, c);
            if is_clear && is_alike && self.fill(&mut board, rest) {
                return Some(board);
            }
        });
        None
    }

    /// Three squares that one swap brings into a line, if the way with this `number` is open.
    const fn trio(&self, number: usize) -> Option<[Square; 3]> {
        let (board, cell, way) = (&self.written, number / WAYS, number % WAYS);
        let to = Square { column: cell % board.size.width, row: cell / board.size.width };
        let (side, [one, other]) = (Direction::ALL[way / LINES.len()], LINES[way % LINES.len()]);
        match (walk(board, to, &[side]), walk(board, to, one), walk(board, to, other)) {
            (Some(from), Some(one), Some(other))
                if !from.is(one)
                    && !from.is(other)
                    && is_loose(board, from)
                    && is_loose(board, to) =>
            {
                Some([from, one, other])
            }
            _ => None,
        }
    }
}

const fn walk(board: &Board, mut square: Square, steps: &[Direction]) -> Option<Square> {
    each_of!(step, steps, {
        let Some(next) = board.size.beside(square, step) else { return None };
        square = next;
    });
    Some(square)
}

const fn is_loose(board: &Board, square: Square) -> bool {
    board.columns[square.column].loose() & lanes::only(square.row) != 0
}

const fn match_up(board: &Board, a: Square, b: Square) -> bool {
    matches!((board.piece(a), board.piece(b)), (Piece::Gem(a, _), Piece::Gem(b, _)) if a.is(b))
}

const fn is_in_a_run(board: &Board, square: Square) -> bool {
    each_of!([one, other], &LINES, {
        if let (Some(one), Some(other)) = (walk(board, square, one), walk(board, square, other))
            && match_up(board, square, one)
            && match_up(board, square, other)
        {
            return true;
        }
    });
    false
}
