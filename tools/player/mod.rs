//! A program that plays the real game in a terminal, for the benchmark and the recorder.

pub mod live;
pub mod mirror;
pub mod sandbox;
pub mod sight;
#[path = "../../tests/runner/terminal.rs"]
pub mod terminal;
