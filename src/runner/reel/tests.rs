//! A key that is answered from a reel gives exactly the frame that the engine gives.

use super::View;
use crate::answer::Answer;
use crate::engine::bake::{self, Job, Packer, Play, Task};
use crate::engine::board::{Direction, Size, Square, Swap};
use crate::engine::key::Key;
use crate::engine::protocol::Request;
use crate::engine::rules::{Game, Outcome, Phase, deal};
use crate::engine::state::{Random, Rules, State};
use crate::engine::{draw, script};
use crate::levels::Level;

const ROOM: usize = 256 * 1024;

fn reel(game: &Game, earlier: Option<&View>) -> View {
    let held = earlier.map(View::held).unwrap_or_default();
    let held = Vec::from_iter(held.into_iter().map(Key::Swap).flat_map(bake::pack_key));
    let play =
        Play { request: Request::Reel, state: game.state(), keys: &[], held: &held, claim: 0 };
    let mut packer = Box::<Packer>::default();
    Job { room: ROOM, digest: 0, task: Task::Play(play) }.pack(&mut packer);
    let baked = bake::bake::<ROOM>(packer.0.as_bytes());
    let mut view = View::of(&Answer::read(baked.records().as_str(), 0).unwrap()).unwrap();
    earlier.inspect(|earlier| view.inherit(earlier));
    view
}

/// Any key, legal or not, leaning towards the swaps that the board offers.
fn any_key(game: &Game, random: &mut Random) -> Key {
    let size = game.position().board.size();
    let mut square =
        || Square { column: random.below(size.width()), row: random.below(size.height()) };
    let (from, to) = (square(), square());
    let direction = Direction::ALL[random.below(4)];
    let mut keys = vec![Key::Space, Key::Space, Key::Tick, Key::Tick, Key::Settle, Key::Deselect];
    keys.extend([Key::Show, Key::Goto(to), Key::Arrow(direction), Key::Swap(Swap { from, to })]);
    keys.extend(size.beside(from, direction).map(|to| Key::Swap(Swap { from, to })));
    if let Phase::Settled(settled) = game.phase() {
        let mut swaps = settled.swaps();
        let legal = std::iter::from_fn(|| swaps.pop()).take(4);
        keys.extend(legal.flat_map(|swap| [swap, swap.reversed()]).map(Key::Swap));
    }
    keys[random.below(keys.len())]
}

#[test]
fn a_key_answered_from_a_reel_gives_the_engines_frame() {
    let read = |level: &Level| script::play(level.text, "show").unwrap();
    let dealt = |seed| Game::new(&State::of(deal(Size::new(8, 6).unwrap(), Rules::Classic, seed)));
    let (mut swaps, mut refusals) = (0, 0);
    for (seed, mut game) in (0..).zip(Level::all().iter().map(read).chain((0..10).map(dealt))) {
        let (mut random, mut view) = (Random { seed }, reel(&game, None));
        for _ in 0..60 {
            let key = any_key(&game, &mut random);
            let outcome = game.press(key).unwrap();
            let Some(next) = view.after(key) else {
                view = reel(&game, None);
                continue;
            };
            let refused = if let Outcome::Refused(swap) = outcome { Some(swap) } else { None };
            assert_eq!(next.text(), draw::frame(&game).as_str(), "seed {seed}, {key:?}");
            assert_eq!(next.refused, refused, "seed {seed}, {key:?}");
            swaps += usize::from(matches!(outcome, Outcome::Swapped(_)));
            refusals += usize::from(refused.is_some());
            view = if random.below(4) == 0 { reel(&game, Some(&next)) } else { next };
        }
    }
    assert!(
        swaps > 50 && refusals > 50,
        "only {swaps} swaps and {refusals} refusals were looked up"
    );
}
