//! The keys, their names, and what each means. This is interface and not rule, so the engine and
//! the runner share it.

use super::board::{Direction, Size, Square, Swap};
use super::kit::{Part, Text, display, put};

/// A plain key: one that the rules can play as it stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Arrow(Direction),
    /// `d3`: put the cursor there.
    Goto(Square),
    /// Selects, deselects or swaps, by where the cursor is.
    Space,
    /// `d3-e3`: drop any selection, then `d3 space e3 space`.
    Swap(Swap),
    Tick,
    /// Ticks until the board is at rest.
    Settle,
    Deselect,
    /// Does nothing, so the state is drawn as it was read.
    Show,
    /// Settles the board. In a duel, `rival::press` then makes the compiler's swap if it is its turn.
    Reply,
    /// What `hint` becomes once the build script has searched. Nobody can type it.
    Suggest(Swap),
}

impl Key {
    /// Whether the board comes to rest before the key has its effect.
    pub const fn settles(self) -> bool {
        match self {
            Self::Space | Self::Swap(_) | Self::Settle | Self::Reply | Self::Suggest(_) => true,
            Self::Arrow(_) | Self::Goto(_) | Self::Tick | Self::Deselect | Self::Show => false,
        }
    }
}

/// The cursor and the selection.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pointer {
    pub cursor: Square,
    pub selection: Option<Square>,
}

impl Pointer {
    /// On `cursor`, with nothing selected: as a swap leaves it.
    pub const fn on(cursor: Square) -> Self {
        Self { cursor, selection: None }
    }
}

/// What a key asks of the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Tick,
    Swap(Swap),
    Suggest(Swap),
}

/// Moves the pointer as `key` says, and returns what is left for the board to do.
pub const fn interpret(pointer: &mut Pointer, size: Size, key: Key) -> Option<Move> {
    match key {
        Key::Arrow(direction) => {
            if let Some(next) = size.beside(pointer.cursor, direction) {
                pointer.cursor = next;
            }
        }
        Key::Goto(square) => pointer.cursor = square,
        Key::Space => match pointer.selection {
            None => pointer.selection = Some(pointer.cursor),
            Some(from) => match from.distance(pointer.cursor) {
                0 => pointer.selection = None,
                1 => return Some(Move::Swap(Swap { from, to: pointer.cursor })),
                _ => {}
            },
        },
        Key::Swap(Swap { from, to }) => {
            *pointer = Pointer { cursor: to, selection: Some(from) };
            return interpret(pointer, size, Key::Space);
        }
        Key::Deselect => pointer.selection = None,
        Key::Tick => return Some(Move::Tick),
        Key::Suggest(swap) => return Some(Move::Suggest(swap)),
        Key::Settle | Key::Reply | Key::Show => {}
    }
    None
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
    /// The keys that have a word for a name, which a refusal lists.
    pub const NAMES: &[&str] = &[
        "up", "down", "left", "right", "space", "tick", "settle", "deselect", "show", "hint",
        "auto", "reply",
    ];

    /// Reads a lower-case name.
    pub const fn named(name: &[u8]) -> Option<Self> {
        let key = match name {
            b"space" => Key::Space,
            b"tick" => Key::Tick,
            b"settle" => Key::Settle,
            b"deselect" => Key::Deselect,
            b"show" => Key::Show,
            b"reply" => Key::Reply,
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

    /// The bot is asked about a board at rest.
    pub const fn settles(self) -> bool {
        match self {
            Self::Key(key) => key.settles(),
            Self::Hint | Self::Auto => true,
        }
    }
}

impl Part<Input> {
    pub const fn put<const ROOM: usize>(self, text: &mut Text<ROOM>) {
        match self.0 {
            Input::Key(key) => put!(text, key),
            Input::Hint => put!(text, "hint"),
            Input::Auto => put!(text, "auto"),
        }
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
            Key::Reply => put!(text, "reply"),
            Key::Suggest(_) => put!(text, "hint"),
        }
    }
}

display!(Input, Key; 8);
