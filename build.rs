//! Reads the state file, and leaves its state and keys for const evaluation as `job.bin`.
//!
//! The frame is not drawn here: `src/renderer/main.rs` does that, in a `static`.

#[path = "src/bot/mod.rs"]
mod bot;
#[path = "src/build/mod.rs"]
mod build;
#[path = "src/disk/mod.rs"]
#[allow(dead_code, reason = "the runner uses the rest")]
mod disk;
#[path = "src/engine/mod.rs"]
#[allow(dead_code, unused_imports, reason = "const evaluation uses the rest")]
mod engine;

use std::path::PathBuf;
use std::{env, fs, io};

use build::{Order, Plan};
use engine::protocol::DIAGNOSTIC_VARIABLE;

fn main() -> io::Result<()> {
    let out_dir = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets it"));
    let order = Order::from_environment();

    let plan = Plan::for_order(&order);
    for line in plan.refusal().unwrap_or_default().lines() {
        println!("cargo::warning={line}");
    }
    if build::variable(DIAGNOSTIC_VARIABLE).is_some() {
        println!("cargo::rustc-cfg=diagnostic");
    }
    fs::write(out_dir.join("job.bin"), plan.into_job(order.digest()))
}
