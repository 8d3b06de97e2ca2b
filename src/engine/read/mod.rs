//! The one reader, for state files, fixtures and replays. It takes what people type, and refuses
//! what could mean two things.
//!
//! `scan` takes characters and words, and lines get a kind in `line`. `fields` reads the `>`
//! lines. `outline` finds the board's rows, with `title` to judge the doubtful ones. `extent`
//! finds its size, `row` its cells, and `grid` puts them together.

mod extent;
mod fields;
mod grid;
mod keys;
mod line;
mod looks;
mod marks;
mod number;
mod outline;
mod refusal;
mod row;
mod scan;
mod suggest;
mod title;

pub use fields::Fields;
pub use grid::Grid;
pub use keys::Keys;
pub use refusal::{ROOM as REFUSAL_ROOM, Refusal};
pub(crate) use refusal::{refusal, refuse};
pub use scan::Scan;

use super::board::Size;
use super::field::Field;
use super::kit::{attempt, concatcp};
use super::protocol::MAX_FILE_BYTES;
use super::rules::Game;
use super::state::{Pointer, Position, Rules, State};

pub const MAX_KEYS: usize = 10_000;

const SIZES: &str =
    concatcp!("a board is from ", Size::MIN, "x", Size::MIN, " to ", Size::MAX, "x", Size::MAX);

pub type Read<'file, T> = Result<T, Refusal<'file>>;

/// A file that was read whole: its state is valid, and so is each of its keys.
#[derive(Clone, Copy)]
pub struct Document<'file> {
    pub state: State,
    /// The score that a replay says its keys reach.
    pub claim: Option<u64>,
    /// What the file itself wrote, as opposed to what was assumed.
    pub grid: Grid,
    pub fields: Fields<'file>,
}

impl<'file> Document<'file> {
    pub const fn read(text: &'file str) -> Read<'file, Self> {
        Self::read_under(text, Rules::Classic)
    }

    /// With other rules to assume if the file names none.
    pub const fn read_under(text: &'file str, rules: Rules) -> Read<'file, Self> {
        let file = attempt!(text_file(text));
        let fields = attempt!(Fields::find(file));
        let rules = attempt!(fields.rules(rules));
        let grid = attempt!(Grid::read(file, rules));

        let mut state = State::of(Position::new(grid.board, rules));
        if let (Some(cursor), _) | (_, Some(cursor)) = (grid.cursor, grid.selection) {
            state.pointer = Pointer { cursor, selection: grid.selection };
        }
        attempt!(fields.apply(&mut state));
        let claim = match fields.get(Field::Claim) {
            Some(value) => Some(attempt!(number::alone(value))),
            None => None,
        };

        let document = Self { state, claim, grid, fields };
        attempt!(document.input().check());
        let mut solution = document.solution();
        while attempt!(solution.take_plain()).is_some() {}
        Ok(document)
    }

    pub const fn input(&self) -> Keys<'file> {
        Keys::in_field(self.fields.get(Field::Input), Field::Input, self.grid.board.size)
    }

    pub const fn solution(&self) -> Keys<'file> {
        Keys::in_field(self.fields.get(Field::Solution), Field::Solution, self.grid.board.size)
    }
}

/// Refuses what is no plain text file of a sensible size.
const fn text_file(text: &str) -> Read<'_, Scan<'_>> {
    let file = Scan::new(text);
    let start = file.up_to(&file);
    let mut rest = file;
    loop {
        let here = rest;
        match rest.take_raw() {
            Some('\0') => refuse!(
                here.up_to(&rest),
                ["this is a binary file, not text"],
                ["save it as plain text, in UTF-8"]
            ),
            Some(_) if rest.at > MAX_FILE_BYTES => return Err(too_large(start)),
            Some(_) => {}
            None => break,
        }
    }
    if file.starts_with("{\\rtf") {
        refuse!(
            start,
            ["this is rich text, not plain text"],
            ["save it as plain text (in TextEdit: Format, Make Plain Text)"]
        );
    }
    Ok(file)
}

pub const fn too_large(start: Scan<'_>) -> Refusal<'_> {
    refusal!(
        start,
        [concatcp!("this file is larger than ", MAX_FILE_BYTES / 1024, " KiB")],
        ["a state file holds one board and its keys: is this the right file?"]
    )
}

/// The refusal for keys that run past [`Game::BUDGET`], at the key that did.
pub const fn over_budget<'file>(key: Scan<'file>, game: &Game) -> Refusal<'file> {
    refusal!(
        key,
        [
            "the board is still moving after ",
            game.ticks_played(),
            " ticks, the most that one build may play"
        ],
        [
            "play fewer keys at a time, or `tick` through the cascade; ",
            "with few colours it may never end"
        ]
    )
}
