//! How hard a level is.

use crate::engine::kit::named;

named! {
    pub enum Grade {
        Easy = "easy",
        Medium = "medium",
        Hard = "hard",
        Brutal = "brutal",
    }
}

impl Grade {
    /// For a level of which the casual player wins so many games in a hundred.
    pub const fn of(percent: u64) -> Self {
        match percent {
            70.. => Self::Easy,
            40.. => Self::Medium,
            15.. => Self::Hard,
            _ => Self::Brutal,
        }
    }
}
