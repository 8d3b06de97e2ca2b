//! What is kept: the state file, its history and its recordings beside it, the best scores
//! and the configuration.

mod chores;
mod config;
mod history;
mod progress;
mod state;
mod versioned;

pub use chores::{Chore, Clerk, Report};
pub use config::Config;
pub use history::{Help, History, Travel};
pub use progress::{Contest, Progress, Win};
pub use state::{Save, Writing};
