//! The rules, classic and saga. [`Game`] plays keys, [`Phase`] says what may happen next, and
//! `tick.rs` lists what a board does by itself, in order.

mod cherries;
mod chocolate;
mod combination;
mod deal;
mod ending;
mod fall;
mod game;
mod phase;
mod runs;
mod shape;
mod shuffle;
mod strike;
mod swaps;
mod tick;

pub use combination::combines;
pub use deal::deal;
pub use ending::{Ending, goals_met};
pub use game::{Game, Outcome, OverBudget, arrow, space};
pub use phase::{LegalSwap, Moving, Phase, Settled};
pub use runs::{Run, Runs};
pub use swaps::Swaps;
pub use tick::Event;
