//! The parts of `build.rs`, which run natively before const evaluation does.

pub mod bundle;
mod crash;
mod dispatch;
pub mod no_runner;
mod owned_job;
mod reel;
mod rehearsal;
pub mod replay;
pub mod workshop;

pub use owned_job::OwnedJob;
