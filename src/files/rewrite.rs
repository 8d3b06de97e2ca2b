//! Changing a person's file in place: every byte outside the edits stays, in any encoding.

use std::path::Path;
use std::{fs, io, process};

use encoding_rs::{UTF_16BE, UTF_16LE};

use super::atomic::{beside, write_draft};
use super::read::{encoding_of, read_state};
use super::sharing::patiently;
use super::solution::Edit;
use super::state_file::Written;

/// `bytes` after `edits`, which are to the text that they decode to.
pub fn spliced(bytes: &[u8], edits: &[Edit]) -> Vec<u8> {
    let (text, encoding, _) = encoding_of(bytes).decode(bytes);
    // Encoding the whole text again would not give back every byte, so each place is looked for.
    let lengths = Vec::from_iter(0..=bytes.len());
    let byte_at = |offset: usize| {
        lengths.partition_point(|&it| !encoding.decode(&bytes[..it]).0.starts_with(&text[..offset]))
    };
    let encoded = |new: &str| match encoding {
        it if it == UTF_16LE => new.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        it if it == UTF_16BE => new.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        it => it.encode(new).0.into_owned(),
    };
    let mut spliced = bytes.to_vec();
    for (old, new) in edits.iter().rev() {
        spliced.splice(byte_at(old.start)..byte_at(old.end), encoded(new));
    }
    spliced
}

/// Replaces the file in one step, unless it no longer holds `old`. A link stays a link.
pub fn rewrite(path: &Path, old: &[u8], new: &[u8]) -> io::Result<Written> {
    let path = fs::canonicalize(path)?;
    // No lock covers a person's folder, and `FILE.draft` may be a file of their own.
    let draft = beside(&path, &format!("meta-crush-{}", process::id()));
    write_draft(&draft, &path, new)?;
    let written = patiently(|| match read_state(&path) {
        Ok(now) if now == old || now == new => fs::rename(&draft, &path).map(|()| Written::Yes),
        Ok(_) | Err(_) => Ok(Written::EditWon),
    });
    _ = fs::remove_file(&draft);
    written
}
