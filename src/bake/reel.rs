//! Look-ahead: the frames that may come next, and the swaps that lead to them.

use crate::engine::board::{Size, Square, Swap};
use crate::engine::draw::Sheet;
use crate::engine::key::{Key, Pointer};
use crate::engine::kit::{Text, each, each_of, min};
use crate::engine::rules::{self, Game, Phase, Settled, Swaps};
use crate::engine::state::{Aim, Event, Notes, Status, Step};
use crate::wire::packed::Unpacker;
use crate::wire::record::Tag;
use crate::wire::{answer, frame, step};

/// A bigger reel answers more keys, but comes later. One stops here even in mid-cascade.
pub(super) const MOST_FRAMES: usize = 120;
/// Past this, a reel begins no further swap that is not urgent.
const USUAL_FRAMES: usize = 10;

/// A swap that so few keys can make is baked whatever it costs: they could all come before the
/// next reel does.
const URGENT: usize = 3;
/// Swaps are baked in the order of the keys that they take, up to this many.
const FARTHEST: usize = 9;

/// Enough for a line about each legal swap of the largest board.
pub(super) const SWAPS_ROOM: usize = 32 * 1024;
/// Enough for the lines before a frame, apart from its step.
pub(super) const HEAD_ROOM: usize = 400;

/// One frame without its pointer, and what the runner must know about it.
pub(super) const fn frame<const N: usize>(
    out: &mut Text<N>,
    sheet: &mut Sheet,
    phase: &Phase,
    step: &Option<Step>,
    notes: &Notes,
) {
    if let Some(step) = step {
        step::write(out, step);
    }
    let (position, status) = (phase.position(), phase.status());
    if position.goals.is_empty() {
        frame::write_head(out, status, &[]);
    } else {
        let (goals, mut left) = (position.goals.as_slice(), [0; Aim::ALL.len()]);
        each!(index, 0..goals.len(), {
            left[index] = rules::remaining(position, goals[index]);
        });
        frame::write_head(out, status, left.split_at(goals.len()).0);
    }
    let ending = if let Status::Over(ending) = status { Some(ending) } else { None };
    sheet.without_pointer(out, position, notes, ending);
}

/// The game's frame, the rest of its cascade, and the cascades of the swaps nearest the cursor,
/// passing over those that are `held`. So a few small reels of one board add up to all its swaps.
pub(super) const fn bake<const N: usize>(
    out: &mut Text<N>,
    sheet: &mut Sheet,
    game: &Game,
    mut held: Unpacker<'_>,
) {
    let mut frames = 0;
    let Some(settled) = cascade(out, sheet, (*game.phase(), game.step), &game.notes, &mut frames)
    else {
        return;
    };
    let notes = Notes { hint: None, ..game.notes };
    let (mut left, mut exempt) = (settled.swaps(), 0);
    let mut wanted = left;
    while let Some(Key::Swap(swap)) = held.key() {
        wanted.remove(swap);
        // Only a board's first reel is in a hurry. A later one must add to it, however long the
        // cascade before it.
        exempt = frames;
    }
    let mut rings = [Swaps::NONE; FARTHEST + 1];
    while let Some(swap) = wanted.pop() {
        rings[min(keys_to_make(swap, game.pointer), FARTHEST)].add(swap);
    }
    each!(keys, 1..FARTHEST + 1, {
        let limit =
            if keys <= URGENT { MOST_FRAMES } else { min(exempt + USUAL_FRAMES, MOST_FRAMES) };
        while frames < limit
            && let Some(swap) = rings[keys].pop()
        {
            left.remove(swap);
            both_ways(out, sheet, &settled, swap, &notes, &mut frames);
        }
    });
    const NOWHERE: Square = Square { column: 0, row: 0 };
    let (mut unbaked, mut count) =
        ([Swap { from: NOWHERE, to: NOWHERE }; 2 * Size::MAX * Size::MAX], 0);
    while let Some(swap) = left.pop() {
        (unbaked[count], count) = (swap, count + 1);
    }
    answer::write_swaps(out, Tag::Unbaked, unbaked.split_at(count).0);
}

/// Bakes a swap's cascade: once, unless its direction matters.
const fn both_ways<const N: usize>(
    out: &mut Text<N>,
    sheet: &mut Sheet,
    settled: &Settled,
    swap: Swap,
    notes: &Notes,
    frames: &mut usize,
) {
    let both = [swap, swap.reversed()];
    each_of!(swap, &both, {
        let Some(legal) = settled.swap(swap) else { return };
        let (phase, step) = legal.play();
        let (directed, one) = (matches!(step.event, Event::Combine), [swap]);
        answer::write_swaps(out, Tag::Swap, if directed { &one } else { &both });
        cascade(out, sheet, (phase, Some(step)), notes, frames);
        if !directed {
            return;
        }
    });
}

/// Bakes `phase` and the ticks after it. Returns the settled board, unless the reel is full.
const fn cascade<const N: usize>(
    out: &mut Text<N>,
    sheet: &mut Sheet,
    (mut phase, mut step): (Phase, Option<Step>),
    notes: &Notes,
    frames: &mut usize,
) -> Option<Settled> {
    while *frames < MOST_FRAMES {
        frame(out, sheet, &phase, &step, notes);
        *frames += 1;
        match &phase {
            Phase::Moving(moving) => (phase, step) = (moving.tick(), Some(*moving.step())),
            Phase::Settled(settled) => return Some(*settled),
        }
    }
    None
}

const fn keys_to_make(Swap { from, to }: Swap, pointer: Pointer) -> usize {
    match pointer.selection {
        Some(selection) if selection.is(from) => pointer.cursor.distance(to) + 1,
        Some(selection) if selection.is(to) => pointer.cursor.distance(from) + 1,
        // Walk to either end, `space`, an arrow, `space`.
        _ => min(pointer.cursor.distance(from), pointer.cursor.distance(to)) + 3,
    }
}
