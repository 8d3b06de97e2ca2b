//! The `> name: value` lines: first found, wherever they stand, then applied to a state.

use super::entry::Entry;
use super::line::{LineKind, Lines};
use super::refusal::is_control;
use super::scan::{Scan, take_while};
use super::suggest::{nearest, unknown};
use super::{Read, number, refuse, terrain};
use crate::engine::kit::{Text, attempt, concatcp, each, each_of, put};
use crate::engine::{
    Aim, Colour, Field, Goal, Goals, LevelId, Mode, Position, Random, Rival, Rules, Side, State,
    Swap, Wave,
};

/// The value of each field that a file writes, still as text.
#[derive(Clone, Copy)]
pub struct Fields<'file> {
    values: [Option<Scan<'file>>; Field::ALL.len()],
    /// The first name to come a second time. It is refused only once the board is read, since
    /// the cause may be a second board.
    repeated: Option<(Field, Scan<'file>)>,
}

impl<'file> Fields<'file> {
    pub(super) const fn find(file: Scan<'file>) -> Read<'file, Self> {
        let mut fields = Self { values: [None; _], repeated: None };
        let mut lines = Lines::of(file);
        while let Some(line) = lines.take() {
            let LineKind::Field(Entry { name, known, value, .. }) = line.kind else { continue };
            let Some(field) = known else { return no_field(line.text, name) };
            match (fields.get(field), field) {
                (None, _) => fields.values[field as usize] = Some(value),
                (Some(_), Field::Input | Field::Solution | Field::Status) => {}
                (Some(_), Field::Portal | Field::Belt | Field::Cannon) => {}
                (Some(_), _) if fields.repeated.is_some() => {}
                // The board cannot be read until its rules are certain.
                (Some(_), Field::Rules) => return given_twice(field, name),
                (Some(_), _) => fields.repeated = Some((field, name)),
            }
        }
        if let Some(comment) = lines.open_comment {
            refuse!(comment, ["this comment never ends"], ["close it with `*/`, or use `//`"]);
        }
        Ok(fields)
    }

    pub const fn get(&self, field: Field) -> Option<Scan<'file>> {
        self.values[field as usize]
    }

    pub(super) const fn rules(&self, unless_given: Rules) -> Read<'file, Rules> {
        let Some(word) = self.get(Field::Rules) else { return Ok(unless_given) };
        match Rules::named(word.name().as_bytes()) {
            Some(rules) => Ok(rules),
            None => unknown(word, ["rules", "rules"], Rules::NAMES, ""),
        }
    }

    pub(super) const fn apply(&self, state: &mut State) -> Read<'file, ()> {
        if let Some((field, name)) = self.repeated {
            return given_twice(field, name);
        }
        each_of!(field, Field::ALL, {
            if let Some(value) = self.get(field) {
                attempt!(apply(state, field, value));
            }
        });
        Ok(())
    }
}

const fn given_twice<T>(field: Field, name: Scan<'_>) -> Read<'_, T> {
    let join = "put all the goals on one line, with commas between";
    let help = if field.is(Field::Goal) { join } else { "keep one of the two lines" };
    refuse!(name, ["`", field.name(), "` is given twice"], [help]);
}

const fn no_field<'file, T>(line: Scan<'file>, word: Scan<'file>) -> Read<'file, T> {
    if word.is_empty() || line.count(":=") == 0 && nearest(word, Field::NAMES, 2).is_none() {
        let help = "write `> name: value`; if `>` only quotes a board, remove it from every line";
        refuse!(line, ["this line begins with `>` but names no field"], [help]);
    }
    unknown(word, ["field", "fields"], Field::NAMES, "")
}

const fn apply<'file>(state: &mut State, field: Field, value: Scan<'file>) -> Read<'file, ()> {
    use Field::{Belt, Cannon, Chocolate, Colours, Due, Encore, Finale, Portal, Round, Stars};
    let position = &mut state.position;
    let needs_saga = matches!(field, Colours | Field::Goal | Stars | Round | Chocolate)
        || matches!(field, Finale | Portal | Belt | Cannon | Due | Encore);
    if needs_saga && position.rules.is(Rules::Classic) {
        refuse!(value, ["the classic rules have no `", field.name(), "`"], ["add `> rules: saga`"]);
    }
    // The mode is applied before all of these.
    let is_duel = position.mode.is(Mode::Duel);
    if matches!(field, Field::Rival | Field::Against | Field::Turn) && !is_duel {
        refuse!(value, ["only a duel has `", field.name(), "`"], ["add `> mode: duel`"]);
    } else if field.is(Field::Goal) && is_duel {
        refuse!(value, ["a duel is won on points, and has no goal"], ["drop this line"]);
    } else if field.is(Field::Wave) && !position.mode.is(Mode::Survival) {
        refuse!(value, ["only survival has `wave`"], ["add `> mode: survival`"]);
    } else if field.is(Field::Goal) && position.mode.is(Mode::Survival) {
        refuse!(value, ["survival cannot be won, and has no goal"], ["drop this line"]);
    }
    match field {
        Field::Score => position.score = attempt!(number::alone(value)),
        Field::Moves => position.moves = attempt!(number::alone(value)),
        Field::Seed => position.random = Random { seed: attempt!(number::alone(value)) },
        Field::Round => position.round = attempt!(number::alone(value)),
        Field::Refill => position.refill = attempt!(switch(value)),
        Field::Colours => position.colours = attempt!(colours(value)),
        Field::Goal => position.goals = attempt!(goals(value)),
        Field::Stars => position.stars = Some(attempt!(stars(value))),
        Field::Chocolate if value.is(b"hungry") => position.chocolate_hungry = true,
        Field::Chocolate => {
            refuse!(value, ["chocolate cannot be ", value], ["write `hungry`, or drop the line"])
        }
        Field::Finale => position.finale = attempt!(switch(value)),
        Field::Encore => position.encore = attempt!(number::alone(value)),
        Field::Due => attempt!(due(position, value)),
        Field::Against => position.duel.against = attempt!(number::alone(value)),
        Field::Rival => match Rival::spelt(value.name().as_bytes()) {
            Some(rival) => position.duel.rival = rival,
            None => refuse!(
                value,
                [value, " is no rival"],
                ["write `O0`, `O1`, `O2`, `O3` or `friend`"]
            ),
        },
        Field::Turn => match Side::named(value.name().as_bytes()) {
            Some(side) => position.duel.turn = side,
            None => refuse!(value, ["the turn cannot be ", value], ["write `you` or `rival`"]),
        },
        Field::Wave => position.wave = attempt!(wave(value)),
        Field::Portal => attempt!(terrain::portals(position, value)),
        Field::Belt => attempt!(terrain::belts(position, value)),
        Field::Cannon => attempt!(terrain::cannons(position, value)),
        Field::Level => state.notes.level = Some(attempt!(number::alone(value))),
        Field::Mode => match Mode::named(value.name().as_bytes()) {
            Some(mode @ (Mode::Duel | Mode::Survival)) if position.rules.is(Rules::Classic) => {
                refuse!(value, ["the classic rules have no ", mode.name()], ["add `> rules: saga`"])
            }
            Some(mode) => position.mode = mode,
            None => return unknown(value, ["mode", "modes"], Mode::NAMES, ""),
        },
        Field::Id => match LevelId::named(value.name().as_bytes()) {
            None => refuse!(
                value,
                [value, " cannot be a level's id"],
                ["write up to ", LevelId::ROOM, " letters, digits and dashes, such as `my-level`"]
            ),
            id => state.notes.id = id,
        },
        Field::Name => state.notes.name = attempt!(prose(field, value)),
        Field::Tip => state.notes.tip = attempt!(prose(field, value)),
        Field::Hint => match Swap::named(value.name().as_bytes()) {
            None => refuse!(value, [value, " is not a swap"], ["write two cells, such as `d3-e3`"]),
            swap => state.notes.hint = swap,
        },
        Field::Rules | Field::Status | Field::Input | Field::Solution | Field::Claim => {}
    }
    Ok(())
}

const fn switch(value: Scan<'_>) -> Read<'_, bool> {
    match value.name().as_bytes() {
        b"on" | b"yes" | b"true" | b"1" => Ok(true),
        b"off" | b"no" | b"false" | b"0" => Ok(false),
        _ => refuse!(value, [value, " is neither on nor off"], ["write `on` or `off`"]),
    }
}

const fn due<'file>(position: &mut Position, mut list: Scan<'file>) -> Read<'file, ()> {
    while list.next_item() {
        let word = list.take_word();
        match word.name().as_bytes() {
            b"belts" => position.belts_due = true,
            b"fuses" => position.fuses_due = true,
            b"turn" if position.mode.is(Mode::Duel) => position.duel.turn_due = true,
            _ => refuse!(
                word,
                [word, " cannot be due"],
                ["write any of `belts`, `fuses` and, in a duel, `turn`"]
            ),
        }
    }
    Ok(())
}

/// As `3`, or `3, next in 4`.
const fn wave(mut list: Scan<'_>) -> Read<'_, Wave> {
    const HELP: &str = "write its number, and then any swaps that it has left: `3, next in 4`";
    let (start, mut wave) = (list, Wave::FIRST);
    wave.number = attempt!(number::item(&mut list));
    if wave.number == 0 {
        refuse!(start.up_to(&list), ["the first wave is 1"], [HELP]);
    } else if !list.next_item() {
        return Ok(wave);
    }
    let rest = list;
    if !(list.take_word().is(b"next") && list.next_item() && list.take_word().is(b"in")) {
        refuse!(rest, [rest, " does not say when the next wave comes"], [HELP]);
    }
    list.next_item();
    wave.next_in = attempt!(number::alone(list));
    if wave.next_in == 0 || wave.next_in > Wave::SWAPS {
        refuse!(list, ["the next wave comes in 1 to ", Wave::SWAPS, " swaps"], [HELP]);
    }
    Ok(wave)
}

const fn colours(value: Scan<'_>) -> Read<'_, usize> {
    const MOST: u64 = Colour::ALL.len() as u64;
    let count = attempt!(number::alone(value));
    if count < 3 || count > MOST {
        let help = concatcp!("write a number from 3 to ", MOST);
        refuse!(value, ["a game cannot have ", count, " colours"], [help]);
    }
    Ok(count as usize)
}

const fn goals(mut list: Scan<'_>) -> Read<'_, Goals> {
    let mut goals = Goals::NONE;
    while list.next_item() {
        let mut start = list;
        let word = list.take_letters();
        let Some(aim) = Aim::spelt(word.name().as_bytes()) else {
            let more = concatcp!("; ", Aim::NUMBERS);
            return unknown(start.take_word(), ["goal", "goals"], Aim::NAMES, more);
        };
        list.skip_blanks();
        let count = if aim.is_counted() { attempt!(number::item(&mut list)) } else { 0 };
        if !goals.add(Goal { aim, count }) {
            refuse!(word, ["the goal `", aim.name(), "` is given twice"], ["keep one of the two"]);
        }
    }
    Ok(goals)
}

const fn stars(value: Scan<'_>) -> Read<'_, [u64; 3]> {
    const HELP: &str = "write three scores with blanks between, lowest first: `1000 4000 9000`";
    let (mut list, mut scores) = (value, [0; 3]);
    each!(star, 0..scores.len(), {
        if !list.next_item() {
            refuse!(value, ["the score for star ", star + 1, " is missing"], [HELP]);
        }
        let start = list;
        scores[star] = attempt!(number::item(&mut list));
        if star > 0 && scores[star] < scores[star - 1] {
            refuse!(start.up_to(&list), ["this score is lower than the one before it"], [HELP]);
        }
    });
    if list.next_item() {
        refuse!(list, ["there are only three stars"], [HELP]);
    }
    Ok(scores)
}

/// A name or a tip: the only user's text that reaches a frame, and so a terminal.
const fn prose<const ROOM: usize>(field: Field, mut rest: Scan<'_>) -> Read<'_, Text<ROOM>> {
    let (mut text, mut after, field) = (Text::new(), rest.after(), field.name());
    take_while!(after, ' ' | ',' | ';');
    loop {
        // Between quotes, a quote is written twice or after a backslash.
        if let (Some(quote @ ('"' | '\'')), mut ahead) = (after.peek(), rest)
            && (ahead.eat(quote) || ahead.eat('\\'))
            && ahead.eat(quote)
        {
            rest.take();
        }
        let start = rest;
        let Some(character) = rest.take_raw() else { return Ok(text) };
        let character = if character == '\t' { ' ' } else { character };
        if is_control(character) {
            let place = start.up_to(&rest);
            refuse!(
                place,
                ["a ", field, " cannot hold the control character ", place],
                ["remove it"]
            );
        } else if text.len + character.len_utf8() > ROOM {
            let help = "shorten it, and keep the rest in a `//` comment";
            refuse!(start, ["this ", field, " is longer than ", ROOM, " bytes"], [help]);
        }
        put!(&mut text, character);
    }
}
