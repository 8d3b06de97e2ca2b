//! The `>` lines below the board.

use crate::engine::kit::{Text, put};
use crate::engine::{Ending, Field, Mode, Notes, Position, Rules};

/// Enough for every line at its longest.
pub const ROOM: usize = 900 + Notes::TIP_ROOM;

/// The score and the moves, then whatever differs from its default.
pub const fn all(position: &Position, notes: &Notes, ending: Option<Ending>) -> Text<ROOM> {
    let mut lines = Text::new();
    counters(&mut lines, position);
    put!(&mut lines, &settings(position, notes));
    progress(&mut lines, position, notes, ending);
    lines
}

pub(super) const fn counters<const N: usize>(out: &mut Text<N>, position: &Position) {
    put!(out, "> score: ", position.score, "\n> moves: ", position.moves, '\n');
    if position.random.seed != 0 {
        put!(out, "> seed: ", position.random.seed, '\n');
    }
}

/// The lines that no key changes.
pub(super) const fn settings(position: &Position, notes: &Notes) -> Text<ROOM> {
    let mut lines = Text::new();
    let out = &mut lines;
    if !position.refill {
        put!(out, "> refill: off\n");
    }
    if matches!(position.rules, Rules::Saga) {
        put!(out, "> rules: saga\n");
        if position.colours != position.rules.colours() {
            put!(out, "> colours: ", position.colours, '\n');
        }
    }
    if let Mode::Endless = position.mode {
        put!(out, "> mode: endless\n");
    }
    if let Some(level) = notes.level {
        put!(out, "> level: ", level, '\n');
    }
    if let Some(id) = notes.id {
        put!(out, "> id: ", id, '\n');
    }
    if notes.tip.len > 0 {
        put!(out, "> tip: ", &notes.tip, '\n');
    }
    if let Some([one, two, three]) = position.stars {
        put!(out, "> stars: ", one, ' ', two, ' ', three, '\n');
    }
    lines
}

pub(super) const fn progress<const N: usize>(
    out: &mut Text<N>,
    position: &Position,
    notes: &Notes,
    ending: Option<Ending>,
) {
    if !position.goals.is_empty() {
        put!(out, "> goal: ", position.goals, '\n');
    }
    if position.round != 0 {
        put!(out, "> round: ", position.round, '\n');
    }
    if position.chocolate_hungry {
        put!(out, "> chocolate: hungry\n");
    }
    if let Some(hint) = notes.hint {
        put!(out, "> hint: ", hint, '\n');
    }
    if let Some(ending) = ending {
        put!(out, "> status: ", ending, '\n');
    }
}

/// The value of `field` in the lines that [`all`] wrote. Empty if it is not there.
pub const fn value_of(mut lines: &[u8], field: Field) -> &[u8] {
    while !lines.is_empty() {
        let (mut colon, mut end) = (0, 0);
        while lines[end] != b'\n' {
            if colon == 0 && lines[end] == b':' {
                colon = end;
            }
            end += 1;
        }
        let line = lines.split_at(end).0;
        let name = line.split_at(colon).0.split_at("> ".len()).1;
        if matches!(Field::named(name), Some(found) if found.is(field)) {
            return line.split_at(colon + ": ".len()).1;
        }
        lines = lines.split_at(end + 1).1;
    }
    lines
}
