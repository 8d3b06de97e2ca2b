//! The duel's rival: what it may not know, how well it plays, and that the compiler chooses as native
//! code does.

use meta_crush_saga::engine::rules::{Game, Phase, Settled, new_game, rival};
use meta_crush_saga::engine::{
    Choice, Deal, DuelResult, Ending, Key, Position, Random, Rival, Size,
};

use crate::dice::Dice;

const COMPILERS: [Rival; 4] = [Rival::O0, Rival::O1, Rival::O2, Rival::O3];

const fn settled(position: &Position) -> Settled {
    let Phase::Settled(settled) = Phase::of(position) else { panic!("a deal is at rest") };
    settled
}

const fn first_choice(rival: Rival, seed: u64) -> Option<Choice> {
    rival::choose(&settled(&new_game(Deal::duel(rival, seed)).position), rival)
}

#[test]
fn const_evaluation_chooses_as_native_code_does() {
    #[allow(long_running_const_eval)]
    const BAKED: [Option<Choice>; 4] = [
        first_choice(Rival::O0, 3),
        first_choice(Rival::O1, 3),
        first_choice(Rival::O2, 3),
        first_choice(Rival::O3, 3),
    ];
    assert_eq!(BAKED, COMPILERS.map(|rival| first_choice(std::hint::black_box(rival), 3)));
    assert!(BAKED[3].unwrap().positions > BAKED[1].unwrap().positions);
}

#[test]
fn on_any_board_each_rival_makes_a_legal_swap_and_the_same_under_any_seed() {
    let mut choices = 0;
    for seed in (1..400).step_by(2) {
        let mut game = Game::new(&Dice::state(seed).0);
        game.settle().unwrap();
        let board = settled(game.position());
        let Some(other) = board.reseeded(Random { seed: !seed }) else { continue };
        for rival in COMPILERS {
            let choice = rival::choose(&board, rival);
            assert_eq!(choice, rival::choose(&other, rival), "seed {seed}, {rival}");
            assert_eq!(
                choice.is_some_and(|it| board.swap(it.swap).is_some()),
                !board.swaps().is_empty()
            );
            choices += usize::from(choice.is_some());
        }
    }
    assert!(choices > 200, "only {choices} choices");
}

#[test]
fn on_a_large_board_it_weighs_fewer_positions() {
    let deal = Deal { size: Size::new(26, 26).unwrap(), ..Deal::duel(Rival::O3, 1) };
    let choice = rival::choose(&settled(&new_game(deal).position), Rival::O3).unwrap();
    assert!((1..90).contains(&choice.positions), "{choice:?}");
}

/// For the first of the two.
fn duel(seed: u64, sides: [Rival; 2]) -> DuelResult {
    let mut game = Game::new(&new_game(Deal::duel(Rival::Friend, seed)));
    loop {
        let board = settled(game.position());
        if let Some(Ending::Duel(result)) = board.ending() {
            return result;
        }
        let choice = rival::choose(&board, sides[board.position().duel.turn as usize]).unwrap();
        game.press(Key::Swap(choice.swap)).unwrap();
        game.settle().unwrap();
    }
}

/// `scripts/bench rivals` plays ten times as many games.
#[test]
fn each_rival_beats_the_one_below() {
    for pair in COMPILERS.windows(2) {
        let [weaker, stronger] = [pair[0], pair[1]];
        let wins = |seed| {
            usize::from(duel(seed, [stronger, weaker]) == DuelResult::Won)
                + usize::from(duel(seed, [weaker, stronger]) == DuelResult::Lost)
        };
        let wins: usize = (1..=20).map(wins).sum();
        assert!(wins >= 24, "{stronger} won {wins} of 40");
    }
}

#[test]
fn one_who_swaps_at_random_beats_the_weakest() {
    let wins = |seed: u64| {
        let (mut game, mut dice) =
            (Game::new(&new_game(Deal::duel(Rival::O0, seed))), Dice::new(seed));
        while game.phase().ending().is_none() {
            let (board, mut swaps) = (settled(game.position()), settled(game.position()).swaps());
            let nth = dice.below(swaps.len());
            let any = Key::Swap(std::iter::from_fn(|| swaps.pop()).nth(nth).unwrap());
            rival::press(&mut game, if board.awaits_reply() { Key::Reply } else { any }).unwrap();
            game.settle().unwrap();
        }
        game.phase().ending() == Some(Ending::Duel(DuelResult::Won))
    };
    let wins = (1..=200).filter(|&seed| wins(seed)).count();
    assert!(wins >= 120, "{wins} of 200");
}
