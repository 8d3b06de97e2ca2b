//! A state text and a text of keys, played from start to end. The library's `play`, fixtures and
//! the levels' proofs all come through here.

use super::key::Key;
use super::kit::attempt;
use super::read::{Document, Keys, Read, Refusal, Scan, refusal};
use super::rules::{Game, Refused, rival};
use super::state::Ending;

/// Which of the two texts was refused.
#[derive(Clone, Copy, Debug)]
pub enum Fault<'text> {
    State(Refusal<'text>),
    Keys(Refusal<'text>),
}

/// The swaps that the rules refused. Play goes on after one, as it does in the game.
pub struct RefusedSwaps<'text> {
    /// The first few, each with the key that asked for it.
    pub first: [Option<(Scan<'text>, Refused)>; 8],
    pub count: usize,
}

impl RefusedSwaps<'_> {
    pub const NONE: Self = Self { first: [None; _], count: 0 };
}

/// Plays the state's own keys, then `keys`. If there are none at all, the board ticks once.
pub const fn play<'text>(state: &'text str, keys: &'text str) -> Result<Game, Fault<'text>> {
    play_noting(state, keys, &mut { RefusedSwaps::NONE })
}

/// [`play`], for a caller that wants to know of the swaps that were `refused`.
pub const fn play_noting<'text>(
    state: &'text str,
    keys: &'text str,
    refused: &mut RefusedSwaps<'text>,
) -> Result<Game, Fault<'text>> {
    let document = match Document::read(state) {
        Ok(document) => document,
        Err(refusal) => return Err(Fault::State(refusal)),
    };
    let mut game = Game::new(&document.state);
    let size = game.position().board.size;
    let own = match press_all(&mut game, document.input(), refused) {
        Ok(count) => count,
        Err(refusal) => return Err(Fault::State(refusal)),
    };
    match press_all(&mut game, Keys::listed(keys, Some(size)), refused) {
        Ok(0) if own == 0 => _ = game.press(Key::Tick),
        Ok(_) => {}
        Err(refusal) => return Err(Fault::Keys(refusal)),
    }
    Ok(game)
}

/// Returns how many keys there were.
const fn press_all<'text>(
    game: &mut Game,
    mut keys: Keys<'text>,
    refused: &mut RefusedSwaps<'text>,
) -> Read<'text, usize> {
    let mut count = 0;
    while let Some(key) = attempt!(keys.take_const()) {
        let Ok((outcome, _)) = rival::press(game, key) else {
            return Err(over_budget(keys.place(), game));
        };
        if let Some(swap) = game.refused(key, outcome) {
            if refused.count < refused.first.len() {
                refused.first[refused.count] = Some((keys.place(), swap));
            }
            refused.count += 1;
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
    let (mut game, mut refused) = (Game::new(&document.state), RefusedSwaps::NONE);
    attempt!(press_all(&mut game, document.solution(), &mut refused));
    if let (Ok(()), Some(Ending::Won { stars })) = (game.settle(), game.phase().ending()) {
        return Ok(stars);
    }
    let help = "`meta-crush solve` searches for one that does";
    let cause = "this solution does not win the level";
    Err(match refused.first[0] {
        Some((key, swap)) => refusal!(key, [cause, "; the rules ", swap], [help]),
        None => refusal!(document.solution().place(), [cause], [help]),
    })
}

/// The refusal for keys that run past [`Game::BUDGET`], at the key that did.
pub const fn over_budget<'file>(key: Scan<'file>, game: &Game) -> Refusal<'file> {
    let (ticks, limit) = (game.ticks_played(), " ticks, the most that one build may play");
    let help = "play fewer keys at a time, or `tick` through the cascade; \
                with few colours it may never end";
    refusal!(key, ["the board is still moving after ", ticks, limit], [help])
}
