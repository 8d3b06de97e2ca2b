//! A state text and a text of keys, played from start to end. The library's `play`, fixtures and
//! the levels' proofs all come through here.

use super::key::Key;
use super::kit::attempt;
use super::read::{Document, Keys, Read, Refusal, Scan, refusal};
use super::rules::Game;
use super::state::Ending;

/// Which of the two texts was refused.
#[derive(Clone, Copy, Debug)]
pub enum Fault<'text> {
    State(Refusal<'text>),
    Keys(Refusal<'text>),
}

/// Plays the state's own keys, then `keys`. If there are none at all, the board ticks once.
pub const fn play<'text>(state: &'text str, keys: &'text str) -> Result<Game, Fault<'text>> {
    let document = match Document::read(state) {
        Ok(document) => document,
        Err(refusal) => return Err(Fault::State(refusal)),
    };
    let mut game = Game::new(&document.state);
    let size = game.position().board.size;
    let own = match press_all(&mut game, document.input()) {
        Ok(count) => count,
        Err(refusal) => return Err(Fault::State(refusal)),
    };
    match press_all(&mut game, Keys::listed(keys, Some(size))) {
        Ok(0) if own == 0 => _ = game.press(Key::Tick),
        Ok(_) => {}
        Err(refusal) => return Err(Fault::Keys(refusal)),
    }
    Ok(game)
}

/// Returns how many keys there were.
const fn press_all<'text>(game: &mut Game, mut keys: Keys<'text>) -> Read<'text, usize> {
    let mut count = 0;
    while let Some(key) = attempt!(keys.take_plain()) {
        if game.press(key).is_err() {
            return Err(over_budget(keys.place(), game));
        }
        count += 1;
    }
    Ok(count)
}

/// Plays a level's `> solution:` and returns the stars that it earns. Panics, and so fails the
/// build, unless it wins.
pub const fn prove(name: &str, level: &str) -> u64 {
    match solved(level) {
        Ok(stars) => stars,
        Err(refusal) => panic!("{}", refusal.message(name).as_str()),
    }
}

const fn solved(level: &str) -> Read<'_, u64> {
    let document = attempt!(Document::read(level));
    let mut game = Game::new(&document.state);
    attempt!(press_all(&mut game, document.solution()));
    if let (Ok(()), Some(Ending::Won { stars })) = (game.settle(), game.phase().ending()) {
        return Ok(stars);
    }
    let help = "`meta-crush solve` searches for one that does";
    Err(refusal!(document.solution().place(), ["this solution does not win the level"], [help]))
}

/// The refusal for keys that run past [`Game::BUDGET`], at the key that did.
pub const fn over_budget<'file>(key: Scan<'file>, game: &Game) -> Refusal<'file> {
    let (ticks, limit) = (game.ticks_played(), " ticks, the most that one build may play");
    let help = "play fewer keys at a time, or `tick` through the cascade; \
                with few colours it may never end";
    refusal!(key, ["the board is still moving after ", ticks, limit], [help])
}
