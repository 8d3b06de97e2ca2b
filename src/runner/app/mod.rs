//! The game in play, with no I/O in it: [`update`] takes an [`AppEvent`], changes the [`Model`], and
//! returns [`Effect`]s for the host to carry out.

mod actions;
mod activity;
mod cache;
mod clock;
mod controls;
mod daily;
mod event;
mod game;
mod input;
mod maker;
mod map;
mod model;
mod motion;
mod navigation;
pub mod page;
mod pipeline;
mod prefetch;
mod question;
mod reel;
mod replay;
mod results;
mod sharing;
mod switching;
#[cfg(test)]
pub mod tests;
mod update;

pub use activity::Activity;
pub use event::{AppEvent, Control, Destination, Effect, Gesture};
pub use game::{CurrentGame, Message, Player, TriedFile};
pub use input::SwapStyle;
pub use model::{Model, Pace, RunState, Show};
pub use motion::{Animation, BOUNCE};
pub use page::Page;
pub use reel::Reel;
pub use replay::Replay;
pub use results::Unearned;
pub use update::update;
