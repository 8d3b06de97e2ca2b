//! The public library. All that is `pub` here is promised for good.
//!
//! No type of the engine appears in a public signature, so the engine is free to change. Each type
//! here wraps or mirrors one of its types, and none holds a rule.

#[cfg(feature = "bot")]
pub mod arena;
#[cfg(feature = "bot")]
mod bot;
mod cell;
mod duel;
mod game;
mod goal;
mod level;
mod macros;
mod mirror;
mod position;
#[cfg(feature = "levels")]
mod saga;
mod square;
mod step;
mod survival;
mod swaps;
mod text;

pub use cell::{Cannon, Cell, Colour, Form, Piece};
pub use duel::{Duel, Rival, Side};
pub use game::{Game, Moving, Over, Settled};
pub use goal::{Ending, Goal};
pub use level::Goals;
pub use position::{Position, Rules};
pub use square::{Square, Squares, Swap, SwapName};
pub use step::{Event, Step};
pub use survival::Wave;
pub use swaps::{Illegal, LegalSwap, Swaps};
pub use text::{Frame, Refusal, play};
