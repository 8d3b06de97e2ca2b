//! `meta-crush`: the command line, the terminal, the state file and cargo. It knows no rule of
//! the game: whatever it shows came out of a build.

// A new piece, goal or key must be answered for wherever they are matched on.
#![warn(clippy::wildcard_enum_match_arm, clippy::match_wildcard_for_single_variants)]

mod app;
mod asking;
mod chance;
mod cli;
mod commands;
mod embedded;
mod failure;
mod host;
mod keymap;
mod levels;
mod listing;
mod manual;
mod places;
mod save;
mod settings;
mod sources;
mod stage;
mod ui;
mod wait;
mod workshop;

use std::process::ExitCode;

use clap::Parser;
use meta_crush_saga::{engine, files, wire};

use self::cli::Cli;

fn main() -> ExitCode {
    let cli = Cli::try_parse().unwrap_or_else(|error| {
        // The message quotes the argument, so it is made again from ones that are safe to show.
        let arguments = std::env::args_os().map(|it| failure::escaped(&it.to_string_lossy()));
        Cli::try_parse_from(arguments).err().unwrap_or(error).exit()
    });
    failure::report(commands::run(cli))
}
