//! `step --trace`: every tick and key, each with a comment line on what it did.

use super::packed::Unpacker;
use super::report::list_runs;
use super::{REHEARSED, in_slow_motion};
use crate::engine::board::{Area, Board, Cell, Having};
use crate::engine::draw::Sheet;
use crate::engine::key::Key;
use crate::engine::kit::{Text, put};
use crate::engine::rules::{self, Event, Game, Outcome, Runs};
use crate::engine::state::Position;

/// Enough for the longest comment: lists are cut after [`LISTED`] items.
pub(super) const COMMENT_ROOM: usize = 1024;
pub(super) const LISTED: usize = 12;

pub(super) const fn bake<const N: usize>(
    out: &mut Text<N>,
    sheet: &mut Sheet,
    mut game: Game,
    mut keys: Unpacker<'_>,
) {
    put!(out, "// as read\n");
    sheet.frame(out, &game);
    while let Some(key) = in_slow_motion(&mut keys, &game) {
        let before = *game.position();
        let Ok(outcome) = game.press(key) else { panic!("{}", REHEARSED) };
        if matches!(key, Key::Settle) {
            continue;
        }
        put!(out, "\n// ");
        describe(out, key, outcome, &before, game.position());
        if game.position().score > before.score {
            put!(out, ", +", game.position().score - before.score);
        }
        put!(out, '\n');
        sheet.frame(out, &game);
    }
}

const fn describe<const N: usize>(
    out: &mut Text<N>,
    key: Key,
    outcome: Outcome,
    before: &Position,
    after: &Position,
) {
    let (mut was, is) = (before.board, &after.board);
    match outcome {
        Outcome::Swapped(swap) => {
            put!(out, "swapped ", swap.from, " and ", swap.to, ", ");
            was.exchange(swap);
            if rules::combines(&was, swap) {
                put!(out, "combined them");
                blasts(out, &was, is, Area::NONE);
            } else {
                matches(out, &was, is);
            }
        }
        Outcome::Refused(swap) => {
            let why =
                if before.moves == 0 { "no moves are left" } else { "it is not a legal swap" };
            put!(out, "refused ", swap, ": ", why);
        }
        Outcome::Ticked(Event::Mark) => matches(out, &was, is),
        Outcome::Ticked(Event::SecondBlast) => {
            put!(out, "second blast");
            pieces(out, " of ", &was, was.find(Having::Lit));
            blasts(out, &was, is, Area::NONE);
        }
        Outcome::Ticked(Event::Clear) => put!(out, "cleared ", was.find(Having::Mark).len()),
        Outcome::Ticked(Event::Fall) => put!(out, "fell one row"),
        Outcome::Ticked(Event::Slide) => put!(out, "slid diagonally"),
        Outcome::Ticked(Event::Collect) => pieces(out, "collected ", &was, is.find(Having::Mark)),
        Outcome::Ticked(Event::Reward) => put!(out, "won, with moves to spare: ", before.moves),
        Outcome::Ticked(Event::Shuffle) => put!(out, "no legal swap: shuffled"),
        Outcome::Ticked(Event::Spread) => {
            let taken = is.find(Having::Chocolate).within(&was.find(Having::PlainGem));
            pieces(out, "chocolate took ", &was, taken);
        }
        Outcome::Other if matches!(key, Key::Tick) => put!(out, "tick: nothing moves"),
        Outcome::Other => put!(out, key),
    }
}

const fn matches<const N: usize>(out: &mut Text<N>, was: &Board, is: &Board) {
    let runs = Runs::on(was);
    put!(out, "marked ");
    list_runs(out, was, runs);
    let made = is.find(Having::Special).within(&runs.squares());
    pieces(out, ", made ", is, made);
    blasts(out, was, is, made);
}

/// Names the specials that are gone from `is`, or that one of those in `made` has replaced.
const fn blasts<const N: usize>(out: &mut Text<N>, was: &Board, is: &Board, mut made: Area) {
    made.add_all(is.find(Having::Mark));
    made.add_all(is.find(Having::Lit));
    pieces(out, ", fired ", was, was.find(Having::Special).within(&made));
}

/// `heading R- on a3, @ on c1`, or nothing for an empty area.
const fn pieces<const N: usize>(out: &mut Text<N>, heading: &str, board: &Board, mut area: Area) {
    let mut listed = 0;
    while let Some(square) = area.pop() {
        put!(
            out,
            if listed == 0 { heading } else { ", " },
            Cell::of(board.piece(square)),
            " on ",
            square
        );
        listed += 1;
        if listed == LISTED && !area.is_empty() {
            put!(out, " and ", area.len(), " more");
            return;
        }
    }
}
