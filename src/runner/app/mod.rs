//! The game in play, with no I/O in it: [`update`] takes an [`Event`], changes the [`Model`], and
//! returns [`Effect`]s for the host to carry out.

mod actions;
mod clock;
mod event;
mod game;
mod model;
mod mouse;
mod pipeline;
mod reel;
#[cfg(test)]
mod tests;
mod travel;
mod update;

pub use event::{Control, Destination, Effect, Event, Gesture};
pub use game::{Activity, Game, Message, Player};
pub use model::{LEVELS_PER_COLUMN, Life, Model, Pace, Page, Show};
pub use reel::Reel;
pub use update::update;
