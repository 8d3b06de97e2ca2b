//! A whole file: its fields, its board and its keys.

use super::{Fields, Grid, Keys, MAX_FILE_BYTES, Read, Refusal, Scan, number, refusal, refuse};
use crate::engine::field::Field;
use crate::engine::key::Pointer;
use crate::engine::kit::{attempt, concatcp};
use crate::engine::state::{Position, Rules, State};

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
