//! The games that ship inside the program.

use std::sync::LazyLock;

use crate::embedded::{self, LEVELS};
use crate::engine::State;
use crate::engine::read::Document;
use crate::wire::Frame;

pub const OPENING: &str = include_str!("../../state/opening.txt");

pub struct Level {
    pub number: usize,
    pub name: String,
    pub text: &'static str,
}

impl Level {
    /// In order.
    pub fn all() -> &'static [Self] {
        static ALL: LazyLock<Vec<Level>> =
            LazyLock::new(|| embedded::files(LEVELS).filter_map(Level::read).collect());
        &ALL
    }

    /// A file `07-sticky-floor.txt` is level 7, "Sticky floor".
    fn read((path, text): (&str, &'static str)) -> Option<Self> {
        let (number, words) =
            path.strip_prefix("state/levels/")?.strip_suffix(".txt")?.split_once('-')?;
        let (initial, rest) = words.split_at_checked(1)?;
        let name = initial.to_uppercase() + &rest.replace('-', " ");
        Some(Self { number: number.parse().ok()?, name, text })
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
