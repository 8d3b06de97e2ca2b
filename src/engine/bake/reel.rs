//! Look-ahead: the frames that may come next, and the tables that say which key leads to which.

use super::pace;
use super::packed::Unpacker;
use crate::engine::board::{Direction, Size, Square, Swap};
use crate::engine::draw::Sheet;
use crate::engine::key::Key;
use crate::engine::kit::{Text, each, each_of, min, put};
use crate::engine::protocol::{Motion, Tag};
use crate::engine::rules::{self, Ending, Game, Phase, Settled, Swaps};
use crate::engine::state::{Notes, Pointer, Reach};

/// A bigger reel answers more keys, but comes later. One stops here even in mid-cascade.
pub(super) const MOST_FRAMES: usize = 120;
/// Past this, a reel begins no further swap that is not urgent.
const USUAL_FRAMES: usize = 10;

/// A swap that so few keys can make is baked whatever it costs: they could all come before the
/// next reel does.
const URGENT: usize = 3;
/// Swaps are baked in the order of the keys that they take, up to this many.
const FARTHEST: usize = 9;

/// Enough for [`tables`], and for a line about each legal swap of the largest board.
pub(super) const TABLES_ROOM: usize = 32 * 1024;

/// What the runner needs in order to move a cursor and read cells without knowing a rule.
pub(super) const fn tables<const N: usize>(out: &mut Text<N>, sheet: &Sheet) {
    let (layout, size) = (&sheet.layout, sheet.layout.size);
    put!(out, Tag::Word, ' ', layout.word, '\n', Tag::Rows);
    each!(row, 0..size.height, {
        let from = Square { column: 0, row };
        let up = rules::arrow(size, from, Direction::Up).row;
        let down = rules::arrow(size, from, Direction::Down).row;
        put!(out, ' ', layout.row_start(row), ' ', up, ' ', down);
    });
    put!(out, '\n', Tag::Columns);
    each!(column, 0..size.width, {
        let from = Square { column, row: 0 };
        let left = rules::arrow(size, from, Direction::Left).column;
        let right = rules::arrow(size, from, Direction::Right).column;
        put!(out, ' ', layout.column_start(column), ' ', left, ' ', right);
    });
    put!(out, '\n', &SAME_FOR_EVERY_BOARD);
}

/// A `static` is evaluated once, with the engine. A `const` would be evaluated in every build.
static SAME_FOR_EVERY_BOARD: Text<256> = {
    let mut tables = Text::new();
    let out = &mut tables;
    put!(out, Tag::Space);
    each_of!(reach, Reach::ALL, {
        put!(out, ' ', rules::space(reach).name());
    });
    put!(out, '\n', Tag::Falls);
    each!(fallen, 0..Size::MAX, {
        put!(out, ' ', pace::before_fall(fallen));
    });
    put!(out, '\n');
    tables
};

pub(super) const fn pointer<const N: usize>(out: &mut Text<N>, pointer: Pointer) {
    put!(out, Tag::Pointer, ' ', pointer.cursor);
    if let Some(selection) = pointer.selection {
        put!(out, ' ', selection);
    }
    put!(out, '\n');
}

/// One frame without its pointer, and what the runner must know about it.
pub(super) const fn frame<const N: usize>(
    out: &mut Text<N>,
    sheet: &mut Sheet,
    phase: &Phase,
    notes: &Notes,
) {
    let ending = phase.ending();
    put!(out, Tag::Frame, ' ');
    match (phase, ending) {
        (Phase::Moving(moving), _) => match pace::before(moving.event()) {
            Some(delay) => put!(out, Motion::Moving.name(), ' ', delay),
            None => put!(out, Motion::Falling.name()),
        },
        (_, None) => put!(out, Motion::Settled.name()),
        (_, Some(Ending::Won { stars })) => put!(out, Motion::Won.name(), ' ', stars),
        (_, Some(_)) => put!(out, Motion::Lost.name()),
    }
    out.push(b'\n');
    sheet.without_pointer(out, phase.position(), notes, ending);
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
    let Some(settled) = cascade(out, sheet, *game.phase(), &game.notes, &mut frames) else {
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
    put!(out, Tag::Unbaked);
    while let Some(swap) = left.pop() {
        put!(out, ' ', swap);
    }
    put!(out, '\n');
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
    let directed = rules::combines(&settled.position().board, swap);
    each_of!(swap, &[swap, swap.reversed()], {
        put!(out, Tag::Swap, ' ', swap);
        if !directed {
            put!(out, ' ', swap.reversed());
        }
        put!(out, '\n');
        if let Some(legal) = settled.swap(swap) {
            cascade(out, sheet, legal.play(), notes, frames);
        }
        if !directed {
            return;
        }
    });
}

/// Bakes `phase` and the ticks after it. Returns the settled board, unless the reel is full.
const fn cascade<const N: usize>(
    out: &mut Text<N>,
    sheet: &mut Sheet,
    mut phase: Phase,
    notes: &Notes,
    frames: &mut usize,
) -> Option<Settled> {
    while *frames < MOST_FRAMES {
        frame(out, sheet, &phase, notes);
        *frames += 1;
        match &phase {
            Phase::Moving(moving) => phase = moving.tick(),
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
