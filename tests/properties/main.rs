//! What holds for every board, tried on thousands of random ones. The seeds are fixed, so a
//! failure comes back on every run.

mod compile_time;
mod dice;
mod frames;
mod games;
mod obvious;
mod printed;
mod randomness;
mod steps;
mod wire;
