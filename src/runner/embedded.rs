//! The files that `build.rs` bundled into this program.

/// What a stage is made of.
pub const SOURCES: &str = include_str!(concat!(env!("OUT_DIR"), "/stage.bundle"));
pub const LEVELS: &str = include_str!(concat!(env!("OUT_DIR"), "/levels.bundle"));

/// Each file's path and text, in the order of their paths.
pub fn files(bundle: &str) -> impl Iterator<Item = (&str, &str)> {
    let mut parts = bundle.split_terminator('\0');
    std::iter::from_fn(move || parts.next().zip(parts.next()))
}
