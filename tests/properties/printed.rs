//! What `meta-crush fixture` prints is a fixture that holds.

use meta_crush_saga::engine::bake::{self, Job, Packer, Play, Task};
use meta_crush_saga::engine::fixture::{Fixture, Message};
use meta_crush_saga::engine::protocol::Request;
use meta_crush_saga::engine::rules::Game;

use crate::dice::Dice;

const ROOM: usize = 32 * 1024;

#[test]
fn a_printed_fixture_holds() {
    for seed in 0..300 {
        let (state, mut dice) = Dice::state(seed);
        let (mut game, mut keys) = (Game::new(&state), Vec::new());
        for _ in 0..=dice.below(15) {
            let key = dice.key(&game);
            game.press(key).unwrap();
            keys.extend(bake::pack_key(key));
        }
        let task =
            Task::Play(Play { request: Request::Fixture, state, keys: &keys, held: &[], claim: 0 });
        let mut packer = Packer::default();
        Job { room: ROOM, digest: 0, task }.pack(&mut packer);
        let baked = bake::bake::<ROOM>(packer.0.as_bytes());

        let source = str::from_utf8(baked.shown()).unwrap();
        let [_, given, _, keys, _, then, _] = source.split('"').collect::<Vec<_>>()[..] else {
            panic!("a fixture has three strings:\n{source}");
        };
        let mut message = Message::new();
        let holds = Fixture { name: "printed", given, keys, then }.holds(&mut message);
        assert!(holds, "{source}\n{}", message.as_str());
    }
}
