//! The one reader, for state files, fixtures and replays. It takes what people type, and refuses
//! what could mean two things.
//!
//! Start in `document`, which takes these steps:
//!
//! 1. `fields` finds the fields. `line` gives each line a kind, and asks `entry` if it is a field.
//! 2. `outline` finds the board's rows, with `title` and `looks` to judge the doubtful lines.
//! 3. `labels` takes off any row numbers.
//! 4. `grid` fills the board, with its size from `extent` and its cells from `row` and `marks`.
//! 5. `fields` applies the values, and `terrain` lays portals, belts and cannons on the board.
//! 6. `any_gem` colours each `?`.
//! 7. `keys` checks the keys.
//!
//! All of them take characters and words with `scan`, and fail with a `refusal`.

mod any_gem;
mod document;
mod entry;
mod extent;
mod fields;
mod grid;
mod keys;
mod labels;
mod line;
mod looks;
mod marks;
mod number;
mod outline;
mod passed;
mod places;
mod refusal;
mod row;
mod scan;
mod suggest;
mod terrain;
mod title;

pub use document::{Document, too_large};
pub use fields::Fields;
pub use grid::Grid;
pub use keys::{Keys, on_board};
pub use passed::PassedOver;
pub use places::{FieldLine, field_lines, field_values, place_of_cell};
pub use refusal::{ROOM as REFUSAL_ROOM, Read, Refusal, is_control};
pub(crate) use refusal::{refusal, refuse};
pub use scan::Scan;

use super::board::Size;
use super::kit::concatcp;

pub const MAX_FILE_BYTES: usize = 128 * 1024;
pub const MAX_KEYS: usize = 10_000;

const SIZES: &str =
    concatcp!("a board is from ", Size::MIN, "x", Size::MIN, " to ", Size::MAX, "x", Size::MAX);
