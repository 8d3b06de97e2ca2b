//! The waves of survival, and the table of what each brings.

/// Where a game of survival stands. Any other stays at [`Wave::FIRST`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Wave {
    /// From 1. Points count so many times.
    pub number: u64,
    /// The swaps until the next wave, from 1 to [`Wave::SWAPS`].
    pub next_in: u64,
}

/// What a wave brings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WaveFacts {
    /// So many gems get a fuse, at even intervals.
    pub fuses: u64,
    /// The moves on each.
    pub length: u8,
    /// So many gems turn to icing.
    pub icing: u64,
    pub has_sixth_colour: bool,
}

impl Wave {
    /// How many swaps a wave lasts.
    pub const SWAPS: u64 = 20;
    pub const FIRST: Self = Self { number: 1, next_in: Self::SWAPS };

    pub const fn next(self) -> Self {
        Self { number: self.number.saturating_add(1), next_in: Self::SWAPS }
    }

    pub const fn facts(self) -> WaveFacts {
        // No run comes near this wave, but a file may ask for any.
        let number = if self.number < 100 { self.number } else { 100 };
        WaveFacts {
            fuses: number + 3,
            length: if number < 9 { 12 - number as u8 } else { 3 },
            icing: number.saturating_sub(3),
            has_sixth_colour: number >= 3,
        }
    }
}
