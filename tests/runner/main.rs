//! The real programs, with the real cargo and a real pseudo-terminal. The expected frames come
//! from the library, run at run time.

#![cfg(unix)]

mod bugs;
mod commands;
mod distribution;
mod duel;
mod editing;
mod environment;
mod healing;
mod input;
mod invariants;
mod journey;
mod live_rules;
mod making;
mod no_runner;
mod phases;
mod play;
mod released;
mod saga;
mod sandbox;
mod screen;
mod settings;
mod snapshots;
mod stages;
pub mod terminal;
mod toolchain;
mod waiting;
pub mod ways_out;
mod workshop;
