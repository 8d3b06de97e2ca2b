//! State files and levels on disk, for the runner and for `build.rs` alike. In the stage it
//! depends on nothing but `std`.

pub mod bundle;
mod read;
mod recording;
mod replace;
#[cfg(feature = "encodings")]
mod rewrite;
mod sharing;
mod solution;
mod state_file;

pub use read::{Unreadable, decode, read_state, read_text};
pub use recording::{input_lines, latest_recording, next_recording, recording, write_recording};
pub use replace::{Exchange, Written, beside, follow_links, replace};
#[cfg(feature = "encodings")]
pub use rewrite::{encoded_like, rewrite};
pub use sharing::{patiently, patiently_for, try_lock};
pub use solution::{edited, solution, solution_edits, with_field, with_readable_solution};
pub use state_file::StateFile;
