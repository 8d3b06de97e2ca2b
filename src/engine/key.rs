//! The keys and their names.

use super::board::{Direction, Square, Swap};
use super::kit::{Part, Text, put};

/// A plain key: one that the rules can play as it stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Arrow(Direction),
    /// `d3`: put the cursor there.
    Goto(Square),
    Space,
    /// `d3-e3`: drop any selection, then `d3 space e3 space`.
    Swap(Swap),
    Tick,
    Settle,
    Deselect,
    Show,
    /// What `hint` becomes once the build script has searched. Nobody can type it.
    Suggest(Swap),
}

impl Key {
    /// Whether the board comes to rest before the key has its effect.
    pub const fn settles(self) -> bool {
        matches!(self, Self::Space | Self::Swap(_) | Self::Settle | Self::Suggest(_))
    }
}

/// A word of an `> input:` line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    Key(Key),
    /// Ask the bot, and show its swap.
    Hint,
    /// Ask the bot, and play its swap.
    Auto,
}

impl Input {
    pub const NAMES: &[&str] = &[
        "up", "down", "left", "right", "space", "tick", "settle", "deselect", "show", "hint",
        "auto",
    ];

    /// Reads a lower-case name.
    pub const fn named(name: &[u8]) -> Option<Self> {
        let key = match name {
            b"space" => Key::Space,
            b"tick" => Key::Tick,
            b"settle" => Key::Settle,
            b"deselect" => Key::Deselect,
            b"show" => Key::Show,
            b"hint" => return Some(Self::Hint),
            b"auto" => return Some(Self::Auto),
            _ => match (Direction::named(name), Square::named(name), Swap::named(name)) {
                (Some(direction), ..) => Key::Arrow(direction),
                (_, Some(square), _) => Key::Goto(square),
                (.., Some(swap)) => Key::Swap(swap),
                _ => return None,
            },
        };
        Some(Self::Key(key))
    }

    pub const fn name(self) -> Text<8> {
        let mut name = Text::new();
        match self {
            Self::Key(key) => put!(&mut name, key),
            Self::Hint => put!(&mut name, "hint"),
            Self::Auto => put!(&mut name, "auto"),
        }
        name
    }
}

impl Part<Key> {
    pub const fn put<const ROOM: usize>(self, text: &mut Text<ROOM>) {
        match self.0 {
            Key::Arrow(direction) => put!(text, direction.name()),
            Key::Goto(square) => put!(text, square),
            Key::Space => put!(text, "space"),
            Key::Swap(swap) => put!(text, swap),
            Key::Tick => put!(text, "tick"),
            Key::Settle => put!(text, "settle"),
            Key::Deselect => put!(text, "deselect"),
            Key::Show => put!(text, "show"),
            Key::Suggest(_) => put!(text, "hint"),
        }
    }
}
