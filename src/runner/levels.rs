//! The games that ship inside the program.

use std::sync::{LazyLock, OnceLock};

use crate::embedded::{self, LEVELS};
use crate::engine::read::Document;
use crate::engine::{Grade, Input, Key, State, Swap};
use crate::wire::Frame;

pub const OPENING: &str = include_str!("../../state/opening.txt");

/// How many levels an episode has.
pub const EPISODE: usize = 15;

const EPISODE_NAMES: [&str; 4] =
    ["Sugar Meadow", "Cocoa Canyon", "Peppermint Peaks", "Starlight Bakery"];

pub struct Level {
    pub number: usize,
    pub name: String,
    pub text: &'static str,
    /// It is a comment in the file, so no frame shows it.
    pub grade: Option<Grade>,
    state: OnceLock<State>,
}

impl Level {
    /// In order.
    pub fn all() -> &'static [Self] {
        static ALL: LazyLock<Vec<Level>> = LazyLock::new(|| {
            let mut all = Vec::from_iter(embedded::files(LEVELS).filter_map(Level::read));
            all.sort_by_key(|level| level.number);
            all
        });
        &ALL
    }

    /// A file `07-sticky-floor.txt` is level 7, "Sticky floor".
    fn read((path, text): (&str, &'static str)) -> Option<Self> {
        let (number, words) =
            path.strip_prefix("state/levels/")?.strip_suffix(".txt")?.split_once('-')?;
        let (initial, rest) = words.split_at_checked(1)?;
        let name = initial.to_uppercase() + &rest.replace('-', " ");
        let grade = text.lines().rev().find_map(|line| line.strip_prefix("// grade: "));
        let grade = grade.and_then(|word| Grade::named(word.trim().as_bytes()));
        Some(Self { number: number.parse().ok()?, name, text, grade, state: OnceLock::new() })
    }

    /// As "Level 7: Sticky floor".
    pub fn title(&self) -> String {
        format!("Level {}: {}", self.number, self.name)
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

    /// Each episode's name and levels, in order. One with no name yet goes by its number.
    pub fn episodes() -> impl Iterator<Item = (String, &'static [Self])> {
        let names = EPISODE_NAMES.into_iter().map(String::from);
        let numbers = (EPISODE_NAMES.len() + 1..).map(|number| format!("Episode {number}"));
        names.chain(numbers).zip(Self::all().chunks(EPISODE))
    }

    pub fn grade(&self) -> &'static str {
        self.grade.map_or("", Grade::name)
    }

    /// The first swap of its `> solution:`.
    pub fn first_swap(&self) -> Option<Swap> {
        let mut keys = Document::read(self.text).ok()?.solution();
        std::iter::from_fn(|| keys.take().ok().flatten())
            .find_map(|key| if let Input::Key(Key::Swap(swap)) = key { Some(swap) } else { None })
    }

    pub fn state(&self) -> &State {
        let read = || Document::read(self.text).expect("the tests read every level").state;
        self.state.get_or_init(read)
    }
}

impl PartialEq for Level {
    fn eq(&self, other: &Self) -> bool {
        self.text == other.text
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_level_is_in_a_named_episode() {
        let listed = Level::episodes().flat_map(|(_, levels)| levels).map(|level| level.number);
        assert!(listed.eq(1..=Level::all().len()));
    }

    #[test]
    fn a_level_knows_its_grade_and_its_first_swap() {
        let (first, crown) = (Level::numbered(1).unwrap(), Level::numbered(30).unwrap());
        assert_eq!((first.grade, crown.grade), (Some(Grade::Easy), Some(Grade::Medium)));
        assert_eq!(crown.first_swap(), Swap::named(b"g4-g5"));
    }
}
