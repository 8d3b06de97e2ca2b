//! The public library. All that is `pub` here is promised for good.
//!
//! No type of the engine appears in a public signature, so the engine is free to change. Each type
//! here wraps or mirrors one of its types, and none holds a rule.

#[cfg(feature = "bot")]
mod bot;
mod cell;
mod game;
mod goal;
#[cfg(feature = "levels")]
mod levels;
mod macros;
mod mirror;
mod position;
mod square;
mod step;
mod swaps;
mod text;

pub use cell::{Cannon, Cell, Colour, Form, Piece};
pub use game::{Game, Moving, Over, Settled};
pub use goal::{Ending, Goal};
pub use position::{Position, Rules};
pub use square::{Square, Squares, Swap};
pub use step::{Event, Step};
pub use swaps::{Illegal, LegalSwap, Swaps};
pub use text::{Frame, Refusal, play};
