//! Whole runs of survival, from a deal to the fuse that ends them.

use std::collections::BTreeSet;

use meta_crush_saga::engine::board::{Board, Colour, Direction, Form, Piece, Square};
use meta_crush_saga::engine::read::Document;
use meta_crush_saga::engine::rules::{Game, Phase, new_game};
use meta_crush_saga::engine::{Ending, Event, Key, Mode, Wave};

use crate::dice::{Dice, frame, listed};
use crate::obvious::is_loose;

/// Swaps at random until the run ends. `check` is given the game before and after each swap and tick.
fn run(seed: u64, wave: u64, mut check: impl FnMut(&Game, &Game)) -> Game {
    let mut state = new_game(Mode::Survival.deal(seed));
    state.position.wave.number = wave;
    let (mut game, mut dice, mut swaps) = (Game::new(&state), Dice::new(seed), 0);
    while game.phase().ending().is_none() {
        let key = match game.phase() {
            Phase::Settled(settled) => Key::Swap(dice.pick(&listed(settled.swaps()))),
            Phase::Moving(_) => Key::Tick,
        };
        swaps += usize::from(key != Key::Tick);
        assert!(swaps <= 1_000, "seed {seed} goes on\n{}", frame(&game));
        let before = game;
        game.press(key).unwrap();
        check(&before, &game);
    }
    game
}

/// `scripts/bench survival` has better players.
#[test]
fn every_run_ends_with_a_fuse() {
    for seed in 0..100 {
        let game = run(seed, 1, |_, _| {});
        assert_eq!(game.phase().ending(), Some(Ending::FuseRanOut), "{}", frame(&game));
    }
}

#[test]
fn every_frame_of_a_run_reads_back_and_goes_on_alike() {
    let mut waves_turned = 0;
    for (seed, wave) in (0..).zip([1, 2, 2, 2, 5, u64::MAX]) {
        run(seed, wave, |before, after| {
            let text = frame(before);
            let Ok(Document { state, .. }) = Document::read(&text) else { panic!("{text}") };
            let mut resumed = Game::new(&state);
            assert!(resumed.state() == before.state(), "{text}");
            if resumed.tick().is_some() {
                assert!(resumed.state() == after.state(), "{text}");
            }
            waves_turned += after.position().wave.number - before.position().wave.number;
        });
    }
    assert!(waves_turned > 0);
}

/// With loose gems on three sides, and two more of its colour within two columns and rows.
fn is_within_reach(board: &Board, square: Square, colour: Colour) -> bool {
    let is_gem =
        |it: &Square| matches!(board.piece(*it), piece @ Piece::Gem(..) if is_loose(piece));
    let sides = Direction::ALL.iter().filter_map(|&side| board.size().beside(square, side));
    let partners = board.size().squares().filter(is_gem).filter(|&it| {
        let distance = it.column.abs_diff(square.column).max(it.row.abs_diff(square.row));
        (1..=2).contains(&distance) && matches!(board.piece(it), Piece::Gem(c, _) if c == colour)
    });
    sides.filter(is_gem).count() >= 3 && partners.count() >= 2
}

#[test]
fn a_wave_changes_only_plain_gems_and_lights_a_fuse_only_within_reach() {
    let mut lengths = BTreeSet::new();
    for seed in 0..200 {
        run(seed, 1 + seed % 12, |before, after| {
            let Some(step) = after.step.filter(|it| it.event == Event::Burn) else { return };
            let (was, is) = (&before.position().board, &after.position().board);
            for square in is.size().squares().filter(|&it| step.made.contains(it)) {
                let is_fair = match (was.piece(square), is.piece(square)) {
                    (Piece::Gem(old, Form::Plain), Piece::Gem(new, Form::Fuse(length))) => {
                        lengths.insert(length);
                        old == new && is_within_reach(is, square, new)
                    }
                    pair => matches!(pair, (Piece::Gem(_, Form::Plain), Piece::Icing(1))),
                };
                assert!(is_fair, "{square}\n{}{}", frame(before), frame(after));
            }
        });
    }
    assert!(lengths.len() > 5, "only {lengths:?}");
}

#[test]
fn each_wave_has_more_fuses_than_the_last_and_none_longer() {
    let mut wave = Wave::FIRST;
    for _ in 0..50 {
        let (now, next) = (wave.facts(), wave.next().facts());
        assert!(next.fuses > now.fuses && (1..=now.length).contains(&next.length), "{wave:?}");
        wave = wave.next();
    }
}
