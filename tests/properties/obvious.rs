//! The bit-mask rules against slow, obvious ones that look at a cell at a time.

use meta_crush_saga::engine::board::{Board, Cell, Colour, Direction, Form, Piece, Square, Swap};
use meta_crush_saga::engine::rules::{Game, Phase, Runs};
use meta_crush_saga::engine::state::{Event, Position, Rules};

use crate::dice::{Dice, frame, listed};

fn colour(board: &Board, square: Square) -> Option<Colour> {
    match board.piece(square) {
        Piece::Gem(colour, _) => Some(colour),
        _ => None,
    }
}

/// The squares of every three of a colour that follow one another in `direction`.
fn threes(board: &Board, direction: Direction) -> Vec<Square> {
    let next = |square| board.size().beside(square, direction);
    board
        .size()
        .squares()
        .filter_map(|first| Some([first, next(first)?, next(next(first)?)?]))
        .filter(|three| {
            let [a, b, c] = three.map(|square| colour(board, square));
            a.is_some() && a == b && b == c
        })
        .flatten()
        .collect()
}

pub fn has_run(board: &Board) -> bool {
    !threes(board, Direction::Right).is_empty() || !threes(board, Direction::Down).is_empty()
}

pub fn is_blocker(piece: Piece) -> bool {
    matches!(piece, Piece::Icing(_) | Piece::Chocolate | Piece::Stone | Piece::Gem(_, Form::Locked))
}

pub fn is_loose(piece: Piece) -> bool {
    !is_blocker(piece) && !matches!(piece, Piece::Empty | Piece::Hole)
}

fn is_special(form: Form) -> bool {
    matches!(form, Form::StripedAcross | Form::StripedDown | Form::Wrapped)
}

fn is_legal(board: &Board, swap: Swap) -> bool {
    let (one, other) = (board.piece(swap.from), board.piece(swap.to));
    match (one, other) {
        _ if !is_loose(one) || !is_loose(other) => false,
        (Piece::Bomb, Piece::Bomb | Piece::Gem(..)) | (Piece::Gem(..), Piece::Bomb) => true,
        (Piece::Gem(_, a), Piece::Gem(_, b)) if is_special(a) && is_special(b) => true,
        _ => {
            let mut swapped = *board;
            swapped.exchange(swap);
            has_run(&swapped)
        }
    }
}

/// Each swap once, from its left or upper square.
pub fn legal_swaps(board: &Board) -> Vec<Swap> {
    neighbours(board).filter(|&swap| is_legal(board, swap)).collect()
}

fn neighbours(board: &Board) -> impl Iterator<Item = Swap> {
    let size = board.size();
    size.squares().flat_map(move |from| {
        [Direction::Right, Direction::Down]
            .into_iter()
            .filter_map(move |direction| Some(Swap { from, to: size.beside(from, direction)? }))
    })
}

/// The cell that a piece falls to from `square`.
fn next_cell(position: &Position, square: Square) -> Option<Square> {
    let Position { board, terrain, .. } = position;
    if let Some(portal) = terrain.portals().find(|portal| portal.entry == square) {
        return Some(portal.exit);
    }
    let below = (square.row + 1..board.size().height()).map(|row| Square { row, ..square });
    below
        .into_iter()
        .find(|&it| board.piece(it) != Piece::Hole)
        .filter(|&it| !is_exit(position, it))
}

fn is_exit(position: &Position, square: Square) -> bool {
    position.terrain.portals().any(|portal| portal.exit == square)
}

/// Whether the piece on `square` is loose, and the next cell is empty or about to be.
fn falls(position: &Position, square: Square) -> bool {
    let has_room = |next| position.board.piece(next) == Piece::Empty || falls(position, next);
    is_loose(position.board.piece(square)) && next_cell(position, square).is_some_and(has_room)
}

/// Each piece that can steps to its next cell. Then the columns' empty tops are filled.
fn fallen(before: Position) -> Position {
    let (size, mut position) = (before.board.size(), before);
    let falling = Vec::from_iter(size.squares().filter(|&square| falls(&before, square)));
    for &square in &falling {
        position.board.place(square, Piece::Empty);
    }
    for &square in &falling {
        let next = next_cell(&before, square).unwrap();
        let jelly = before.board.cell(next).jelly;
        position.board.set(next, Cell { jelly, ..before.board.cell(square) });
    }
    for column in 0..size.width() {
        let mut cells = size.squares().filter(|square| square.column == column);
        let Some(top) = cells.find(|&it| before.board.piece(it) != Piece::Hole) else { continue };
        if position.board.piece(top) != Piece::Empty || is_exit(&before, top) {
            continue;
        }
        let mut cannons = before.terrain.cannons().iter();
        if let Some(cannon) = cannons.find(|it| it.column == column && it.loaded) {
            let piece = match cannon.piece {
                Piece::Gem(colour, Form::Fuse(n)) if before.fuses_due => {
                    Piece::Gem(colour, Form::NewFuse(n))
                }
                piece => piece,
            };
            position.board.place(top, piece);
        } else if position.refill && position.encore < 20 {
            let colour = Colour::ALL[position.random.below(position.colours)];
            position.board.place(top, Piece::Gem(colour, Form::Plain));
        }
    }
    position
}

#[test]
fn runs_are_found_where_the_obvious_search_finds_them() {
    for seed in 0..2_000 {
        let (state, _) = Dice::state(seed);
        let board = &state.position.board;
        let runs = Runs::on(board);
        for (area, direction) in [(runs.across, Direction::Right), (runs.down, Direction::Down)] {
            let threes = threes(board, direction);
            for square in board.size().squares() {
                assert_eq!(area.contains(square), threes.contains(&square), "seed {seed}");
            }
        }
    }
}

#[test]
fn a_swap_is_legal_when_trying_it_says_so() {
    for seed in 0..400 {
        let (mut state, _) = Dice::state(seed);
        state.position.moves = 1;
        let mut game = Game::new(&state);
        game.settle().unwrap();
        let Phase::Settled(settled) = game.phase() else { unreachable!() };
        let Position { board, moves, .. } = settled.position();
        let expected = if *moves > 0 { legal_swaps(board) } else { Vec::new() };

        let found = listed(settled.swaps());
        assert_eq!(found.len(), expected.len(), "{}", frame(&game));
        for swap in neighbours(board) {
            let answers = [
                found.contains(&swap),
                settled.swap(swap).is_some(),
                settled.swap(swap.reversed()).is_some(),
            ];
            assert_eq!(answers, [expected.contains(&swap); 3], "{swap:?}\n{}", frame(&game));
        }
    }
}

#[test]
fn pieces_fall_as_they_would_one_by_one_and_before_anything_else_happens() {
    for seed in 0..1_000 {
        let (state, mut dice) = Dice::state(seed);
        let mut game = Game::new(&state);
        for _ in 0..12 {
            let before = game;
            let expected = fallen(*before.position());
            match game.tick() {
                Some(Event::Fall) => {
                    assert!(expected.board == game.position().board, "{}", frame(&before));
                    assert_eq!(expected.random, game.position().random);
                }
                Some(Event::Clear) if expected.rules == Rules::Saga => {}
                _ => assert!(expected == *before.position(), "{}", frame(&before)),
            }
            game.press(dice.key(&game)).unwrap();
        }
    }
}
