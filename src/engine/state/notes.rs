//! The lines of a frame that are for the player, and that no rule reads.

use crate::engine::Swap;
use crate::engine::kit::{Part, Text, display, each_of, put};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Notes {
    /// The number that the level is shown under.
    pub level: Option<u64>,
    pub id: Option<LevelId>,
    pub name: Text<{ Notes::NAME_ROOM }>,
    pub tip: Text<{ Notes::TIP_ROOM }>,
    /// Stays in the frame until a swap is made.
    pub hint: Option<Swap>,
}

impl Notes {
    pub const NAME_ROOM: usize = 120;
    pub const TIP_ROOM: usize = 400;
    pub const NONE: Self =
        Self { level: None, id: None, name: Text::new(), tip: Text::new(), hint: None };
}

/// Which level a game is, such as `saga-07`. It outlives any change to the level's words.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LevelId(pub(crate) Text<{ LevelId::ROOM }>);

impl LevelId {
    pub const ROOM: usize = 20;

    /// Reads lower-case letters, digits and dashes.
    pub const fn named(name: &[u8]) -> Option<Self> {
        let mut id = Text::new();
        each_of!(byte, name, {
            if id.len == Self::ROOM || !matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-') {
                return None;
            }
            id.push(byte);
        });
        if id.is_empty() { None } else { Some(Self(id)) }
    }
}

impl Part<LevelId> {
    pub const fn put<const ROOM: usize>(self, text: &mut Text<ROOM>) {
        put!(text, &self.0.0);
    }
}

display!(LevelId; LevelId::ROOM);
