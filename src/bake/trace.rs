//! `step --trace`: every tick and key, each with a comment line on what it did.

use super::keys::{in_slow_motion, press};
use super::report::{LISTED, list_runs};
use crate::engine::board::pieces::ARMED;
use crate::engine::draw::Sheet;
use crate::engine::kit::{Text, put};
use crate::engine::rules::{Game, Outcome, Runs, lit};
use crate::engine::{Area, Board, Cell, Event, Key, Position, Step};
use crate::wire::packed::{Unpacker, Word};

/// Enough for the longest comment: lists are cut after [`LISTED`] items.
pub(super) const COMMENT_ROOM: usize = 1024;

pub(super) const fn bake<const N: usize>(out: &mut Text<N>, mut game: Game, keys: &[Word]) {
    let (mut sheet, mut keys) = (Sheet::new(&game), Unpacker(keys));
    put!(out, "// as read\n");
    let mut ending = game.phase().ending();
    sheet.frame_ending(out, &game, ending);
    while let Some(key) = in_slow_motion(&mut keys, &game) {
        let mut before = *game.position();
        game.step = None;
        let outcome = press(&mut game, key);
        if matches!(key, Key::Settle) {
            continue;
        }
        put!(out, "\n// ");
        if let Outcome::Swapped(swap) = outcome {
            put!(out, "swapped ", swap.from, " and ", swap.to, ", ");
            before.board.exchange(swap);
        }
        if let Some(step) = &game.step {
            describe(out, step, &before, &game.position().board);
            ending = game.phase().ending();
        } else if let Some(refused) = game.refused(key, outcome) {
            put!(out, refused);
        } else {
            put!(out, key, if matches!(key, Key::Tick) { ": nothing moves" } else { "" });
        }
        put!(out, '\n');
        sheet.frame_ending(out, &game, ending);
    }
}

const fn describe<const N: usize>(out: &mut Text<N>, step: &Step, before: &Position, is: &Board) {
    let was = &before.board;
    match step.event {
        Event::Swap | Event::Mark => {
            put!(out, "marked ");
            list_runs(out, was, Runs::on(was));
            pieces(out, ", made ", is, step.made);
        }
        Event::Combine => put!(out, "combined them"),
        Event::SecondBlast => pieces(out, "second blast of ", was, lit(was)),
        Event::Clear => put!(out, "cleared ", step.hit.len()),
        Event::Fall => put!(out, "fell one row"),
        Event::Slide => put!(out, "slid diagonally"),
        Event::Collect => pieces(out, "collected ", was, step.hit),
        Event::Volley => put!(out, "finale"),
        Event::Reward => {
            put!(out, "won, with moves to spare: ", before.moves);
            pieces(out, ", made ", is, step.made);
        }
        Event::Convey => put!(out, "the belts advanced"),
        Event::Burn => {
            pieces(out, "burnt down to ", is, step.hit);
            let heading =
                if step.hit.is_empty() { "the wave brought " } else { "; the wave brought " };
            pieces(out, heading, is, step.made);
        }
        Event::Spread => pieces(out, "chocolate took ", was, step.made),
        Event::Shuffle => put!(out, "no legal swap: shuffled"),
    }
    if !step.fired.is_empty() {
        pieces(out, ", fired ", was, step.fired.within(&was.find_trait(ARMED)));
    }
    if step.points > 0 {
        put!(out, ", +", step.points);
    }
}

/// `heading R- on a3, @ on c1`, or nothing for an empty area.
const fn pieces<const N: usize>(out: &mut Text<N>, heading: &str, board: &Board, mut area: Area) {
    let mut listed = 0;
    while let Some(square) = area.pop() {
        let piece = Cell::of(board.piece(square));
        put!(out, if listed == 0 { heading } else { ", " }, piece, " on ", square);
        listed += 1;
        if listed == LISTED && !area.is_empty() {
            put!(out, " and ", area.len(), " more");
            return;
        }
    }
}
