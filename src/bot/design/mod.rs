//! The level generator. It draws levels at random, and keeps the first that plays as it should.
//!
//! `figures` has the outlines and patterns, `mechanics` and `terrain` lay them out on a `sketch`,
//! and `playtest` has the players try the result. `generate` repeats that until one passes.
//!
//! A date's level must never change, so neither may any draw of the dice that `daily_design` makes.

mod daily;
mod figures;
mod generate;
mod mechanics;
mod playtest;
mod sketch;
mod terrain;
mod tips;

pub use daily::{daily, daily_grade};
pub use generate::{Design, daily_design, generate};
