//! What the runner and a build say to each other. Each message has its writer and its reader in
//! one file. Both ends come from the same sources, so none of this is a public format.
//!
//! ```text
//! runner ── order ──▶ build.rs ── job ──▶ const evaluation ── answer ──▶ runner
//! ```
//!
//! `build.rs` repeats this list of modules, since it needs `order` whatever the features are.

pub mod answer;
#[cfg(feature = "std")]
pub mod daily_proof;
pub mod frame;
pub mod job;
pub mod letters;
#[cfg(feature = "std")]
pub mod order;
pub mod packed;
pub mod section;
#[cfg(feature = "std")]
pub mod splitter;
pub mod step;

#[cfg(feature = "std")]
pub use self::{
    answer::Answer, frame::Frame, job::AnswerKind, job::Request, order::Order, order::Subject,
};
