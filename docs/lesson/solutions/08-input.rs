//! Solution 8: a seed from a file.

/// The text of `08-input/seed.txt`.
const TYPED: &str = include_str!("../08-input/seed.txt");

/// The number in `text`, which may have blanks around it.
const fn seed(text: &str) -> Option<u64> {
    match u64::from_str_radix(text.trim_ascii(), 10) {
        Ok(seed) => Some(seed),
        Err(_) => None,
    }
}

// The check. Change nothing below this line.

const _: () = assert!(matches!(seed(TYPED), Some(2718)));
const _: () = assert!(matches!(seed(" 42\r\n"), Some(42)));
const _: () = assert!(seed("4x").is_none() && seed("").is_none());
