//! The rules, classic and saga. [`Game`] plays keys, [`Phase`] says what may happen next, and
//! `tick.rs` lists what a board does by itself, in order.

mod changed;
mod combination;
mod deal;
mod duel;
mod ending;
mod fall;
mod finale;
mod game;
mod mechanics;
mod phase;
mod refused;
pub mod rival;
mod runs;
mod shape;
mod shuffle;
mod strike;
mod survival;
mod swaps;
mod tick;

pub use combination::combines;
pub use deal::{deal, new_game};
pub use ending::{goals_met, prospect, star_scores};
pub use game::{Game, Outcome, OverBudget};
pub use mechanics::specials::{Special, lit};
pub use mechanics::{remaining, special};
pub use phase::{LegalSwap, Moving, Phase, Settled};
pub use refused::{Illegal, Refused};
pub use runs::{Run, Runs};
pub use swaps::Swaps;
