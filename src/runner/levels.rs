//! The games that ship inside the program.

use std::sync::LazyLock;

use include_dir::{Dir, include_dir};

use crate::engine::field::Field;
use crate::frame::{Frame, field};

pub const OPENING: &str = include_str!("../../state/opening.txt");

static LEVELS: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/state/levels");

pub struct Level {
    pub number: usize,
    pub name: String,
    pub text: &'static str,
}

impl Level {
    /// In order.
    pub fn all() -> &'static [Self] {
        static ALL: LazyLock<Vec<Level>> = LazyLock::new(Level::read_all);
        &ALL
    }

    /// A file `07-sticky-floor.txt` is level 7, "Sticky floor".
    fn read_all() -> Vec<Self> {
        let read = |file: &'static include_dir::File<'static>| {
            let stem = file.path().to_str()?.strip_suffix(".txt")?;
            let (number, words) = stem.split_once('-')?;
            let (initial, rest) = words.split_at_checked(1)?;
            let name = initial.to_uppercase() + &rest.replace('-', " ");
            Some(Self { number: number.parse().ok()?, name, text: file.contents_utf8()? })
        };
        let mut levels: Vec<Self> = LEVELS.files().filter_map(read).collect();
        levels.sort_by_key(|level| level.number);
        levels
    }

    pub fn numbered(number: usize) -> Option<&'static Self> {
        Self::all().iter().find(|level| level.number == number)
    }

    /// The level that a frame is from. A player's own level may have the same number, but will
    /// hardly have the same tip as well.
    pub fn of(frame: &Frame) -> Option<&'static Self> {
        let level = Self::numbered(field(&frame.text, Field::Level)?.parse().ok()?)?;
        (field(level.text, Field::Tip) == field(&frame.text, Field::Tip)).then_some(level)
    }

    pub fn won_in(frame: &Frame) -> Option<&'static Self> {
        frame.stars().and_then(|_| Self::of(frame))
    }

    pub fn next(&self) -> Option<&'static Self> {
        Self::numbered(self.number + 1)
    }

    pub fn goal(&self) -> &'static str {
        field(self.text, Field::Goal).unwrap_or_default()
    }
}
