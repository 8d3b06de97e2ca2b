//! The levels: the saga's, which ship inside the program, the user's own, and each day's.

mod contest;
mod level;
mod own;
mod shelf;

pub use contest::{Contest, date};
pub use level::{EPISODE, Level};
pub use own::{Pack, Refused, one_line};
pub use shelf::{Chapter, Shelf, Stop};

pub const OPENING: &str = include_str!("../../../state/opening.txt");
