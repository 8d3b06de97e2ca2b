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
//! There are three things here: [`frame!`] for a frame as a constant, [`play`] for the same as a
//! function, and [`fixture!`] for tests that the compiler runs. Depend on the crate with
//! `default-features = false`, and none of the terminal game's dependencies are built.

#![cfg_attr(not(feature = "std"), no_std)]
#![forbid(unsafe_code)]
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

use core::fmt;

use engine::draw;
use engine::kit::Text;
use engine::script::{self, Fault};

/// Plays `keys` on `state`, which is anything that a state file may hold, and draws the result.
///
/// The keys follow any that the state holds; with none at all, the board ticks once. They are
/// plain keys: `hint` and `auto` need the bot, which is not part of the library.
///
/// ```
/// let board = "R G B
///              G B R
///              B R G";
/// let frame = meta_crush_saga::play(board, "a1 space")?;
/// assert!(frame.as_str().contains("|[R] G  B |"));
/// # Ok::<(), meta_crush_saga::Refusal>(())
/// ```
///
/// # Errors
///
/// A [`Refusal`] if either text cannot be read, or if the keys ask for more ticks than one build
/// may play.
pub const fn play(state: &str, keys: &str) -> Result<Frame, Refusal> {
    let (name, refusal) = match script::play(state, keys) {
        Ok(game) => return Ok(Frame(draw::frame(&game))),
        Err(Fault::State(refusal)) => ("state", refusal),
        Err(Fault::Keys(refusal)) => ("keys", refusal),
    };
    let mut message = Text::new();
    refusal.write(&mut message, name);
    Err(Refusal(message))
}

/// A drawn board with its score and moves. It is also a state, from which play can go on.
///
/// ```
/// # use meta_crush_saga::play;
/// let board = "R R R
///              G B Y
///              B Y G";
/// let marked = play(board, "tick")?;
/// assert!(marked.as_str().contains("|*R**R**R*|"));
/// assert_eq!(play(marked.as_str(), "settle")?, play(board, "settle")?);
/// # Ok::<(), meta_crush_saga::Refusal>(())
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct Frame(Text<{ draw::ROOM }>);

/// Why a text was refused: the place, the line with a caret, the cause and the fix.
///
/// ```
/// let board = "R G B
///              G Q R
///              B R G";
/// let refusal = meta_crush_saga::play(board, "").unwrap_err();
/// assert!(refusal.as_str().starts_with("error: `Q` is not a gem\n --> state:2:16\n"));
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct Refusal(Text<{ draw::ROOM }>);

macro_rules! is_text {
    ($Type:ty) => {
        impl $Type {
            /// The text, with a line end after each line.
            pub const fn as_str(&self) -> &str {
                self.0.as_str()
            }
        }

        impl fmt::Display for $Type {
            fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
                formatter.write_str(self.as_str())
            }
        }

        impl fmt::Debug for $Type {
            fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
                fmt::Display::fmt(self, formatter)
            }
        }
    };
}
is_text!(Frame);
is_text!(Refusal);

impl core::error::Error for Refusal {}

/// [`play`] at compile time: the frame as a `&'static str`. A refusal fails the build.
///
/// ```
/// const FRAME: &str = meta_crush_saga::frame!(
///     "G  B  Y  G
///      R  R  G  R
///      Y  G  R  B
///      > rules: saga",
///     "c3-c2",
/// );
/// assert!(FRAME.contains("| R*   R*  (R!)  R*  |"));
/// ```
#[macro_export]
macro_rules! frame {
    ($state:expr, $keys:expr $(,)?) => {{
        #[allow(long_running_const_eval)]
        const META_CRUSH_FRAME: &str = match &$crate::play($state, $keys) {
            ::core::result::Result::Ok(frame) => frame.as_str(),
            ::core::result::Result::Err(refusal) => ::core::panic!("{}", refusal.as_str()),
        };
        META_CRUSH_FRAME
    }};
}

/// A test that the compiler runs: a picture, keys, and the picture that they must lead to.
///
/// `then` checks every cell, and only those fields and brackets that it writes. A wrong fixture
/// fails the build and shows both boards. Each is also a `#[test]`, so `cargo test` lists it.
///
/// ```
/// meta_crush_saga::fixture! {
///     a_swap_clears_three_and_the_columns_fall,
///     given: "B Y G
///             G G Y
///             R B R
///             > refill: off",
///     keys: "c1-c2 settle",
///     then: ". . .
///            B Y Y
///            R B R
///            > score: 3",
/// }
/// ```
#[macro_export]
macro_rules! fixture {
    (
        $(#[$attribute:meta])*
        $name:ident, given: $given:expr, keys: $keys:expr, then: $then:expr $(,)?
    ) => {
        #[allow(long_running_const_eval)]
        const _: () = $crate::fixture!(@of $name, $given, $keys, $then).check();

        $(#[$attribute])*
        #[test]
        fn $name() {
            $crate::fixture!(@of $name, $given, $keys, $then).check();
        }
    };
    (@of $name:ident, $given:expr, $keys:expr, $then:expr) => {
        $crate::engine::fixture::Fixture {
            name: ::core::stringify!($name),
            given: $given,
            keys: $keys,
            then: $then,
        }
    };
}
