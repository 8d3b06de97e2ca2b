//! `meta-crush`: the command line, the terminal, the state file and cargo. It knows no rule of
//! the game: whatever it shows came out of a build.

mod chance;
mod cli;
mod commands;
mod failure;
mod levels;
mod manual;
mod places;
mod play;
mod reel;
mod replay;
mod save;
mod screen;
mod stage;

use std::process::ExitCode;

use clap::Parser;
use meta_crush_saga::{engine, files, wire};

fn main() -> ExitCode {
    match commands::run(cli::Cli::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => failure::report(&error),
    }
}
