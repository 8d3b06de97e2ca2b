//! A short stand-in for a long text.

use super::each_of;

/// It guards against accidents, not attacks, and takes eight bytes a step to be quick unoptimised.
/// Lock files and the ids of levels hold its results, so it must not change.
pub const fn digest(parts: &[&[u8]]) -> u64 {
    const fn mix(hash: u64, word: u64) -> u64 {
        let product = (hash ^ word) as u128 * 0x9e37_79b9_7f4a_7c15;
        (product >> 64) as u64 ^ product as u64
    }
    let mut hash = 0xcbf2_9ce4_8422_2325;
    each_of!(part, parts, {
        let (words, tail) = part.as_chunks();
        each_of!(word, words, {
            hash = mix(hash, u64::from_le_bytes(word));
        });
        each_of!(byte, tail, {
            hash = mix(hash, byte as u64);
        });
        hash = mix(hash, part.len() as u64);
    });
    hash
}
