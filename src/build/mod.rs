//! The parts of `build.rs`, which run natively before const evaluation does.

mod crash;
mod dispatch;
pub mod no_runner;
mod owned_job;
mod plain_job;
mod reel;
mod rehearsal;
pub mod replay;
mod watchdog;
pub mod workshop;

pub use owned_job::OwnedJob;
pub use watchdog::STACK_BYTES;
