//! Changing a person's file in place.

use std::path::Path;
use std::{io, process};

use super::read::{encoding_of, read_state};
use super::replace::{ReplaceOptions, Written, replace_with};

/// `text` in the encoding of the `old` bytes. A file with a byte order mark keeps one, in UTF-8.
pub fn encoded_like(old: &[u8], text: &str) -> Vec<u8> {
    match encoding_rs::Encoding::for_bom(old) {
        Some(_) => format!("\u{feff}{text}").into(),
        None => encoding_of(old).encode(text).0.into(),
    }
}

/// Replaces the file, unless it no longer holds `old`.
pub fn rewrite(path: &Path, old: &[u8], new: &[u8]) -> io::Result<Written> {
    // No lock covers a person's folder, and `FILE.draft` may be a file of their own.
    let draft = &format!("meta-crush-{}", process::id());
    let is_edited = &|path: &Path| !read_state(path).is_ok_and(|now| now == old || now == new);
    replace_with(path, new, &ReplaceOptions { draft, is_edited, exchange: None })
}
