//! The games that ship inside the program.

use std::sync::LazyLock;

use include_dir::{Dir, include_dir};

use crate::engine::read::Document;
use crate::engine::state::State;
use crate::wire::frame::Frame;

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

    /// The level that a frame is from.
    pub fn of(frame: &Frame) -> Option<&'static Self> {
        let id = frame.hud.level?.to_string();
        Self::numbered(id.strip_prefix("saga-")?.parse().ok()?)
    }

    pub fn next(&self) -> Option<&'static Self> {
        Self::numbered(self.number + 1)
    }

    pub fn state(&self) -> State {
        Document::read(self.text).expect("the tests read every level").state
    }
}
