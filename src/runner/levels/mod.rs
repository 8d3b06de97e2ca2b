//! The levels: the saga's, which ship inside the program, the user's own, and each day's.

mod catalog;
mod id;
mod level;
mod own;

pub use catalog::{Catalog, Chapter, Stop};
pub use id::{GameId, date};
pub use level::{EPISODE, Level};
pub use own::{Pack, RefusedFile, fingerprint};

pub const OPENING: &str = include_str!("../../../state/opening.txt");
