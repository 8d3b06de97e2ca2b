//! State files on disk, for the runner and for `build.rs` alike. It uses `std` alone, since it
//! is part of the stage.

mod read;

pub use read::{Unreadable, read_state, read_whole};
