//! The answers that the runner takes apart: for play, and for showing a replay.

use super::packed::Unpacker;
use super::{Play, REHEARSED, in_slow_motion, reel};
use crate::engine::draw::Sheet;
use crate::engine::key::Key;
use crate::engine::kit::{Text, put};
use crate::engine::protocol::{Request, Tag};
use crate::engine::rules::{Game, Outcome};
use crate::engine::state::Pointer;

/// The frame after the keys, the swaps that they made, and a shot or a reel. Returns where the
/// frame ends.
pub(super) const fn for_play<const N: usize>(
    out: &mut Text<N>,
    sheet: &mut Sheet,
    mut game: Game,
    task: &Play<'_>,
) -> usize {
    let mut keys = Unpacker::new(task.keys);
    let (mut journal, mut last) = (Text::<N>::new(), Outcome::Other);
    while let Some(key) = keys.key() {
        assert!(!key.settles() || game.settle().is_ok(), "{}", REHEARSED);
        let mut before = game;
        let Ok(outcome) = game.press(key) else { panic!("{}", REHEARSED) };
        if let Outcome::Swapped(swap) = outcome {
            before.pointer = Pointer { cursor: swap.from, selection: None };
            before.notes.hint = None;
            put!(&mut journal, Tag::Played, ' ', swap, '\n');
            sheet.frame(&mut journal, &before);
        }
        last = outcome;
    }
    sheet.frame(out, &game);
    let shown = out.len;
    put!(out, &journal);
    if let Outcome::Refused(swap) = last {
        put!(out, Tag::Refused, ' ', swap, '\n');
    }
    reel::tables(out, sheet);
    reel::pointer(out, game.pointer);
    match task.request {
        Request::Reel => reel::bake(out, sheet, &game, Unpacker::new(task.held)),
        _ => reel::frame(out, sheet, game.phase(), &game.notes),
    }
    shown
}

/// Every frame of a replay, with the pointer that it has.
pub(super) const fn film<const N: usize>(
    out: &mut Text<N>,
    sheet: &mut Sheet,
    mut game: Game,
    mut keys: Unpacker<'_>,
) -> usize {
    let shown = out.len;
    reel::tables(out, sheet);
    loop {
        reel::pointer(out, game.pointer);
        reel::frame(out, sheet, game.phase(), &game.notes);
        let Some(key) = in_slow_motion(&mut keys, &game) else {
            return shown;
        };
        if let Key::Swap(swap) = key {
            reel::pointer(out, Pointer { cursor: swap.to, selection: Some(swap.from) });
            reel::frame(out, sheet, game.phase(), &game.notes);
        }
        assert!(game.press(key).is_ok(), "{}", REHEARSED);
    }
}
