//! The game in play, with no I/O in it: [`update`] takes an [`Event`], changes the [`Model`], and
//! returns [`Effect`]s for the host to carry out.

mod actions;
mod activity;
mod clock;
mod controls;
mod daily;
mod event;
mod game;
mod hands;
mod journey;
mod maker;
mod map;
mod model;
mod motion;
pub mod page;
mod pipeline;
mod reel;
#[cfg(test)]
pub mod tests;
mod travel;
mod update;

pub use activity::Activity;
pub use event::{Control, Destination, Effect, Event, Gesture};
pub use game::{Game, Message, Player, Trial};
pub use hands::Hands;
pub use model::{Life, Model, Pace, Show};
pub use motion::{BOUNCE, Moment};
pub use page::Page;
pub use reel::Reel;
pub use update::update;
