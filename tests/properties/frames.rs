//! A frame is a state file: nothing is lost on the way to text and back.

use meta_crush_saga::engine::board::{
    Board, Cannon, Cell, Colour, Form, Piece, Portal, Size, Square, Swap, Terrain,
};
use meta_crush_saga::engine::draw::{self, Picture, fields};
use meta_crush_saga::engine::kit::Text;
use meta_crush_saga::engine::layout::Layout;
use meta_crush_saga::engine::read::{Document, Grid};
use meta_crush_saga::engine::rules::Game;
use meta_crush_saga::engine::state::{
    Aim, Ending, Goal, LevelId, Mode, Notes, Position, Random, Rules, State,
};

use crate::dice::{Dice, frame};

fn read(text: &str) -> State {
    match Document::read(text) {
        Ok(document) => document.state,
        Err(_) => panic!("{text}\n{}", meta_crush_saga::play(text, "show").unwrap_err()),
    }
}

/// Reading is slow in a debug build, so each game is checked at one frame in six.
fn frames_read_back_and_resume(seeds: std::ops::Range<u64>) {
    for seed in seeds {
        let (state, mut dice) = Dice::state(seed);
        let mut game = Game::new(&state);
        for _ in 0..4 {
            let text = frame(&game);
            let state = read(&text);
            assert!(state == game.state(), "seed {seed}\n{text}{}", frame(&Game::new(&state)));
            let mut resumed = Game::new(&state);
            for _ in 0..1 + dice.below(11) {
                let key = dice.key(&game);
                assert_eq!(resumed.press(key), game.press(key), "seed {seed}\n{text}");
            }
            assert!(resumed.state() == game.state(), "seed {seed}\n{text}");
        }
    }
}

#[test]
fn frames_of_a_thousand_games_read_back_and_resume() {
    frames_read_back_and_resume(0..1_000);
}

/// Apart, so that the two run side by side.
#[test]
fn and_those_of_a_thousand_more() {
    frames_read_back_and_resume(1_000..2_000);
}

/// Blanks are the classic frame's only sign of an empty cell, a column or a row.
#[test]
fn a_classic_frame_that_is_mostly_empty_keeps_its_size() {
    for seed in (0..1_000).step_by(2) {
        let (mut state, mut dice) = Dice::state(seed);
        let board = &mut state.position.board;
        let rarity = dice.pick(&[2, 8, 1_000]);
        for square in board.size().squares().filter(|_| !dice.one_in(rarity)) {
            board.set(square, Cell::EMPTY);
        }
        let text = frame(&Game::new(&state));
        assert!(read(&text) == state, "seed {seed}\n{text}");
    }
}

#[test]
fn a_fixtures_picture_reads_back() {
    for seed in 0..600 {
        let (state, mut dice) = Dice::state(seed);
        let mut game = Game::new(&state);
        game.press(dice.key(&game)).unwrap();
        let State { position: Position { board, rules, .. }, pointer, .. } = game.state();
        let grid = Grid { board, cursor: Some(pointer.cursor), selection: pointer.selection };
        let (picture, mut text) = (Picture::of(grid, rules), Text::<{ draw::ROOM }>::new());
        for row in 0..board.size().height() {
            picture.row(&mut text, row);
            text.push(b'\n');
        }
        let text = format!("{}> rules: {}", text.as_str(), rules.name());
        let back = read(&text);
        assert!(back.position.board == board && back.pointer == pointer, "seed {seed}\n{text}");
    }
}

#[test]
fn the_longest_frame_has_room() {
    for (side, rules) in [3, 26].into_iter().flat_map(|n| Rules::ALL.iter().map(move |r| (n, *r))) {
        let mut board = Board::empty(Size::new(side, side).unwrap());
        for square in board.size().squares() {
            board.set(square, Cell::of(Piece::Gem(Colour::Red, Form::Plain)));
        }
        let mut state = State::of(Position::new(board, rules));

        // More than any one game could print: every line at once, each at its longest.
        let State { position, notes, .. } = &mut state;
        (position.score, position.moves, position.round) = (u64::MAX, u64::MAX, u64::MAX);
        (position.random, position.stars) = (Random { seed: u64::MAX }, Some([u64::MAX; 3]));
        (position.refill, position.chocolate_hungry, position.colours) = (false, true, 6);
        for &aim in Aim::ALL {
            position.goals.add(Goal { aim, count: u64::MAX });
        }
        notes.level = Some(u64::MAX);
        (position.mode, notes.id) = (Mode::Endless, LevelId::named(&[b'x'; LevelId::ROOM]));
        notes.hint = Swap::named(b"y26-z26");
        (position.belts_due, position.fuses_due, position.finale) = (true, true, true);
        position.encore = u64::MAX;
        // The last rows have the longest names.
        let far = Square { column: side - 1, row: side - 1 };
        for _ in 0..Terrain::MOST_PORTALS {
            position.terrain.add_portal(Portal { entry: far, exit: far });
        }
        for index in 0..side * side {
            position.terrain.add_belt_cell(far, index % 2 == 0);
        }
        for column in 0..side {
            let piece = Piece::Gem(Colour::Red, Form::Fuse(99));
            let cannon = Cannon { column, piece, every: 9_999, wait: 9_998, loaded: true };
            position.terrain.add_cannon(cannon);
        }
        notes.name.fill(b'x', Notes::NAME_ROOM);
        notes.tip.fill(b'x', Notes::TIP_ROOM);
        let lines = fields::all(position, notes, Some(Ending::NoShuffle));

        let longest = Layout::of(position).length() + lines.len();
        assert!(longest <= draw::room(position) && longest <= draw::ROOM, "{longest}");
    }
}
