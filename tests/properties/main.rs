//! What holds for every board, tried on thousands of random ones. The seeds are fixed, so a
//! failure comes back on every run.

mod compile_time;
mod dice;
mod duel;
mod frames;
mod games;
mod obvious;
#[cfg(feature = "std")]
mod printed;
mod randomness;
mod steps;
mod survival;
#[cfg(feature = "std")]
mod wire;
