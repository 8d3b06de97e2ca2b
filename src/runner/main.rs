//! `meta-crush`: the command line, the terminal, the state file and cargo. It knows no rule of
//! the game: whatever it shows came out of a build.

// A new piece, goal or key must be answered for wherever they are matched on.
#![warn(clippy::wildcard_enum_match_arm, clippy::match_wildcard_for_single_variants)]

mod app;
mod chance;
mod cli;
mod commands;
mod embedded;
mod failure;
mod host;
mod levels;
mod manual;
mod places;
mod save;
mod stage;
mod ui;

use std::process::ExitCode;

use clap::Parser;
use meta_crush_saga::{engine, files, wire};

fn main() -> ExitCode {
    failure::report(commands::run(cli::Cli::parse()))
}
