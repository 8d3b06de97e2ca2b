//! A whole file: its fields, its board and its keys.

use super::outline::Outline;
use super::{
    Fields, Grid, Keys, MAX_FILE_BYTES, PassedOver, Read, Refusal, Scan, any_gem, labels, number,
    refusal, refuse,
};
use crate::engine::kit::{attempt, concatcp};
use crate::engine::{Area, Field, Mode, Pointer, Position, Rules, State};

/// A file that was read whole: its state is valid, and so is each of its keys.
#[derive(Clone, Copy)]
pub struct Document<'file> {
    pub state: State,
    /// The score that a replay says its keys reach.
    pub claim: Option<u64>,
    /// What the file itself wrote, as opposed to what was assumed.
    pub grid: Grid,
    /// The squares that it wrote as `?`.
    pub any_gems: Area,
    pub fields: Fields<'file>,
    passed_over: PassedOver<'file>,
}

impl<'file> Document<'file> {
    pub const fn read(text: &'file str) -> Read<'file, Self> {
        Self::read_under(text, Rules::Classic, Mode::Counted)
    }

    /// With other rules and another mode to assume if the file names none.
    pub const fn read_under(text: &'file str, rules: Rules, mode: Mode) -> Read<'file, Self> {
        let file = attempt!(text_file(text));
        let fields = attempt!(Fields::find(file));
        let rules = attempt!(fields.rules(rules));
        let mut outline = attempt!(Outline::find(file, rules));
        attempt!(labels::remove(&mut outline, rules));
        let (mut grid, any_gems) = attempt!(Grid::read(&outline, rules));

        let mut state = State::of(Position { mode, ..Position::new(grid.board, rules) });
        if let (Some(cursor), _) | (_, Some(cursor)) = (grid.cursor, grid.selection) {
            state.pointer = Pointer { cursor, selection: grid.selection };
        }
        attempt!(fields.apply(&mut state));
        if !any_gems.is_empty() {
            any_gem::choose(&mut state.position, any_gems);
            grid.board = state.position.board;
        }
        let claim = match fields.get(Field::Claim) {
            Some(value) => Some(attempt!(number::alone(value))),
            None => None,
        };

        let passed_over = PassedOver::of(outline);
        let document = Self { state, claim, grid, any_gems, fields, passed_over };
        attempt!(document.input().check());
        let mut solution = document.solution();
        while attempt!(solution.take_plain()).is_some() {}
        Ok(document)
    }

    pub const fn passed_over(&self) -> PassedOver<'file> {
        self.passed_over
    }

    /// The keys of its `> input:` lines.
    pub const fn input(&self) -> Keys<'file> {
        Keys::in_field(self.fields.get(Field::Input), Field::Input, self.grid.board.size)
    }

    /// The keys of its `> solution:` lines.
    pub const fn solution(&self) -> Keys<'file> {
        Keys::in_field(self.fields.get(Field::Solution), Field::Solution, self.grid.board.size)
    }
}

/// Refuses what is no plain text file of a sensible size.
const fn text_file(text: &str) -> Read<'_, Scan<'_>> {
    let file = Scan::new(text);
    let mut zero = file.before("\0").after();
    if let (here, Some(_)) = (zero, zero.take_raw()) {
        let help = "save it as plain text, in UTF-8";
        refuse!(here.up_to(&zero), ["this is a binary file, not text"], [help]);
    } else if text.len() > MAX_FILE_BYTES {
        return Err(too_large(file.top()));
    } else if file.starts_with("{\\rtf") {
        let help = "save it as plain text (in TextEdit: Format, Make Plain Text)";
        refuse!(file.top(), ["this is rich text, not plain text"], [help]);
    }
    Ok(file)
}

/// The refusal of a file that is over the limit.
pub const fn too_large(start: Scan<'_>) -> Refusal<'_> {
    let help = "a state file holds one board and its keys: is this the right file?";
    refusal!(start, [concatcp!("this file is larger than ", MAX_FILE_BYTES / 1024, " KiB")], [help])
}
