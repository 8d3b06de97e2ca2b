//! The `>` lines below the board.

use super::terrain;
use crate::engine::kit::{Text, each_of, put, same};
use crate::engine::{Ending, Field, Mode, Notes, Position, Rules};

/// Enough for every line at its longest, apart from the terrain's lists.
pub(super) const USUAL_ROOM: usize = 1000 + Notes::NAME_ROOM + Notes::TIP_ROOM;
pub const ROOM: usize = USUAL_ROOM + terrain::ROOM;

/// The score and the moves, then whatever differs from its default.
pub const fn all(position: &Position, notes: &Notes, ending: Option<Ending>) -> Text<ROOM> {
    let mut lines = Text::new();
    counters(&mut lines, position);
    put!(&mut lines, &settings(position, notes));
    progress(&mut lines, position, notes, ending);
    lines
}

/// The score, the moves and the seed.
pub(super) const fn counters<const N: usize>(out: &mut Text<N>, position: &Position) {
    put!(out, "> score: ", position.score, "\n> moves: ", position.moves, '\n');
    if position.random.seed != 0 {
        put!(out, "> seed: ", position.random.seed, '\n');
    }
}

/// The lines that no key changes, but for the colours in survival.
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
    if !matches!(position.mode, Mode::Counted) {
        put!(out, "> mode: ", position.mode.name(), '\n');
    }
    if let Mode::Duel = position.mode {
        put!(out, "> rival: ", position.duel.rival.name(), '\n');
    }
    if let Some(level) = notes.level {
        put!(out, "> level: ", level, '\n');
    }
    if let Some(id) = notes.id {
        put!(out, "> id: ", id, '\n');
    }
    if notes.name.len > 0 {
        put!(out, "> name: ", &notes.name, '\n');
    }
    if notes.tip.len > 0 {
        put!(out, "> tip: ", &notes.tip, '\n');
    }
    if let Some([one, two, three]) = position.stars {
        put!(out, "> stars: ", one, ' ', two, ' ', three, '\n');
    }
    if position.finale {
        put!(out, "> finale: on\n");
    }
    if position.terrain.portal_count > 0 {
        terrain::portals(out, &position.terrain);
    }
    if position.terrain.belt_length > 0 {
        terrain::belts(out, &position.terrain);
    }
    lines
}

/// The lines that change, or come and go, as the game is played.
pub(super) const fn progress<const N: usize>(
    out: &mut Text<N>,
    position: &Position,
    notes: &Notes,
    ending: Option<Ending>,
) {
    if position.terrain.cannon_count > 0 {
        terrain::cannons(out, &position.terrain);
    }
    if let Mode::Duel = position.mode {
        put!(
            out,
            "> against: ",
            position.duel.against,
            "\n> turn: ",
            position.duel.turn.name(),
            '\n'
        );
    }
    if let Mode::Survival = position.mode {
        put!(out, "> wave: ", position.wave.number, ", next in ", position.wave.next_in, '\n');
    }
    if !position.goals.is_empty() {
        put!(out, "> goal: ", position.goals, '\n');
    }
    if position.round != 0 {
        put!(out, "> round: ", position.round, '\n');
    }
    if position.chocolate_hungry {
        put!(out, "> chocolate: hungry\n");
    }
    if position.belts_due || position.fuses_due || position.duel.turn_due {
        let mut before = "> due: ";
        let all = [
            (position.belts_due, "belts"),
            (position.fuses_due, "fuses"),
            (position.duel.turn_due, "turn"),
        ];
        each_of!((is_due, name), &all, {
            if is_due {
                put!(out, before, name);
                before = ", ";
            }
        });
        out.push(b'\n');
    }
    if position.encore != 0 {
        put!(out, "> encore: ", position.encore, '\n');
    }
    if let Some(hint) = notes.hint {
        put!(out, "> hint: ", hint, '\n');
    }
    if let Some(ending) = ending {
        put!(out, "> status: ", ending, '\n');
    }
}

/// The value of `field` in the lines that [`all`] wrote. Empty if it is not there. Belts take a
/// line each, and their value goes on to the end of the last.
pub const fn value_of(lines: &[u8], field: Field) -> &[u8] {
    let (mut at, mut value) = (0, 0..0);
    while at < lines.len() {
        let name = at + "> ".len();
        while lines[at] != b':' {
            at += 1;
        }
        let found = same(lines.split_at(at).0.split_at(name).1, field.name().as_bytes());
        if found && value.start == 0 {
            value.start = at + ": ".len();
        }
        while lines[at] != b'\n' {
            at += 1;
        }
        value.end = if found { at } else { value.end };
        at += 1;
    }
    lines.split_at(value.end).0.split_at(value.start).1
}
