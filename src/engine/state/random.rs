//! The random generator: SplitMix64, whose whole state is the `> seed:` line.
//!
//! The state only counts, and the output is a hash of the count, so no seed is a bad one.
//! Saved replays depend on this exact sequence.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Random {
    pub seed: u64,
}

impl Random {
    /// A number in `0..bound`.
    pub const fn below(&mut self, bound: usize) -> usize {
        // Wider arithmetic and a mask wrap just as `wrapping_mul` does, without its two calls.
        self.seed = (self.seed as u128 + 0x9e37_79b9_7f4a_7c15) as u64;
        let mut mixed = self.seed as u128;
        mixed ^= mixed >> 30;
        mixed *= 0xbf58_476d_1ce4_e5b9;
        mixed &= 0xffff_ffff_ffff_ffff;
        mixed ^= mixed >> 27;
        mixed *= 0x94d0_49bb_1331_11eb;
        mixed &= 0xffff_ffff_ffff_ffff;
        mixed ^= mixed >> 31;
        ((mixed * bound as u128) >> 64) as usize
    }
}
