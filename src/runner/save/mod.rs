//! What is kept: the state file, its history and its recordings beside it, the best scores,
//! the levels in the data folder, and the configuration.

pub mod catalog;
mod config;
mod disk;
mod feats;
mod history;
mod level_file;
mod progress;
mod progress_file;
mod record;
mod share;
mod state;
mod upgrade;
mod versioned;
mod win;

pub use config::Config;
pub use disk::{Disk, DiskTask, GameFile, Report};
pub use feats::Feat;
pub use history::{History, HistoryStep, has_keys};
pub use level_file::LevelFile;
pub use progress::Progress;
pub use progress_file::ProgressFile;
pub use record::{Help, Origin, Record};
pub use share::Share;
pub use state::Save;
pub use win::{Best, Earned, SurvivalRun, Win};
