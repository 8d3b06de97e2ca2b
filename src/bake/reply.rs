//! The key `reply`. The build script cannot know the rival's swap, and so cannot rehearse what
//! follows it. This does both, and leaves plain keys for the rest of the bake.

use super::room::{Counts, room_for};
use crate::engine::Key;
use crate::engine::kit::Text;
use crate::engine::rules::{Game, Outcome, rival};
use crate::wire::answer;
use crate::wire::job::{Instructions, Request};
use crate::wire::packed::{Unpacker, pack_key};

const ENDLESS: &str = "error: after `reply` the board is still moving when this build's ticks run out\n \
    = help: play fewer keys at a time; with few colours a cascade may never end\n";
const TOO_LONG: &str = "error: the keys after `reply` make too many frames to bake in one build\n \
    = help: ask for fewer keys, or for the last frame alone with `step`\n";

/// Writes the job's `keys`, packed and with the rival's swaps in place of `reply`, and a section on
/// each of its choices. An error is a refusal.
pub(super) const fn resolve<const N: usize>(
    mut game: Game,
    instructions: &Instructions<'_>,
    keys: &mut Text<N>,
    sections: &mut Text<N>,
) -> Result<(), &'static str> {
    let (mut given, mut swaps) = (Unpacker(instructions.keys), 0);
    while let Some(key) = given.key() {
        let Ok((outcome, choice)) = rival::press(&mut game, key) else { return Err(ENDLESS) };
        let plain = match (key, choice) {
            (_, Some(choice)) => Key::Swap(choice.swap),
            (Key::Reply, None) => Key::Settle,
            (key, None) => key,
        };
        keys.extend(&pack_key(plain));
        if let (Some(choice), Request::Save | Request::Play) = (choice, instructions.request) {
            answer::write_reply(sections, swaps, &choice);
        }
        swaps += matches!(outcome, Outcome::Swapped(_)) as usize;
    }
    let ticks = game.ticks_played() as usize;
    let counts = Counts { keys: instructions.keys.len(), swaps, ticks, reel: 0 };
    if room_for(instructions.request, game.position(), counts) > N { Err(TOO_LONG) } else { Ok(()) }
}
