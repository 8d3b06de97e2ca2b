//! What is kept: the state file, its history and its recordings beside it, the best scores,
//! the levels in the data folder, and the configuration.

mod chores;
mod config;
mod history;
mod original;
mod progress;
pub mod shelf;
mod state;
mod versioned;
mod win;

pub use chores::{Chore, Clerk, Keeper, Report};
pub use config::Config;
pub use history::{Help, History, Travel};
pub use original::Original;
pub use progress::Progress;
pub use state::{Save, Writing};
#[cfg(test)]
pub use win::Best;
pub use win::{Judge, Share, Win};
