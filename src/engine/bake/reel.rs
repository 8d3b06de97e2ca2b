//! Look-ahead: the frames that may come next, and the tables that say which key leads to which.

use super::pace;
use super::packed::Unpacker;
use crate::engine::board::{Direction, Square, Swap};
use crate::engine::draw::Sheet;
use crate::engine::key::Key;
use crate::engine::kit::{Text, each, each_of, min, put};
use crate::engine::protocol::{Motion, Tag};
use crate::engine::rules::{self, Ending, Game, Phase, Settled};
use crate::engine::state::{Notes, Pointer, Position, Reach};

// A bigger reel answers more keys but comes later. These bounds are in cells drawn.
const MOST: usize = 30_000;
const USUAL: usize = 2_000;

/// Swaps are baked in widening rings: those that so many keys can make, while less than so much
/// is spent. Four keys is what a fast player presses while two builds run.
const RINGS: &[(usize, usize)] =
    &[(2, MOST), (3, MOST), (4, 2 * USUAL), (5, USUAL), (7, USUAL), (usize::MAX, USUAL)];

const fn frame_cost(position: &Position) -> usize {
    const FIELDS: usize = 32;
    position.board.size.width * position.board.size.height + FIELDS
}

/// The most frames that a reel holds.
pub(super) const fn most_frames(position: &Position) -> usize {
    MOST / frame_cost(position) + 2
}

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
    put!(out, '\n', Tag::Space);
    each_of!(reach, Reach::ALL, {
        put!(out, ' ', rules::space(reach).name());
    });
    put!(out, '\n', Tag::Falls);
    each!(fallen, 0..size.height, {
        put!(out, ' ', pace::before_fall(fallen));
    });
    put!(out, '\n');
}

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
    sheet: &Sheet,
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
    sheet: &Sheet,
    game: &Game,
    mut held: Unpacker<'_>,
) {
    let mut spent = 0;
    let Some(settled) = cascade(out, sheet, *game.phase(), &game.notes, &mut spent) else {
        return;
    };
    let notes = Notes { hint: None, ..game.notes };
    let (mut left, mut exempt) = (settled.swaps(), 0);
    let mut wanted = left;
    while let Some(Key::Swap(swap)) = held.key() {
        wanted.remove(swap);
        // Only a board's first reel is in a hurry. A later one must add to it, however long the
        // cascade before it.
        exempt = spent;
    }
    each_of!((within, limit), RINGS, {
        let mut candidates = wanted;
        while spent < min(exempt + limit, MOST)
            && let Some(swap) = candidates.pop()
        {
            if keys_to_make(swap, game.pointer) <= within {
                wanted.remove(swap);
                left.remove(swap);
                both_ways(out, sheet, &settled, swap, &notes, &mut spent);
            }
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
    sheet: &Sheet,
    settled: &Settled,
    swap: Swap,
    notes: &Notes,
    spent: &mut usize,
) {
    let directed = rules::combines(&settled.position().board, swap);
    each_of!(swap, &[swap, swap.reversed()], {
        put!(out, Tag::Swap, ' ', swap);
        if !directed {
            put!(out, ' ', swap.reversed());
        }
        put!(out, '\n');
        if let Some(legal) = settled.swap(swap) {
            cascade(out, sheet, legal.play(), notes, spent);
        }
        if !directed {
            return;
        }
    });
}

/// Bakes `phase` and the ticks after it. Returns the settled board, unless the reel is full.
const fn cascade<const N: usize>(
    out: &mut Text<N>,
    sheet: &Sheet,
    mut phase: Phase,
    notes: &Notes,
    spent: &mut usize,
) -> Option<Settled> {
    let cost = frame_cost(phase.position());
    while *spent < MOST {
        frame(out, sheet, &phase, notes);
        *spent += cost;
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
