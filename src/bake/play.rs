//! The answers that the runner takes apart: for play, and for showing a replay.

use super::keys::{in_slow_motion, press};
use super::reel;
use crate::engine::draw::Sheet;
use crate::engine::key::{Key, Pointer};
use crate::engine::kit::{Text, put};
use crate::engine::rules::{Game, Outcome, star_scores};
use crate::wire::job::{Request, Script};
use crate::wire::packed::{Unpacker, Word};
use crate::wire::record::Tag;
use crate::wire::{answer, frame};

/// The frame after the keys, the swaps that they made, and that frame again or a whole reel.
/// Returns where the first frame ends.
pub const fn bake<const N: usize>(
    out: &mut Text<N>,
    sheet: &mut Sheet,
    mut game: Game,
    script: &Script<'_>,
) -> usize {
    let mut keys = Unpacker(script.keys);
    let (mut played, mut last) = (Text::<N>::new(), Outcome::Other);
    while let Some(key) = keys.key() {
        if key.settles() {
            press(&mut game, Key::Settle);
        }
        let mut before = game;
        last = press(&mut game, key);
        if let Outcome::Swapped(swap) = last {
            (before.pointer, before.notes.hint) = (Pointer::on(swap.from), None);
            answer::write_swaps(&mut played, Tag::Played, &[swap]);
            sheet.frame(&mut played, &before);
        }
    }
    sheet.frame(out, &game);
    let shown = out.len;
    put!(out, &played);
    if let Outcome::Refused(swap) = last {
        answer::write_swaps(out, Tag::Refused, &[swap]);
    }
    shared(out, &game);
    answer::write_pointer(out, game.pointer);
    if let Request::Reel = script.request {
        reel::bake(out, sheet, &game, Unpacker(script.held));
    } else {
        reel::frame(out, sheet, game.phase(), &game.step, &game.notes);
    }
    shown
}

/// Every frame of a recording, with the pointer that it has.
pub const fn replay<const N: usize>(
    out: &mut Text<N>,
    sheet: &mut Sheet,
    mut game: Game,
    keys: &[Word],
) -> usize {
    let (shown, mut keys) = (out.len, Unpacker(keys));
    shared(out, &game);
    loop {
        answer::write_pointer(out, game.pointer);
        let step = game.step.take();
        reel::frame(out, sheet, game.phase(), &step, &game.notes);
        let Some(key) = in_slow_motion(&mut keys, &game) else {
            return shown;
        };
        if let Key::Swap(swap) = key {
            answer::write_pointer(out, Pointer { cursor: swap.to, selection: Some(swap.from) });
            reel::frame(out, sheet, game.phase(), &None, &game.notes);
        }
        press(&mut game, key);
    }
}

const fn shared<const N: usize>(out: &mut Text<N>, game: &Game) {
    let position = game.position();
    frame::write_shared(out, position.board.size, position.rules, star_scores(position));
}
