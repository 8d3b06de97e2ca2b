//! The answers that the runner takes apart: for play, and for showing a replay.

use super::keys::press;
use super::reel::ReelWriter;
use crate::engine::draw::Sheet;
use crate::engine::kit::{Text, put};
use crate::engine::rules::{Game, Outcome, star_scores};
use crate::engine::{Key, Pointer, Swap};
use crate::wire::job::{Instructions, Request};
use crate::wire::packed::Unpacker;
use crate::wire::section::Tag;
use crate::wire::{answer, frame};

/// The frame after the keys, the swaps that they made, and that frame again or a whole reel.
/// Returns where the first frame ends.
pub const fn bake<const N: usize>(
    out: &mut Text<N>,
    mut game: Game,
    instructions: &Instructions<'_>,
) -> usize {
    let (mut sheet, mut keys) = (Sheet::new(&game), Unpacker(instructions.keys));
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
    out.extend(instructions.text);
    if let Outcome::Refused(swap) = last {
        answer::write_swaps(out, Tag::Refused, &[swap]);
    }
    let mut reel = begin(out, sheet, &game, instructions);
    answer::write_pointer(reel.out, game.pointer);
    reel.frame(game.phase(), &game.step);
    if let Request::Reel = instructions.request {
        reel.look_ahead(*game.phase(), Unpacker(instructions.reel));
    }
    shown
}

/// Every frame of a piece of a recording, with the pointer that it has.
pub const fn replay<const N: usize>(
    out: &mut Text<N>,
    mut game: Game,
    instructions: &Instructions<'_>,
) -> usize {
    let (shown, mut keys) = (out.len, Unpacker(instructions.keys));
    let mut reel = begin(out, Sheet::new(&game), &game, instructions);
    loop {
        answer::write_pointer(reel.out, game.pointer);
        reel.notes = game.notes;
        let step = game.step.take();
        reel.frame(game.phase(), &step);
        let Some(key) = keys.key() else { return shown };
        if let Key::Swap(Swap { from, to }) = key {
            answer::write_pointer(reel.out, Pointer { cursor: to, selection: Some(from) });
            reel.frame(game.phase(), &None);
        }
        press(&mut game, key);
    }
}

const fn begin<'a, const N: usize>(
    out: &'a mut Text<N>,
    sheet: Sheet,
    game: &Game,
    instructions: &Instructions<'_>,
) -> ReelWriter<'a, N> {
    if let keys @ [_, ..] = instructions.unplayed {
        answer::write_unplayed(out, keys);
    }
    let position = game.position();
    frame::write_common(out, position.board.size, star_scores(position));
    ReelWriter { out, sheet, notes: game.notes }
}
