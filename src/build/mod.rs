//! The parts of `build.rs`.

pub mod no_runner;
mod order;
mod plan;
mod rehearsal;

use std::env;
use std::ffi::OsString;

pub use order::Order;
pub use plan::Plan;

/// Reads an environment variable, and has cargo run the script again when it changes.
pub fn variable(name: &str) -> Option<OsString> {
    println!("cargo::rerun-if-env-changed={name}");
    env::var_os(name).filter(|value| !value.is_empty())
}
