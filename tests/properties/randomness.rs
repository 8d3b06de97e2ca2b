//! New gems are even and independent, from any seed.

use meta_crush_saga::engine::board::{Board, Piece, Size, Square};
use meta_crush_saga::engine::rules::Game;
use meta_crush_saga::engine::state::{Position, Rules, State};

/// The colours of the 26 × 26 gems that rain onto an empty board, in the order that they enter.
fn rain(colours: usize, seed: &mut u64) -> Vec<usize> {
    let board = Board::empty(Size::new(Size::MAX, Size::MAX).unwrap());
    let mut position = Position { colours, ..Position::new(board, Rules::Saga) };
    position.random.seed = *seed;
    let mut game = Game::new(&State::of(position));
    let mut gems = Vec::new();
    for _ in 0..Size::MAX {
        game.tick();
        for column in 0..Size::MAX {
            match game.position().board.piece(Square { column, row: 0 }) {
                Piece::Gem(colour, _) => gems.push(colour as usize),
                other => panic!("{other:?} entered the board"),
            }
        }
    }
    *seed = game.position().random.seed;
    gems
}

/// Pearson's χ² test, with a bound that a fair source passes all but once in thousands.
fn assert_even(kinds: usize, samples: impl Iterator<Item = usize>, what: &str) {
    let mut counts = vec![0.0; kinds];
    samples.for_each(|kind| counts[kind] += 1.0);
    let expected = counts.iter().sum::<f64>() / kinds as f64;
    let chi_squared: f64 = counts.iter().map(|count| (count - expected).powi(2) / expected).sum();
    let freedom = (kinds - 1) as f64;
    assert!(chi_squared < freedom + 7.0 * (2.0 * freedom).sqrt(), "{what}: {counts:?}");
}

#[test]
fn no_colour_is_favoured_and_none_depends_on_the_gem_beside_or_below() {
    for colours in 3..=6 {
        for mut seed in [0, 1, 1 << 63, u64::MAX] {
            let gems: Vec<usize> = (0..12).flat_map(|_| rain(colours, &mut seed)).collect();
            assert_even(colours, gems.iter().copied(), "single gems");
            for lag in [1, 2, Size::MAX] {
                let pairs = gems.chunks_exact(lag + 1).map(|run| run[0] * colours + run[lag]);
                assert_even(colours * colours, pairs, &format!("pairs {lag} apart"));
            }
        }
    }
}

/// People try seeds 1, 2, 3.
#[test]
fn neighbouring_seeds_are_unrelated() {
    let pairs = (0..20).flat_map(|seed| {
        let (one, next) = (rain(4, &mut (2 * seed)), rain(4, &mut (2 * seed + 1)));
        one.into_iter().zip(next).map(|(a, b)| a * 4 + b)
    });
    assert_even(16, pairs, "the same gem of two seeds");
}
