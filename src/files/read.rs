//! Reading a state file without trusting that it is one.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;

use super::patiently;
use crate::engine::read::{MAX_FILE_BYTES, Scan, refusal, too_large};

#[derive(Debug)]
pub enum Unreadable {
    Missing,
    Folder,
    /// A device or a pipe, which may never end, or never begin.
    Device,
    TooLarge,
    #[cfg(not(feature = "encodings"))]
    NotUtf8,
    Failed(io::Error),
}

pub fn read_text(path: &Path) -> Result<String, Unreadable> {
    decode(&read_state(path)?)
}

/// The text of what [`read_state`] gave, in whatever encoding an editor saved it.
pub fn decode(bytes: &[u8]) -> Result<String, Unreadable> {
    if bytes.len() > MAX_FILE_BYTES {
        return Err(Unreadable::TooLarge);
    }
    #[cfg(feature = "encodings")]
    return Ok(encoding_of(bytes).decode(bytes).0.into());
    #[cfg(not(feature = "encodings"))]
    String::from_utf8(bytes.into()).map_err(|_| Unreadable::NotUtf8)
}

/// A guess, which a byte order mark overrules when the bytes are decoded.
#[cfg(feature = "encodings")]
pub(super) fn encoding_of(bytes: &[u8]) -> &'static encoding_rs::Encoding {
    let mut detector = chardetng::EncodingDetector::new(chardetng::Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    // A board gives a guess little to go on, so a Western domain tips it to Windows-1252.
    detector.guess(Some(b"uk"), chardetng::Utf8Detection::Allow)
}

/// The file's bytes, cut one past the limit: enough to see that it is too large.
pub fn read_state(path: &Path) -> Result<Vec<u8>, Unreadable> {
    let kind = fs::metadata(path)?.file_type();
    if !kind.is_file() {
        return Err(if kind.is_dir() { Unreadable::Folder } else { Unreadable::Device });
    }
    let mut bytes = Vec::new();
    patiently(|| File::open(path))?.take(MAX_FILE_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

impl From<io::Error> for Unreadable {
    fn from(error: io::Error) -> Self {
        if error.kind() == io::ErrorKind::NotFound { Self::Missing } else { Self::Failed(error) }
    }
}

impl Unreadable {
    /// Laid out like any other refusal of the file called `name`.
    pub fn message(&self, name: &str) -> String {
        const FIND_IT: &str = "check the path; `meta-crush new` makes a game, and `meta-crush generate > FILE` a level";
        let top = Scan::new("");
        let (cause, help): (String, &str) = match self {
            Self::Missing => ("there is no such file".into(), FIND_IT),
            Self::Folder => ("this is a folder".into(), "name a text file inside it"),
            Self::Device => ("this is a device or a pipe".into(), "save the text to a file first"),
            Self::TooLarge => return too_large(top).message(name).as_str().into(),
            #[cfg(not(feature = "encodings"))]
            Self::NotUtf8 => (
                "this file is not UTF-8".into(),
                "save it so, or build with `--features encodings`",
            ),
            Self::Failed(error) => {
                (format!("this file cannot be read: {}", error.kind()), "check its permissions")
            }
        };
        refusal!(top, [cause.as_str()], [help]).message(name).as_str().into()
    }
}
