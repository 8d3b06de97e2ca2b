//! Reads the state file, and leaves its state and keys for const evaluation as `job.bin`.
//!
//! The frame is not drawn here: `src/renderer/main.rs` does that, in a `static`.

/// The library's own modules. A build script cannot depend on its package, so it compiles them too.
#[path = "src"]
pub mod library {
    pub mod bot;
    pub mod build;
    pub mod engine;
    pub mod files;
}

use std::path::PathBuf;
use std::{env, fs, io};

use build::{Order, Plan, no_runner, variable};
use engine::protocol::{DIAGNOSTIC_VARIABLE, NO_RUNNER_VARIABLE};
use library::{bot, build, engine, files};

fn main() -> io::Result<()> {
    let out_dir = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets it"));
    let order = Order::from_environment();

    let plan = if variable(NO_RUNNER_VARIABLE).is_none() {
        Plan::for_order(&order)
    } else {
        // A file that never exists is always out of date, so every build is a turn.
        tell_cargo("rerun-if-changed", "every-turn");
        tell_cargo("rustc-cfg", "no_runner");
        no_runner::take_turn(&order.path, &out_dir).unwrap_or_else(|error| {
            tell_cargo("error", &error.to_string());
            std::process::exit(0)
        })
    };
    tell_cargo("warning", plan.message().unwrap_or_default());
    if variable(DIAGNOSTIC_VARIABLE).is_some() {
        tell_cargo("rustc-cfg", "diagnostic");
    }
    fs::write(out_dir.join("job.bin"), plan.into_job(&order))
}

/// Line by line, so that no line of a message can pass for an instruction.
fn tell_cargo(instruction: &str, text: &str) {
    for line in text.lines() {
        println!("cargo::{instruction}={line}");
    }
}
