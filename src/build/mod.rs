//! The parts of `build.rs`, which run natively before const evaluation does.

pub mod bundle;
mod crash;
mod dispatch;
pub mod no_runner;
mod plan;
mod reel;
mod rehearsal;
pub mod replay;
pub mod workshop;

pub use plan::Plan;
