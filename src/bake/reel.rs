//! Look-ahead: the frames that may come next, and the swaps that lead to them.

use crate::engine::draw::Sheet;
use crate::engine::kit::{Text, each, min, put};
use crate::engine::rules::{self, Game, Phase, Settled, Swaps};
use crate::engine::{Aim, Event, Key, Notes, Pointer, Status, Step, Swap};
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
pub(super) const HEAD_ROOM: usize = 450;

/// Writes the frames of one game into an answer.
pub(super) struct Reel<'out, const N: usize> {
    pub out: &'out mut Text<N>,
    pub sheet: Sheet,
    pub notes: Notes,
    pub frames: usize,
}

impl<const N: usize> Reel<'_, N> {
    /// One frame without its pointer, and what the runner must know about it.
    pub const fn frame(&mut self, phase: &Phase, step: &Option<Step>) {
        if let Some(step) = step {
            step::write(self.out, step);
        }
        let (position, status) = (phase.position(), phase.status());
        let (goals, mut left) = (&position.goals, [0; Aim::ALL.len() + 2]);
        each!(index, 0..goals.len, {
            left[index] = rules::remaining(position, goals.list[index]);
        });
        let left: &[u64] = if goals.len == 0 {
            &[]
        } else {
            (left[goals.len], left[goals.len + 1]) = rules::prospect(position);
            left.split_at(goals.len + 2).0
        };
        frame::write_head(self.out, status, left);
        let ending = if let Status::Over(ending) = status { Some(ending) } else { None };
        self.sheet.without_pointer(self.out, position, &self.notes, ending);
        self.frames += 1;
    }

    /// The game's frame, the rest of its cascade, and the cascades of the swaps nearest the cursor,
    /// passing over those that are `held`. So small reels of one board add up to all its swaps.
    pub const fn look_ahead(&mut self, game: &Game, mut held: Unpacker<'_>) {
        let Some(settled) = self.cascade(*game.phase(), game.step) else { return };
        self.notes.hint = None;
        let (mut left, mut usual) = (settled.swaps(), USUAL_FRAMES);
        let mut wanted = left;
        while let Some(Key::Swap(swap)) = held.key() {
            wanted.remove(swap);
            // Only a board's first reel is in a hurry. A later one must add to it, however long
            // the cascade before it.
            usual = min(self.frames + USUAL_FRAMES, MOST_FRAMES);
        }
        let mut rings = [Swaps::NONE; FARTHEST + 1];
        while let Some(swap) = wanted.pop() {
            rings[min(keys_to_make(swap, game.pointer), FARTHEST)].add(swap);
        }
        each!(keys, 1..FARTHEST + 1, {
            while self.frames < if keys <= URGENT { MOST_FRAMES } else { usual }
                && let Some(swap) = rings[keys].pop()
            {
                left.remove(swap);
                if self.swap(&settled, swap) {
                    self.swap(&settled, swap.reversed());
                }
            }
        });
        put!(self.out, Tag::Unbaked);
        while let Some(swap) = left.pop() {
            put!(self.out, ' ', swap);
        }
        put!(self.out, '\n');
    }

    /// Bakes a swap's cascade, and says whether the other direction needs one of its own.
    const fn swap(&mut self, settled: &Settled, swap: Swap) -> bool {
        let Some(legal) = settled.swap(swap) else { return false };
        let ((phase, step), one, both) = (legal.play(), [swap], [swap, swap.reversed()]);
        let directed = matches!(step.event, Event::Combine);
        answer::write_swaps(self.out, Tag::Swap, if directed { &one } else { &both });
        self.cascade(phase, Some(step));
        directed
    }

    /// Bakes `phase` and the ticks after it. Returns the settled board, unless the reel is full.
    const fn cascade(&mut self, mut phase: Phase, mut step: Option<Step>) -> Option<Settled> {
        while self.frames < MOST_FRAMES {
            self.frame(&phase, &step);
            match &phase {
                Phase::Moving(moving) => (phase, step) = (moving.tick(), Some(*moving.step())),
                Phase::Settled(settled) => return Some(*settled),
            }
        }
        None
    }
}

const fn keys_to_make(Swap { from, to }: Swap, pointer: Pointer) -> usize {
    match pointer.selection {
        Some(selection) if selection.is(from) => pointer.cursor.distance(to) + 1,
        Some(selection) if selection.is(to) => pointer.cursor.distance(from) + 1,
        // Walk to either end, `space`, an arrow, `space`.
        _ => min(pointer.cursor.distance(from), pointer.cursor.distance(to)) + 3,
    }
}
