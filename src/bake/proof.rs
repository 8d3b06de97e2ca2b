//! The proof that a level can be won. The build script finds the keys; this plays them, and the
//! build fails unless they win.

use super::keys::press;
use crate::engine::kit::{Text, put};
use crate::engine::rules::{Game, Outcome};
use crate::engine::{Ending, Key};
use crate::wire::packed::{Unpacker, Word};

pub(super) struct Proof {
    swaps: u64,
    score: u64,
    stars: u64,
}

impl Proof {
    pub const fn of(mut game: Game, keys: &[Word]) -> Self {
        let (mut keys, mut swaps) = (Unpacker(keys), 0);
        while let Some(key) = keys.key() {
            swaps += matches!(press(&mut game, key), Outcome::Swapped(_)) as u64;
        }
        press(&mut game, Key::Settle);
        let Some(Ending::Won { stars }) = game.phase().ending() else {
            panic!("the solution does not win")
        };
        Self { swaps, score: game.position().score, stars }
    }

    pub const fn write<const N: usize>(self, out: &mut Text<N>) {
        let Self { swaps, score, stars } = self;
        put!(out, "wins in ", swaps, if swaps == 1 { " swap" } else { " swaps" });
        put!(out, ", with ", score, " points and ", stars);
        put!(out, if stars == 1 { " star\n" } else { " stars\n" });
    }
}
