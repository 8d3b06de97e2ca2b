//! The names of the `> name: value` lines, in the order in which a frame prints them.

use super::kit::named;

named! {
    pub enum Field {
        Score = "score",
        Moves = "moves",
        Seed = "seed",
        Refill = "refill",
        Rules = "rules",
        Colours = "colours",
        Level = "level",
        Tip = "tip",
        Stars = "stars",
        Goal = "goal",
        Round = "round",
        Chocolate = "chocolate",
        Hint = "hint",
        Status = "status",
        Input = "input",
        Solution = "solution",
        Claim = "claim",
    }
}

impl Field {
    /// [`Field::named`], with the other spellings that people use.
    pub const fn spelt(name: &[u8]) -> Option<Self> {
        match name {
            b"colors" => Some(Self::Colours),
            b"goals" => Some(Self::Goal),
            b"keys" => Some(Self::Input),
            _ => Self::named(name),
        }
    }
}
