//! Exercise 8: a seed from a file.
//!
//! This is how a program would read a number from a file while it runs. Have the compiler do it.

/// The text of `08-input/seed.txt`.
const TYPED: &str = &std::fs::read_to_string("../08-input/seed.txt").unwrap();

/// The number in `text`, which may have blanks around it.
const fn seed(text: &str) -> Option<u64> {
    text.trim().parse().ok()
}

// The check. Change nothing below this line.

const _: () = assert!(matches!(seed(TYPED), Some(2718)));
const _: () = assert!(matches!(seed(" 42\r\n"), Some(42)));
const _: () = assert!(seed("4x").is_none() && seed("").is_none());
