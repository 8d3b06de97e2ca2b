//! Shows the frame as a compiler warning, for the game without a runner.

use meta_crush_saga::engine::kit::same;

#[deprecated = include_str!(concat!(env!("OUT_DIR"), "/warning.txt"))]
const GAME: () = assert!(
    same(crate::SHOWN, include_bytes!(concat!(env!("OUT_DIR"), "/frame.txt"))),
    "the build script and const evaluation drew different frames"
);

// Under `-D warnings` the frame would end the loop, and under `-A warnings` it would not show.
#[warn(warnings, deprecated)]
const _: () = GAME;
