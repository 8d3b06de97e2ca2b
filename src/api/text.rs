//! Text in, text out.

use core::fmt;

use crate::engine::draw;
use crate::engine::kit::{Text, attempt};
use crate::engine::playback::{self, Fault};
use crate::engine::read::{self, Scan, refusal};
use crate::engine::rules::Game;

/// Plays `keys` on `state`, which is anything that a state file may hold, and draws the result.
///
/// The keys follow any that the state holds; with none at all, the board ticks once. They are
/// plain keys, so not `hint` or `auto`. As in the game, a swap that the rules refuse does nothing;
/// [`Settled::swap`](crate::Settled::swap) says why.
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
    Ok(Frame::of(&attempt!(played(state, keys))))
}

pub(super) const fn played(state: &str, keys: &str) -> Result<Game, Refusal> {
    match playback::play(state, keys) {
        Ok(game) => Ok(game),
        Err(Fault::State(refusal)) => Err(Refusal::of("state", &refusal)),
        Err(Fault::Keys(refusal)) => Err(Refusal::of("keys", &refusal)),
    }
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

impl Frame {
    pub(super) const fn of(game: &Game) -> Self {
        Self(draw::frame(game))
    }
}

impl Refusal {
    const fn of(name: &str, refusal: &read::Refusal<'_>) -> Self {
        let mut message = Text::new();
        refusal.write(&mut message, name);
        Self(message)
    }
}

/// `FromStr` for what one word names. `named` is given the word in lower case.
pub(super) fn parse<T>(
    text: &str,
    named: impl Fn(&[u8]) -> Option<T>,
    what: &str,
    example: &str,
) -> Result<T, Refusal> {
    let word = Scan::new(text);
    named(word.name().as_bytes()).ok_or_else(|| {
        let help = "write one word, such as `";
        Refusal::of("text", &refusal!(word, [word, " is not ", what], [help, example, '`']))
    })
}

macro_rules! is_text {
    ($Type:ty) => {
        impl $Type {
            /// The text.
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
pub(super) use is_text;
is_text!(Frame);
is_text!(Refusal);

impl core::error::Error for Refusal {}
