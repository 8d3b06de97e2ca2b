//! Playing a job's keys, which the build script has rehearsed.

use crate::engine::Key;
use crate::engine::rules::{Game, Outcome, Phase};
use crate::wire::packed::{Unpacker, Word};

/// Plays one key. The rehearsal has shown that it is within the budget.
pub const fn press(game: &mut Game, key: Key) -> Outcome {
    match game.press(key) {
        Ok(outcome) => outcome,
        Err(_) => panic!("the build script lets no job through that is over the budget"),
    }
}

pub const fn press_all(mut game: Game, keys: &[Word]) -> Game {
    let mut keys = Unpacker(keys);
    while let Some(key) = keys.key() {
        press(&mut game, key);
    }
    game
}

/// Takes the next key. Where it would settle the board, each of those ticks comes first, as a
/// key of its own.
pub const fn in_slow_motion(keys: &mut Unpacker<'_>, game: &Game) -> Option<Key> {
    let mut ahead = *keys;
    let key = ahead.key();
    if matches!((key, game.phase()), (Some(key), Phase::Moving(_)) if key.settles()) {
        return Some(Key::Tick);
    }
    *keys = ahead;
    key
}
