//! The level generator. It draws levels at random, and keeps the first that plays as it should.
//!
//! `figures` has the outlines and patterns, `mechanics` and `terrain` lay them out on a `sketch`,
//! and `playtest` has the players try the result. `generate` repeats that until one passes.

mod daily;
mod figures;
mod generate;
mod mechanics;
mod playtest;
mod sketch;
mod terrain;

pub use daily::{daily, daily_grade};
pub use generate::{Design, generate};
