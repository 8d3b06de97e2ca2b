//! The parts of `build.rs`, which run natively before const evaluation does.

pub mod bundle;
pub mod no_runner;
mod plan;
mod rehearsal;

pub use plan::Plan;
