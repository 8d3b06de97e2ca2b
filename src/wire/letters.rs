//! Which key a typed letter is on. The runner and the game without one must agree on it.

/// The letter on the same key of a Latin layout, with Caps Lock off. Only `U` has a meaning of
/// its own as a capital.
pub fn latin(letter: char) -> char {
    const CYRILLIC: &str = "йцукенгшщзфывапролдячсмитью";
    const LATIN: &str = "qwertyuiopasdfghjklzxcvbnm.";
    let small = letter.to_lowercase().next().unwrap_or(letter);
    let mut keys = CYRILLIC.chars().zip(LATIN.chars());
    match keys.find(|key| key.0 == small).map_or(small, |key| key.1) {
        'u' if letter.is_uppercase() => 'U',
        key => key,
    }
}
