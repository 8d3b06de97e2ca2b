//! The answers that are prose or source rather than frames: `check`, `fixture` and `solve`.

use super::keys::press;
use crate::engine::draw::{Picture, fields};
use crate::engine::kit::{Text, each, put};
use crate::engine::read::Grid;
use crate::engine::rules::{Game, Phase, Runs};
use crate::engine::{Board, Ending, Key, Notes, Rules, Status};
use crate::wire::packed::{Unpacker, Word};

/// A list is cut after this many items.
pub(super) const LISTED: usize = 12;

/// Enough for any report, apart from its list of keys.
pub(super) const ROOM: usize = 64 * 1024;

/// How the file was read.
pub(super) const fn check<const N: usize>(out: &mut Text<N>, game: &Game, keys: &[Word]) {
    let position = game.position();
    put!(out, "size: ", position.board.size, "\nrules: ", position.rules.name(), "\nphase: ");
    match game.phase().status() {
        Status::Moving(event) => put!(out, "moving (next tick: ", event.name(), ')'),
        Status::Settled => put!(out, "settled"),
        Status::Over(ending) => put!(out, "settled, game over (", ending, ')'),
    }
    put!(out, "\ncursor: ", game.pointer.cursor);
    if let Some(selection) = game.pointer.selection {
        put!(out, "\nselection: ", selection);
    }
    put!(out, "\nscore: ", position.score, "\nmoves: ", position.moves, "\nruns: ");
    list_runs(out, &position.board, Runs::on(&position.board));
    put!(out, "\nlegal swaps: ");
    match game.phase() {
        Phase::Moving(_) => put!(out, "none until the board settles"),
        Phase::Settled(settled) => {
            let (mut swaps, mut separator) = (settled.swaps(), " (");
            put!(out, swaps.len());
            while let Some(swap) = swaps.pop() {
                put!(out, separator, swap, if swaps.is_empty() { ")" } else { "" });
                separator = " ";
            }
        }
    }
    put!(out, "\nkeys to play: ", keys.len(), '\n');
    if !position.goals.is_empty() {
        put!(out, "goals: ", position.goals, '\n');
    } else if let Rules::Saga = position.rules {
        put!(out, "goals: none\n");
    }
}

pub(super) const fn list_runs<const N: usize>(out: &mut Text<N>, board: &Board, mut runs: Runs) {
    let mut count = 0;
    while let Some(run) = runs.pop(board) {
        if count < LISTED {
            put!(out, if count == 0 { "" } else { ", " }, run.first, '–', run.last);
        }
        count += 1;
    }
    if count == 0 {
        put!(out, "none");
    } else if count > LISTED {
        put!(out, " and ", count - LISTED, " more");
    }
}

/// Source for `fixture!`. The name, the tip and the id are left out, since they are a user's text.
pub(super) const fn fixture<const N: usize>(out: &mut Text<N>, given: &Game, keys: &[Word]) {
    let (mut then, mut left, mut listed) = (*given, Unpacker(keys), 0);
    while let Some(key) = left.key() {
        let outcome = press(&mut then, key);
        if listed < LISTED
            && let Some(refused) = then.refused(key, outcome)
        {
            put!(out, "// the rules ", refused, '\n');
            listed += 1;
        }
    }
    put!(out, "fixture! {\n    name_this_case,\n    given: \"");
    picture(out, given, "\n            ", None);
    put!(out, "\",\n    keys: \"");
    list_keys(out, keys);
    put!(out, "\",\n    then: \"");
    picture(out, &then, "\n           ", then.phase().ending());
    put!(out, "\",\n}\n");
}

const fn picture<const N: usize>(out: &mut Text<N>, game: &Game, gap: &str, end: Option<Ending>) {
    let (position, pointer) = (game.position(), game.pointer);
    let grid =
        Grid { board: position.board, cursor: Some(pointer.cursor), selection: pointer.selection };
    let picture = Picture::of(grid, position.rules);
    each!(row, 0..grid.board.size.height, {
        put!(out, if row == 0 { "" } else { gap });
        picture.row(out, row);
        out.trim_end();
    });
    let notes = Notes { level: game.notes.level, ..Notes::NONE };
    let lines = fields::all(position, &notes, end);
    put!(out, gap);
    each!(index, 0..lines.len - 1, {
        match lines.bytes[index] {
            b'\n' => put!(out, gap),
            byte => out.push(byte),
        }
    });
}

/// Plain keys with blanks between. All that a hint does to the board is settle it.
pub(super) const fn list_keys<const N: usize>(out: &mut Text<N>, keys: &[Word]) {
    let (mut keys, mut separator) = (Unpacker(keys), "");
    while let Some(key) = keys.key() {
        put!(out, separator, if matches!(key, Key::Suggest(_)) { Key::Settle } else { key });
        separator = " ";
    }
}
