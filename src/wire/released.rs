//! Release 0.1.0 wrote no `> mode:` and no `> id:`. These are the signs by which its saved games
//! are known, and they never change.

use crate::engine::kit::digest;
use crate::engine::{LevelId, Mode};

/// The digest of the tip that each of its levels had. A player's own level may have one of their
/// numbers, but will hardly have the tip as well.
const TIPS: [u32; 30] = [
    0x0b643e25, 0xb4c6d382, 0x677fb6fa, 0xea20fb13, 0x156e910a, 0xab1d673b, 0xf0396fc8, 0xf06f0983,
    0x196b90aa, 0xfbe09e96, 0xfcbe4633, 0x1000089a, 0xf8ef5f97, 0xc3b2e41a, 0xd1e581ab, 0x21cb1765,
    0xe390df46, 0x60e7a746, 0xaf7f74a2, 0x004956f4, 0x3c56c21c, 0xc2ad89e1, 0x2c4ac546, 0x2ef3d8fe,
    0xadf521c0, 0xb421a84f, 0xd668d18f, 0xe42cef59, 0xa96449c2, 0x75665086,
];

pub fn level(number: Option<u64>, tip: &str) -> Option<LevelId> {
    let number = usize::try_from(number?).ok()?;
    let known = *TIPS.get(number.checked_sub(1)?)? == digest(&[tip.as_bytes()]) as u32;
    LevelId::named(format!("saga-{number:02}").as_bytes()).filter(|_| known)
}

/// Its endless games counted down from a billion moves.
pub fn mode(moves: u64) -> Mode {
    if (500_000_000..=1_000_000_000).contains(&moves) { Mode::Endless } else { Mode::Counted }
}
