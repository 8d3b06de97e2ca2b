//! What the player is told that a build is waiting for.

use std::fmt;
use std::time::Duration;

/// A wait is spoken of once it has lasted this long.
pub const NOTICEABLE: Duration = Duration::from_millis(500);
/// How long each position of the spinner stays.
pub const TURN: Duration = Duration::from_millis(100);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Wait {
    #[default]
    Compiler,
    LongCascade,
    NewStage,
    NewRules,
    EndlessRule,
    OtherGame,
    Rustup,
    /// The build script's search, of which so much is done.
    Search {
        done: usize,
        of: usize,
    },
    /// One build for each of many levels.
    Levels {
        done: usize,
        of: usize,
    },
}

impl Wait {
    /// With a spinner, as it stands after so long.
    pub fn after(self, waited: Duration) -> String {
        let turns = (waited.as_millis() / TURN.as_millis()) as usize;
        format!("{} {self}", ['|', '/', '-', '\\'][turns % 4])
    }
}

impl fmt::Display for Wait {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(match *self {
            Self::Compiler => "Waiting for the compiler",
            Self::LongCascade => "Waiting for the compiler to play a long cascade",
            Self::NewStage => "Waiting for the compiler to build the engine",
            Self::NewRules => "Waiting for the compiler to build the edited rules",
            Self::EndlessRule => "A rule never ends. The compiler is looking for its line",
            Self::OtherGame => "Waiting for another game's build",
            Self::Rustup => "Waiting for rustup to find the compiler",
            Self::Search { done, of } => {
                return write!(formatter, "Searching, {}%", done.saturating_mul(100) / of.max(1));
            }
            Self::Levels { done, of } => return write!(formatter, "{done} of {of} levels"),
        })
    }
}
