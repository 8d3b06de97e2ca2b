//! What stays true from tick to tick, over whole random games.

use std::collections::BTreeSet;

use meta_crush_saga::engine::board::pieces::ARMED;
use meta_crush_saga::engine::board::{Board, Cannon, Cell, Colour, Form, Piece, Size, Square};
use meta_crush_saga::engine::key::Key;
use meta_crush_saga::engine::rules::{Game, Phase, deal};
use meta_crush_saga::engine::state::{
    Aim, Ending, Event, Goal, Goals, Mode, Position, Rules, State,
};

use crate::dice::{Dice, frame, is_settled, random_games};
use crate::obvious::{has_run, is_blocker, is_loose, legal_swaps};

fn cells(board: &Board) -> impl Iterator<Item = Cell> {
    board.size().squares().map(|square| board.cell(square))
}

/// The pieces, wherever they are.
fn inventory(board: &Board) -> Vec<String> {
    let mut pieces: Vec<_> = cells(board).map(|cell| format!("{:?}", cell.piece)).collect();
    pieces.sort();
    pieces
}

fn changed(before: &Board, after: &Board) -> Vec<Square> {
    before.size().squares().filter(|&square| before.cell(square) != after.cell(square)).collect()
}

fn check_tick(event: Event, before: &Game, after: &Game) {
    let (was, is) = (before.position(), after.position());
    let ensure =
        |holds: bool, what: &str| assert!(holds, "{what}\n{}{}", frame(before), frame(after));
    ensure(before.phase().ending().is_none(), "the game ended on a moving board");
    ensure(is.score >= was.score, "the score fell");
    ensure(is.moves == was.moves || event == Event::Reward, "a tick cost a move");

    let strikes = matches!(event, Event::Mark | Event::SecondBlast | Event::Volley);
    for square in changed(&was.board, &is.board) {
        let (old, new) = (was.board.cell(square), is.board.cell(square));
        ensure(old.piece != Piece::Hole && new.piece != Piece::Hole, "a hole changed");
        ensure(new.jelly == old.jelly || strikes && new.jelly + 1 == old.jelly, "jelly changed");
        let rides = event == Event::Convey;
        ensure(!is_blocker(old.piece) || strikes || old.marked || rides, "a blocker moved");
        ensure(old.piece != Piece::Cherry || !strikes, "a blast took a cherry");
        if strikes && new.marked && is_loose(old.piece) {
            ensure(new.jelly == old.jelly.saturating_sub(1), "jelly outlasted its gem");
        }
    }
    match event {
        Event::Slide | Event::Convey => {
            ensure(inventory(&was.board) == inventory(&is.board), "a piece was lost on its way");
        }
        Event::Fall => {
            let (mut old, mut made) = (is.board, after.step.unwrap().made);
            while let Some(square) = made.pop() {
                let loaded = |it: &&Cannon| it.column == square.column && it.loaded;
                let new = format!("{:?}", is.board.piece(square)).replace("New", "");
                let allowed = match was.terrain.cannons().iter().find(loaded) {
                    Some(cannon) => new == format!("{:?}", cannon.piece),
                    None => was.refill && new.ends_with("Plain)"),
                };
                ensure(allowed, "a piece came from nowhere");
                old.place(square, Piece::Empty);
            }
            ensure(inventory(&was.board) == inventory(&old), "a fall lost a piece");
        }
        Event::Burn => {
            let made = after.step.unwrap().made;
            ensure(made.is_empty() || was.mode == Mode::Survival, "only a wave brings pieces");
            for square in was.board.size().squares().filter(|&it| !made.contains(it)) {
                let burnt = match was.board.piece(square) {
                    Piece::Gem(colour, Form::Fuse(n)) => Piece::Gem(colour, Form::Fuse(n - 1)),
                    Piece::Gem(colour, Form::NewFuse(n)) => Piece::Gem(colour, Form::Fuse(n)),
                    piece => piece,
                };
                ensure(is.board.piece(square) == burnt, "a fuse did not burn by one");
            }
        }
        Event::Spread => ensure(changed(&was.board, &is.board).len() == 1, "chocolate took more"),
        Event::Shuffle => {
            ensure(legal_swaps(&was.board).is_empty(), "a live board was shuffled");
            ensure(inventory(&was.board) == inventory(&is.board), "a shuffle changed the gems");
            ensure(is_settled(after) && after.phase().ending().is_none(), "a shuffle did not help");
        }
        _ => {}
    }
}

#[test]
fn every_cascade_ends_and_every_tick_keeps_the_rules() {
    let mut seen = BTreeSet::new();
    let games = random_games(|before, after| {
        if let Some(step) =
            after.step.filter(|it| !matches!(it.event, Event::Swap | Event::Combine))
        {
            check_tick(step.event, before, after);
            seen.insert(step.event.name());
        }
    });
    for mut game in games {
        assert_eq!(game.settle(), Ok(()), "{}", frame(&game));
        let board = &game.position().board;
        let spent = |cell: Cell| {
            cell.marked || matches!(cell.piece, Piece::Gem(_, Form::Lit | Form::LitWide))
        };
        assert!(!has_run(board) && !cells(board).any(spent), "{}", frame(&game));
    }
    assert_eq!(
        seen.len(),
        Event::ALL.len() - [Event::Swap, Event::Combine].len(),
        "the games never got past {seen:?}"
    );
}

#[test]
fn a_finale_ends_with_no_special_left_and_never_costs_a_point() {
    for seed in (1..1_200).step_by(2) {
        let (mut state, _) = Dice::state(seed);
        if matches!(state.position.mode, Mode::Duel | Mode::Survival) {
            continue;
        }
        state.position.goals = Goals::NONE;
        state.position.goals.add(Goal { aim: Aim::Score, count: 0 });
        let [plain, grand] = [false, true].map(|finale| {
            state.position.finale = finale;
            let mut game = Game::new(&state);
            game.settle().unwrap();
            game
        });
        assert!(matches!(grand.phase().ending(), Some(Ending::Won { .. })), "{}", frame(&grand));
        assert!(grand.position().score >= plain.position().score, "{}", frame(&grand));
        assert!(grand.position().board.find_trait(ARMED).is_empty(), "{}", frame(&grand));
    }
}

#[test]
fn a_finale_ends_where_a_cascade_would_not() {
    let mut position = dead_board(26, 1).state().position;
    (position.finale, position.colours, position.moves) = (true, 3, u64::MAX);
    position.goals.add(Goal { aim: Aim::Score, count: 0 });
    assert_eq!(Game::new(&State::of(position)).settle(), Ok(()));
}

#[test]
fn a_new_board_is_full_with_no_run_and_a_legal_swap() {
    for seed in 0..300 {
        let size = Dice::new(seed).size();
        let position = deal(size, Rules::ALL[seed as usize % 2], seed);
        let board = &position.board;
        assert!(cells(board).all(|cell| matches!(cell.piece, Piece::Gem(_, Form::Plain))));
        assert!(!has_run(board) && !legal_swaps(board).is_empty(), "seed {seed}");
    }
}

/// Diagonal stripes of three colours: no swap makes a run.
fn dead_board(side: usize, seed: u64) -> Game {
    let mut position = Position::new(Board::empty(Size::new(side, side).unwrap()), Rules::Saga);
    position.random.seed = seed;
    for square in position.board.size().squares() {
        let colour = Colour::ALL[(square.column + square.row) % 3];
        position.board.place(square, Piece::Gem(colour, Form::Plain));
    }
    Game::new(&State::of(position))
}

#[test]
fn a_dead_board_of_any_size_is_shuffled_at_no_cost() {
    for (seed, side) in (0..).zip([3, 4, 5, 9].repeat(10).into_iter().chain([26])) {
        let before = dead_board(side, seed);
        let mut game = before;
        assert_eq!(game.tick(), Some(Event::Shuffle), "{}", frame(&before));
        check_tick(Event::Shuffle, &before, &game);
        assert_eq!((game.position().score, game.position().moves), (0, 30));
    }
}

#[test]
fn a_dead_board_shows_no_hint() {
    let dead = "R G B\nG B Y\nB Y R\n> hint: a1-b1";
    assert!(!meta_crush_saga::play(dead, "show").unwrap().as_str().contains("hint"));
}

#[test]
fn a_game_ends_exactly_when_it_offers_no_swap() {
    for seed in 0..1_000 {
        let (state, _) = Dice::state(seed);
        let mut game = Game::new(&state);
        game.press(Key::Settle).unwrap();
        let Phase::Settled(settled) = game.phase() else { unreachable!() };
        assert_eq!(settled.ending().is_some(), settled.swaps().is_empty(), "{}", frame(&game));
        if settled.ending() == Some(Ending::OutOfMoves) {
            assert_eq!(settled.position().moves, 0);
        }
    }
}

#[test]
fn a_cascade_without_end_is_refused_at_its_key() {
    let board = format!("{}\n", ".".repeat(26)).repeat(26) + "> rules: saga\n> colours: 3";
    let refusal = meta_crush_saga::play(&board, "up settle").unwrap_err();
    let start = "error: the board is still moving after 9616 ticks, the most that one build may \
                 play\n --> keys:1:4\n";
    assert!(refusal.as_str().starts_with(start), "{refusal}");
}

#[test]
fn a_tick_that_looks_only_where_the_last_step_was_does_what_one_that_looks_everywhere_does() {
    let next = |phase: &Phase| match phase {
        Phase::Moving(moving) => (Some(*moving.step()), *moving.tick().position()),
        Phase::Settled(settled) => (None, *settled.position()),
    };
    let mut ticks = 0;
    for seed in 0..1_500 {
        let (state, mut dice) = Dice::state(seed);
        let mut phase = Phase::of(&state.position);
        for _ in 0..60 {
            assert_eq!(next(&phase), next(&Phase::of(phase.position())), "seed {seed}");
            phase = match phase {
                Phase::Moving(moving) => moving.tick(),
                Phase::Settled(settled) => {
                    let mut swaps = settled.swaps();
                    let nth = dice.below(swaps.len());
                    let Some(swap) = std::iter::from_fn(|| swaps.pop()).nth(nth) else { break };
                    settled.swap(swap).unwrap().play().0
                }
            };
            ticks += 1;
        }
    }
    assert!(ticks > 30_000, "only {ticks} ticks and swaps");
}
