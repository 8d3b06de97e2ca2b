//! Const evaluation and run time agree, over games that nobody worked out by hand.

use std::hint::black_box;

use meta_crush_saga::engine::board::Size;
use meta_crush_saga::engine::key::Key;
use meta_crush_saga::engine::kit::Text;
use meta_crush_saga::engine::rules::{Game, Phase, deal};
use meta_crush_saga::engine::state::{Rules, State};
use meta_crush_saga::engine::{draw, playback};

const EVERY_PIECE: &str = "\
    #  R  G~ B  &  Y  #
    G  B- 2  Y= P  R+ G
    B  @  R$ G  #  Y  P!
    Y~ P  G  %  R  B  Y/9
    R  G+ B+ P  1~ G  R
    > rules: saga
    > goal: jelly, cherries 1, R 40
    > portal: b5-f1
    > belt: a2 b2 c2
    > cannon: c G/5 2";

/// Plays the first legal swap eight times over, and draws the result.
const fn autoplay(mut game: Game) -> Text<{ draw::ROOM }> {
    let mut turns = 0;
    while turns < 8
        && game.settle().is_ok()
        && let Phase::Settled(settled) = game.phase()
        && let Some(swap) = settled.swaps().pop()
    {
        assert!(game.press(Key::Swap(swap)).is_ok());
        turns += 1;
    }
    draw::frame(&game)
}

const fn dealt(rules: Rules, seed: u64) -> Game {
    Game::new(&State::of(deal(Size::new(8, 6).unwrap(), rules, seed)))
}

const fn read(text: &str) -> Game {
    match playback::play(text, "show") {
        Ok(game) => game,
        Err(_) => panic!("the board was refused"),
    }
}

macro_rules! assert_agree {
    ($start:ident($($argument:expr),+)) => {{
        #[allow(long_running_const_eval)]
        static BAKED: Text<{ draw::ROOM }> = autoplay($start($($argument),+));
        assert_eq!(BAKED.as_str(), autoplay($start($(black_box($argument)),+)).as_str());
        assert!(!BAKED.as_str().contains("> score: 0\n"), "nothing was played");
    }};
}

#[test]
fn on_new_boards() {
    assert_agree!(dealt(Rules::Classic, 1));
    assert_agree!(dealt(Rules::Classic, u64::MAX));
    assert_agree!(dealt(Rules::Saga, 2));
    assert_agree!(dealt(Rules::Saga, 1 << 63));
}

#[test]
fn on_a_board_with_every_piece() {
    assert_agree!(read(EVERY_PIECE));
}

#[test]
fn into_a_new_wave() {
    assert_agree!(read(
        "?????\n?????\n?????\n?????\n?????\nrules: saga\nmode: survival\nwave: 3, next in 2"
    ));
}

#[test]
fn through_a_finale() {
    assert_agree!(read("RGBY\nGBYR\nRRGB\nrules: saga\ngoal: score 0\nfinale: on"));
}
