//! What `meta-crush fixture` prints is a fixture that holds.

use meta_crush_saga::engine::fixture::{Complaint, Fixture};
use meta_crush_saga::engine::rules::Game;
use meta_crush_saga::wire::job::Request;

use crate::dice::Dice;
use crate::wire::answer;

#[test]
fn a_printed_fixture_holds() {
    for seed in 0..300 {
        let (state, mut dice) = Dice::state(seed);
        let (mut game, mut keys) = (Game::new(&state), Vec::new());
        for _ in 0..=dice.below(15) {
            let key = dice.key(&game);
            game.press(key).unwrap();
            keys.push(key);
        }
        let source = answer(Request::Fixture, &state, &keys).text;
        let [_, given, _, keys, _, then, _] = source.split('"').collect::<Vec<_>>()[..] else {
            panic!("a fixture has three strings:\n{source}");
        };
        let mut message = Complaint::new();
        let holds = Fixture { name: "printed", given, keys, then }.holds(&mut message);
        assert!(holds, "{source}\n{}", message.as_str());
    }
}
