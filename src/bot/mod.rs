//! The bot behind hints, `auto` and `meta-crush solve`. It is ordinary Rust, run by the build
//! script, and knows the rules only by playing them.
//!
//! [`worth`] says how good a position is. `choose` picks a swap without seeing the gems to come,
//! and `solve` searches for a win with them in view. Both count their work in [`ticks`] and never
//! read a clock, so every machine gets the same answer.
//!
//! [`players`] play whole games, [`series`] plays many at once, and [`mod@rate`] grades a level by them.
//! `design` makes new levels, and has them tried in the same way.

mod choose;
pub mod cores;
mod design;
pub mod players;
pub mod rate;
pub mod series;
mod solve;
pub mod ticks;
pub mod worth;

pub use choose::{best_swap, choices};
pub use design::{Design, daily, daily_design, daily_grade, generate};
pub use rate::{OnProgress, Rating, rate};
pub use solve::{SEARCH_BUDGET, winning_line};
