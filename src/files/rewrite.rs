//! Changing a person's file in place.

use std::path::Path;
use std::{io, process};

use encoding_rs::{UTF_16BE, UTF_16LE};

use super::read::{encoding_of, read_state};
use super::replace::{ReplaceOptions, Written, replace_with};

/// `text` in the encoding of the `old` bytes, and with their byte order mark.
pub fn encoded_like(old: &[u8], text: &str) -> Vec<u8> {
    let marked = format!("\u{feff}{text}");
    match encoding_rs::Encoding::for_bom(old) {
        // `encoding_rs` does not write UTF-16.
        Some((it, _)) if it == UTF_16LE => {
            marked.encode_utf16().flat_map(u16::to_le_bytes).collect()
        }
        Some((it, _)) if it == UTF_16BE => {
            marked.encode_utf16().flat_map(u16::to_be_bytes).collect()
        }
        Some(_) => marked.into(),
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
