//! Look-ahead: the frames that may come next, and the swaps that lead to them.

use crate::engine::draw::Sheet;
use crate::engine::kit::{Text, each, put};
use crate::engine::rules::{self, Phase, Settled};
use crate::engine::{Aim, Event, Key, Notes, Status, Step, Swap};
use crate::wire::packed::Unpacker;
use crate::wire::section::Tag;
use crate::wire::{answer, frame, step};

/// Enough, for each cell of a board, to list its legal swaps.
pub(super) const SWAPS_ROOM: usize = 2 * " a10-a11".len();
/// Enough for the lines before a frame, apart from its step.
pub(super) const HEAD_ROOM: usize = 460;

/// Writes the frames of one game into an answer.
pub(super) struct ReelWriter<'out, const N: usize> {
    pub out: &'out mut Text<N>,
    pub sheet: Sheet,
    pub notes: Notes,
}

impl<const N: usize> ReelWriter<'_, N> {
    /// One frame without its pointer, and what the runner must know about it.
    pub const fn frame(&mut self, phase: &Phase, step: &Option<Step>) {
        if let Some(step) = step {
            step::write(self.out, step);
        }
        let (position, status) = (phase.position(), phase.status());
        let (goals, mut left) = (&position.goals, [0; Aim::ALL.len() + 3]);
        each!(index, 0..goals.len, {
            left[index] = rules::remaining(position, goals.list[index]);
        });
        let left: &[u64] = if goals.len == 0 {
            &[]
        } else {
            (left[goals.len], left[goals.len + 1]) = rules::prospect(position);
            left[goals.len + 2] = rules::goals_met(position) as u64;
            left.split_at(goals.len + 3).0
        };
        frame::write_head(self.out, status, left);
        let ending = if let Status::Over(ending) = status { Some(ending) } else { None };
        self.sheet.without_pointer(self.out, position, &self.notes, ending);
    }

    /// A frame for each of `keys`, which the build script chose. A tick goes on from the frame
    /// before it. A swap or a hint starts again from the first board that came to rest.
    pub const fn look_ahead(&mut self, mut phase: Phase, mut keys: Unpacker<'_>) {
        let mut board = None;
        loop {
            if let (None, Phase::Settled(settled)) = (&board, &phase) {
                self.list_swaps(settled);
                board = Some(*settled);
            }
            let Some(key) = keys.key() else { return };
            let step;
            (phase, step, self.notes.hint) = match (key, &phase, &board) {
                (Key::Tick, Phase::Moving(moving), _) => {
                    (moving.tick(), Some(*moving.step()), None)
                }
                (Key::Swap(swap), _, Some(board)) => {
                    let (phase, step) = self.swap(board, swap);
                    (phase, Some(step), None)
                }
                (Key::Suggest(swap), _, Some(board)) => {
                    put!(self.out, Tag::Hint, '\n');
                    (Phase::Settled(*board), None, Some(swap))
                }
                _ => panic!("the build script chose a frame that does not follow"),
            };
            self.frame(&phase, &step);
        }
    }

    const fn list_swaps(&mut self, board: &Settled) {
        let mut swaps = board.swaps();
        put!(self.out, Tag::Legal);
        while let Some(swap) = swaps.pop() {
            put!(self.out, ' ', swap);
        }
        self.out.push(b'\n');
    }

    /// Makes a swap, and says which keys lead to it: both directions, unless they differ.
    const fn swap(&mut self, board: &Settled, swap: Swap) -> (Phase, Step) {
        let Some(legal) = board.swap(swap) else { panic!("the build script chose no legal swap") };
        let ((phase, step), one, both) = (legal.play(), [swap], [swap, swap.reversed()]);
        let directed = matches!(step.event, Event::Combine);
        answer::write_swaps(self.out, Tag::Swap, if directed { &one } else { &both });
        (phase, step)
    }
}
