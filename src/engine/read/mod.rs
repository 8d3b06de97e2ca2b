//! The one reader, for state files, fixtures and replays. It takes what people type, and refuses
//! what could mean two things.
//!
//! `scan` takes characters and words, and lines get a kind in `line`, which asks `entry` whether
//! one is a field. `fields` reads those. `outline` finds the board's rows, with `title` to judge
//! the doubtful ones, and `labels` takes their numbers off. `extent` finds the board's size, `row`
//! its cells, and `grid` puts them together. `terrain` lays portals, belts and cannons on that
//! board, and `passed` lists the lines that are left.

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
pub use places::{FieldLine, field_lines, place_of_cell};
pub use refusal::{ROOM as REFUSAL_ROOM, Read, Refusal, is_control};
pub(crate) use refusal::{refusal, refuse};
pub use scan::Scan;

use super::board::Size;
use super::kit::concatcp;

pub const MAX_FILE_BYTES: usize = 128 * 1024;
pub const MAX_KEYS: usize = 10_000;

const SIZES: &str =
    concatcp!("a board is from ", Size::MIN, "x", Size::MIN, " to ", Size::MAX, "x", Size::MAX);
