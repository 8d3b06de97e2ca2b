//! A Match-3 game in `const fn`. Write a board and some keys, and the compiler plays them.
//!
//! ```
//! const FRAME: &str = meta_crush_saga::frame!(
//!     "Y G B
//!      R R G
//!      G B R
//!      > refill: off",
//!     "c3-c2 settle",
//! );
//! assert!(FRAME.contains("| Y  G (B)|"));
//! assert!(FRAME.contains("> score: 3"));
//! ```
//!
//! That is the game as text: [`frame!`] gives a frame as a constant, [`play`] is the same as a
//! function, and [`fixture!`] makes tests that the compiler runs.
//!
//! # The game as types
//!
//! A [`Game`] is in one of three phases, and each offers only what the rules allow in it:
//!
//! | phase | offers | which gives |
//! |---|---|---|
//! | [`Settled`] | each [`LegalSwap`], to [`play`](LegalSwap::play) | a [`Game`] and a [`Step`] |
//! | [`Moving`] | [`tick`](Moving::tick) | the same |
//! | [`Over`] | its [`Ending`] | |
//!
//! In every phase there is a [`Position`] to look at. All of it works in a `const` as it does at
//! run time:
//!
//! ```
//! use meta_crush_saga::{Game, Rules};
//!
//! /// The score of a player who always makes the first swap on the list.
//! const fn score(seed: u64) -> u64 {
//!     let mut game = Game::deal(Rules::Classic, seed);
//!     loop {
//!         game = match &game {
//!             Game::Settled(settled) => settled.swaps().pop().unwrap().play().0,
//!             Game::Moving(moving) => moving.tick().0,
//!             Game::Over(over) => return over.position().score(),
//!         };
//!     }
//! }
//!
//! const COMPILED: u64 = score(7);
//! assert_eq!(score(7), COMPILED);
//! ```
//!
//! A `const fn` cannot call a trait's method, so each trait has a stand-in: `read` or `named` for
//! `parse`, `pop` for `next`, and [`Position::frame`] or [`Swap::name`] for `Display`. [`game!`]
//! reads a game or fails the build.
//!
//! [`Game::duel`] deals a duel, and [`Settled::reply`] is the search of its rivals.
//! [`Game::survival`] deals survival, and [`Position::wave`] says how far a run has got.
//!
//! # Features
//!
//! Depend on the crate with `default-features = false`. It is then `no_std`, allocates nothing,
//! and builds none of the terminal game's dependencies.
//!
//! | feature | adds |
//! |---|---|
//! | `levels` | `Game::level`: the saga's levels |
//! | `bot` | `Settled::hint`, `Settled::solve`, and `arena`, which measures a bot of your own. They need `std`, and are not `const` |

#![cfg_attr(not(feature = "std"), no_std)]
#![cfg_attr(not(feature = "no-libc"), forbid(unsafe_code))]
#![warn(missing_docs)]
// A new piece, goal or key must be answered for wherever they are matched on.
#![warn(clippy::wildcard_enum_match_arm, clippy::match_wildcard_for_single_variants)]

// These are shared with the package's own binaries and tests, and may change in any release.
#[doc(hidden)]
pub mod bake;
#[cfg(feature = "std")]
#[doc(hidden)]
pub mod bot;
#[cfg(feature = "std")]
#[doc(hidden)]
pub mod build;
#[doc(hidden)]
pub mod engine;
#[cfg(feature = "std")]
#[doc(hidden)]
pub mod files;
#[doc(hidden)]
pub mod wire;

#[cfg(feature = "no-libc")]
mod renderer {
    mod start;
}

// The stage has no use for it, and is built when a player first waits for a frame.
#[cfg(not(feature = "stage"))]
mod api;
#[cfg(not(feature = "stage"))]
pub use api::*;
