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
        Mode = "mode",
        Rival = "rival",
        Level = "level",
        Id = "id",
        Name = "name",
        Tip = "tip",
        Stars = "stars",
        Finale = "finale",
        Portal = "portal",
        Belt = "belt",
        Cannon = "cannon",
        Against = "against",
        Turn = "turn",
        Wave = "wave",
        Goal = "goal",
        Round = "round",
        Chocolate = "chocolate",
        Due = "due",
        Encore = "encore",
        Hint = "hint",
        Status = "status",
        Input = "input",
        Solution = "solution",
        Claim = "claim",
    }
}

impl Field {
    /// The names that make a line a field by themselves, with no `>` and whatever follows the
    /// colon. No name may join them: a saved file could have it for a title, as in `Mode: hard`.
    pub const BARE: &[&str] = &[
        "score",
        "moves",
        "seed",
        "refill",
        "rules",
        "colours",
        "level",
        "tip",
        "stars",
        "goal",
        "round",
        "chocolate",
        "hint",
        "status",
        "input",
        "solution",
        "claim",
    ];

    /// [`Field::named`], with the other spellings that people use.
    pub const fn spelt(name: &[u8]) -> Option<Self> {
        match name {
            b"colors" => Some(Self::Colours),
            b"goals" => Some(Self::Goal),
            b"portals" => Some(Self::Portal),
            b"cannons" => Some(Self::Cannon),
            b"keys" => Some(Self::Input),
            _ => Self::named(name),
        }
    }
}
