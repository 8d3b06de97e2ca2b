//! What a best score is kept for, and the `> id:` by which a frame says so.

use jiff::civil::Date;

use crate::wire::Frame;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Contest {
    /// Of the saga.
    Level(usize),
    /// One of the user's levels, by the digest of its opening.
    Own(u64),
    Daily(Date),
    Classic,
    Endless,
}

impl Contest {
    /// The level that a frame says it is from.
    pub fn of(frame: &Frame) -> Option<Self> {
        Self::named(&frame.hud.level?.to_string())
    }

    pub(super) fn named(id: &str) -> Option<Self> {
        match id.split_once('-')? {
            ("saga", number) => number.parse().ok().map(Self::Level),
            ("own", digest) => u64::from_str_radix(digest, 16).ok().map(Self::Own),
            ("daily", day) => date(day).map(Self::Daily),
            _ => None,
        }
    }
}

/// Reads `YYYY-MM-DD`, and no other spelling.
pub fn date(text: &str) -> Option<Date> {
    text.parse().ok().filter(|date: &Date| date.year() >= 0 && date.to_string() == text)
}
