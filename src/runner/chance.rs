//! Numbers that differ from run to run.

use std::hash::{BuildHasher, RandomState};

/// `std` seeds its hash maps from the system's generator, and that is all the chance needed here.
pub fn random() -> u64 {
    RandomState::new().hash_one(())
}
