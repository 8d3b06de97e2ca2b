//! One level, and the saga that the built-in ones make.

use std::sync::{LazyLock, OnceLock};

use jiff::civil::Date;

use super::id::GameId;
use crate::embedded::{self, LEVELS};
use crate::engine::read::Document;
use crate::engine::{Field, Grade, Input, Key, State, Swap};

/// How many levels an episode has.
pub const EPISODE: usize = 15;

const EPISODE_NAMES: [&str; 4] =
    ["Sugar Meadow", "Cocoa Canyon", "Peppermint Peaks", "Starlight Bakery"];

#[derive(Clone, Debug)]
pub struct Level {
    pub id: GameId,
    /// What a game of it starts from. The reader accepts it.
    pub text: String,
    /// It is a comment in the file, so no frame shows it.
    pub grade: Option<Grade>,
    /// Its name, if it has no `> name:`.
    stand_in: String,
    /// Both of those, if its name alone would be another level's too.
    long_name: Option<String>,
    state: OnceLock<Box<State>>,
    solution: OnceLock<Vec<Swap>>,
}

impl Level {
    pub(super) fn new(id: GameId, text: String, stand_in: String) -> Self {
        let grade = text.lines().rev().find_map(|line| line.strip_prefix("// grade: "));
        let grade = grade.and_then(|word| Grade::named(word.trim().as_bytes()));
        Self {
            id,
            text,
            grade,
            stand_in,
            long_name: None,
            state: OnceLock::new(),
            solution: OnceLock::new(),
        }
    }

    /// The saga, in order.
    pub fn all() -> &'static [Self] {
        static ALL: LazyLock<Vec<Level>> = LazyLock::new(|| {
            let mut all = Vec::from_iter(embedded::files(LEVELS).filter_map(Level::of_saga));
            all.sort_by_key(Level::number);
            all
        });
        &ALL
    }

    /// A file `07-sticky-floor.txt` is level 7.
    fn of_saga((path, text): (&str, &str)) -> Option<Self> {
        let (number, words) =
            path.strip_prefix("state/levels/")?.strip_suffix(".txt")?.split_once('-')?;
        let (initial, rest) = words.split_at_checked(1)?;
        let name = initial.to_uppercase() + &rest.replace('-', " ");
        Some(Self::new(GameId::Level(number.parse().ok()?), text.into(), name))
    }

    /// `None` unless `text` is whole, and says that it is that day's level.
    pub fn daily(day: Date, text: String) -> Option<Self> {
        let document = Document::read(&text).ok()?;
        let id = GameId::claimed(&document.state.notes)?;
        // The solution comes last, so a file that was cut short has none.
        document.fields.get(Field::Solution).filter(|_| id == GameId::Daily(day))?;
        Some(Self::new(id, text, "The daily level".into()))
    }

    pub fn numbered(number: usize) -> Option<&'static Self> {
        Self::all().iter().find(|level| level.id == GameId::Level(number))
    }

    /// Each episode's name and levels, in order. One with no name yet goes by its number.
    pub fn episodes() -> impl Iterator<Item = (String, &'static [Self])> {
        episodes_of(Self::all())
    }

    /// In the saga.
    pub fn number(&self) -> Option<usize> {
        self.id.number()
    }

    pub fn name(&self) -> &str {
        let given = Some(self.state().notes.name.as_str()).filter(|it| !it.is_empty());
        self.long_name.as_deref().or(given).unwrap_or(&self.stand_in)
    }

    /// Adds its file's name to its own.
    pub(super) fn tell_apart(&mut self) {
        if self.name() != self.stand_in {
            self.long_name = Some(format!("{} ({})", self.name(), self.stand_in));
        }
    }

    /// As "Level 7: Sticky floor".
    pub fn title(&self) -> String {
        match self.id {
            GameId::Level(number) => format!("Level {number}: {}", self.name()),
            GameId::Daily(day) => format!("{}: {}", day.strftime("%-d %b"), self.name()),
            GameId::Own(_) | GameId::Dealt(_) | GameId::Duel(_) => self.name().into(),
        }
    }

    /// The swaps of its `> solution:`.
    pub fn solution(&self) -> &[Swap] {
        self.solution.get_or_init(|| {
            let mut keys =
                Document::read(&self.text).expect("each level has been read before").solution();
            let swap =
                |key: Input| if let Input::Key(Key::Swap(it)) = key { Some(it) } else { None };
            std::iter::from_fn(|| keys.take().ok().flatten()).filter_map(swap).collect()
        })
    }

    pub fn state(&self) -> &State {
        let read = || Document::read(&self.text).expect("each level has been read before").state;
        self.state.get_or_init(|| read().into())
    }
}

impl PartialEq for Level {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl Eq for Level {}

fn episodes_of(levels: &[Level]) -> impl Iterator<Item = (String, &[Level])> {
    let names = EPISODE_NAMES.into_iter().map(String::from);
    let numbers = (EPISODE_NAMES.len() + 1..).map(|number| format!("Episode {number}"));
    names.chain(numbers).zip(levels.chunks(EPISODE))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_level_is_in_an_episode_however_many_there_are() {
        let listed = Level::episodes().flat_map(|(_, levels)| levels).filter_map(Level::number);
        assert!(listed.eq(1..=Level::all().len()));
        let more = vec![Level::all()[0].clone(); 61];
        let last = episodes_of(&more).last().map(|(name, levels)| (name, levels.len()));
        assert_eq!(last, Some(("Episode 5".into(), 1)));
    }

    #[test]
    fn a_level_knows_its_grade_and_its_first_swap() {
        let (first, crown) = (Level::numbered(1).unwrap(), Level::numbered(30).unwrap());
        assert_eq!(first.grade, Some(Grade::Easy));
        assert_eq!(crown.solution().first().copied(), Swap::named(b"g4-g5"));
    }
}
