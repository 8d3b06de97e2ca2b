//! What is kept: the state file, its history and its recordings beside it, and the saga's progress.

mod chores;
mod history;
mod progress;
mod state;
mod versioned;

pub use chores::{Chore, Clerk, Report};
pub use history::{History, Travel};
pub use progress::{Progress, Win};
pub use state::{Save, Writing};
