//! A key that is answered from a reel gives exactly the frame that the engine gives.

use super::answer;
use crate::app::cache::Cache;
use crate::app::reel::{Attempt, Reel};
use crate::engine::rules::{Game, Outcome, Phase, deal};
use crate::engine::{Direction, Input, Key, Random, Rules, Size, Square, State, Swap, draw};
use crate::levels::Level;
use crate::wire::answer::Forecast;
use crate::wire::order::Ahead;
use crate::wire::{Frame, Order, Request, Subject};

fn order(request: Request, game: &Game, key: Input) -> Order {
    let subject = Subject::Text { name: "game".into(), text: draw::frame(game).as_str().into() };
    Order::new(request, subject, &[key])
}

/// Bakes one more reel of `game`, and adds it to the cache.
fn reel(game: &Game, ahead: Ahead, cache: &mut Cache) -> Reel {
    let order = Order { ahead, ..order(Request::Reel, game, Input::Key(Key::Show)) };
    let answer = answer(&order);
    cache.add(&answer);
    Reel::of(&answer).unwrap()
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
    let read = |level: &Level| Game::new(level.state());
    let dealt = |seed| Game::new(&State::of(deal(Size::new(8, 6).unwrap(), Rules::Classic, seed)));
    let (mut swaps, mut refusals) = (0, 0);
    for (seed, mut game) in (0..).zip(Level::all().iter().map(read).chain((0..10).map(dealt))) {
        let (mut random, mut cache) = (Random { seed }, Cache::default());
        let mut view = reel(&game, Ahead::Swaps, &mut cache);
        for _ in 0..25 {
            let key = any_key(&game, &mut random);
            let alone = answer(&order(Request::Play, &game, Input::Key(key)));
            let outcome = game.press(key).unwrap();
            let Some((next, attempt)) = view.after(Input::Key(key), &cache) else {
                view = reel(&game, Ahead::Swaps, &mut cache);
                continue;
            };
            let made = alone.played.first().cloned().map(Box::new).map(Attempt::Made);
            let (looked_up, built) = (next.frame(), &alone.cascade[0]);
            assert_eq!(next.text(), draw::frame(&game).as_str(), "seed {seed}, {key:?}");
            assert_eq!(
                attempt,
                made.or(alone.refused.map(Attempt::Refused)),
                "seed {seed}, {key:?}"
            );
            let told = |it: &Frame| (it.goals.clone(), it.prospect, it.status);
            // A board at rest does not say how many rounds led to it.
            let end = |forecast: Option<Forecast>| forecast.map(|it| (it.score, it.ending));
            assert_eq!((told(looked_up), end(next.forecast())), (told(built), end(alone.forecast)));
            assert!(built.step.is_none() || looked_up.step == built.step, "seed {seed}, {key:?}");
            swaps += usize::from(matches!(outcome, Outcome::Swapped(_)));
            refusals += usize::from(matches!(outcome, Outcome::Refused(_)));
            view = if random.below(12) == 0 { reel(&game, Ahead::Hint, &mut cache) } else { next };
        }
    }
    assert!(
        swaps > 50 && refusals > 50,
        "only {swaps} swaps and {refusals} refusals were looked up"
    );
}
