//! A bug in a rule. The rehearsal meets it first, but its panic would be the build script's, and its
//! endless loop silent. So the keys go on to const evaluation, which meets the bug too, and the
//! compiler shows the rule's line.

use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use super::plain_job::PlainJob;

/// Counts each entry into a rule and each return, so it is odd while one runs.
pub(super) static CALLS: AtomicU64 = AtomicU64::new(0);
/// The call that is known never to return, and so is not made.
pub(super) static STUCK_CALL: AtomicU64 = AtomicU64::new(u64::MAX);

/// Runs a rule. If that panics, the unwinding carries the `way` there to [`catch`].
pub(super) fn watch<T>(rule: impl FnOnce() -> T, way: impl FnOnce() -> PlainJob) -> T {
    let is_stuck = CALLS.fetch_add(1, Relaxed) + 1 == STUCK_CALL.load(Relaxed);
    let result = if is_stuck { None } else { catch_unwind(AssertUnwindSafe(rule)).ok() };
    CALLS.fetch_add(1, Relaxed);
    result.unwrap_or_else(|| resume_unwind(Box::new(way())))
}

/// Any other panic, such as one in the solver's search, stays the build script's: const evaluation
/// would never come to it.
pub(super) fn catch<T>(work: impl FnOnce() -> T) -> Result<T, Box<PlainJob>> {
    let outcome = catch_unwind(AssertUnwindSafe(work));
    outcome.map_err(|panic| panic.downcast().unwrap_or_else(|other| resume_unwind(other)))
}
