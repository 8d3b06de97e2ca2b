//! The commands for making levels.

use std::path::PathBuf;

use anyhow::Result;
use clap::Subcommand;

use crate::commands::{Shared, print};
use crate::wire::Request;

#[derive(Subcommand)]
pub enum Workshop {
    /// Say how the state file is read, or why it is refused
    Check,
    /// Search for keys that win a level
    Solve {
        /// The level [default: the state file]
        file: Option<PathBuf>,
    },
}

impl Workshop {
    pub fn run(&self, shared: &Shared) -> Result<()> {
        match self {
            Self::Check => print(shared.ask(Request::Check, None, &[])?.text),
            Self::Solve { file } => print(shared.ask(Request::Solve, file.as_deref(), &[])?.text),
        }
    }
}
