//! The game in play, with no I/O in it: [`update`] takes an [`Event`], changes the [`Model`], and
//! returns [`Effect`]s for the host to carry out.

mod actions;
mod activity;
mod archive;
mod clock;
mod controls;
mod daily;
mod errand;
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
mod replay;
#[cfg(test)]
pub mod tests;
mod travel;
mod update;

pub use activity::{Activity, Purpose};
pub use event::{Control, Destination, Effect, Event, Gesture};
pub use game::{Game, Message, Player, Trial};
pub use hands::Hands;
pub use model::{Life, Model, Pace, Show};
pub use motion::{BOUNCE, Moment};
pub use page::Page;
pub use reel::Reel;
pub use replay::Replay;
pub use update::update;
