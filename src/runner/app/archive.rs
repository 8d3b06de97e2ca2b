//! What builds have baked of the boards that a player may come to. A frame is a whole state, so
//! what follows from it is the same however it was reached, and never goes out of date.

use std::collections::VecDeque;

use crate::engine::read::Document;
use crate::engine::{Pointer, Swap};
use crate::wire::answer::{Answer, Cascade};
use crate::wire::order::Ahead;
use crate::wire::{Frame, Subject};

/// A frame takes about 10 kB, so frames are counted, from the latest board back. Past this many, a
/// board keeps only the first frame of each swap.
const WITH_CASCADES: usize = 500;
/// Past this many, a board keeps only its own frame.
const WITH_SWAPS: usize = 900;
/// As far as undo reaches.
const MOST_BOARDS: usize = 200;
const MOST_STARTS: usize = 8;

#[derive(Default)]
pub struct Archive {
    /// The latest first.
    boards: VecDeque<KnownBoard>,
    /// What the latest texts and deals begin with.
    starts: VecDeque<(Subject, Cascade)>,
}

/// A board at rest, and the frames that may follow it.
pub struct KnownBoard {
    /// Its text with no hint, which changes nothing that follows.
    name: String,
    /// Its one frame, with no step, since it may be reached by any way.
    frame: Cascade,
    /// Each in one direction.
    pub legal: Vec<Swap>,
    /// Its one frame with the bot's hint.
    pub advice: Option<Cascade>,
    /// Each in both directions.
    swaps: Vec<(Swap, Cascade)>,
}

impl Archive {
    pub fn board(&self, frame: &Frame) -> Option<&KnownBoard> {
        self.index_of(frame).map(|index| &self.boards[index])
    }

    fn index_of(&self, frame: &Frame) -> Option<usize> {
        let name = (!frame.is_moving()).then(|| frame.without_hint())?;
        self.boards.iter().position(|board| board.name == name)
    }

    /// The frames that a build would show of `subject`, if one has baked them, and its pointer.
    pub fn open(&self, subject: &Subject) -> Option<(Cascade, Pointer)> {
        if let Some((_, cascade)) = self.starts.iter().find(|start| start.0 == *subject) {
            return Some((cascade.clone(), cascade.first()?.pointer));
        }
        let Subject::Text { text, .. } = subject else { return None };
        let pointer = Document::read(text).ok()?.state.pointer;
        let is_it = |frame: &Frame| {
            let fits = |square| frame.board.size().contains(square);
            fits(pointer.cursor)
                && pointer.selection.is_none_or(fits)
                && frame.text_with(pointer) == *text
        };
        let mut frames = self.boards.iter().flat_map(|it| it.advice.iter().chain([&it.frame]));
        Some((frames.find(|it| is_it(&it[0]))?.clone(), pointer))
    }

    /// Whether `subject` would show at once, and a swap on it too.
    pub fn is_ready_for(&self, subject: &Subject) -> bool {
        let has_swaps = |board: &KnownBoard| !board.swaps.is_empty() || board.legal.is_empty();
        let is_ready = |last: &Frame| last.is_moving() || self.board(last).is_some_and(has_swaps);
        self.open(subject).is_some_and(|(frames, _)| frames.last().is_some_and(is_ready))
    }

    /// Keeps the frame that `subject` begins with, unless it has swaps of its own to play first.
    pub fn add_start(&mut self, subject: Subject, answer: &Answer) {
        if answer.played.is_empty() && answer.unplayed.is_empty() {
            self.starts.retain(|start| start.0 != subject);
            self.starts.truncate(MOST_STARTS - 1);
            self.starts.push_front((subject, answer.cascade.clone()));
        }
    }

    /// Keeps what `answer` has of the board that its cascade ends on.
    pub fn add(&mut self, answer: &Answer) {
        let (Some(legal), Some(frame)) = (&answer.legal, answer.cascade.last()) else { return };
        let known = self.index_of(frame).and_then(|index| self.boards.remove(index));
        let mut board = known.unwrap_or_else(|| KnownBoard::new(frame, legal));
        board.advice = answer.advice.clone().or(board.advice);
        for (swap, cascade) in &answer.baked {
            match board.swaps.iter_mut().find(|old| old.0 == *swap) {
                Some((_, old)) if old.len() < cascade.len() => *old = cascade.clone(),
                Some(_) => {}
                None => board.swaps.push((*swap, cascade.clone())),
            }
        }
        self.boards.push_front(board);
    }

    /// Bounds the memory, at the cost of the boards that are longest out of sight.
    pub fn thin_out(&mut self, present: &Frame) {
        let present = self.index_of(present).and_then(|index| self.boards.remove(index));
        present.into_iter().for_each(|board| self.boards.push_front(board));
        self.boards.truncate(MOST_BOARDS);
        let mut total = self.boards.front().map_or(0, KnownBoard::frames);
        for board in self.boards.iter_mut().skip(1) {
            if total + board.frames() > WITH_CASCADES {
                board.drop_cascades();
            }
            if total > WITH_SWAPS {
                (board.swaps, board.advice) = (Vec::new(), None);
            }
            total += board.frames();
        }
    }
}

impl KnownBoard {
    fn new(frame: &Frame, legal: &[Swap]) -> Self {
        let (name, mut frame) = (frame.without_hint(), frame.clone());
        frame.step = None;
        Self { name, frame: [frame].into(), legal: legal.into(), advice: None, swaps: Vec::new() }
    }

    pub fn cascade(&self, swap: Swap) -> Option<&Cascade> {
        self.swaps.iter().find(|baked| baked.0 == swap).map(|baked| &baked.1)
    }

    /// The swaps that a reel of this kind can leave out.
    pub fn held(&self, ahead: Ahead) -> Vec<Swap> {
        let is_held = |cascade: &Cascade| match ahead {
            Ahead::Swaps => true,
            Ahead::Advice => false,
            Ahead::Cascades => cascade.len() > 1,
        };
        self.swaps.iter().filter(|baked| is_held(&baked.1)).map(|baked| baked.0).collect()
    }

    /// Whether a reel of this kind would add anything, and there is room for it.
    pub fn lacks(&self, ahead: Ahead) -> bool {
        let room = match ahead {
            Ahead::Advice => return self.advice.is_none() && !self.legal.is_empty(),
            Ahead::Swaps => WITH_SWAPS,
            Ahead::Cascades => WITH_CASCADES,
        };
        self.held(ahead).len() < 2 * self.legal.len() && self.frames() < room
    }

    /// Both directions of a swap nearly always share theirs.
    fn frames(&self) -> usize {
        self.swaps.iter().map(|(_, cascade)| cascade.len()).sum::<usize>() / 2
    }

    fn drop_cascades(&mut self) {
        for shared in self.swaps.chunk_by_mut(|one, next| Cascade::ptr_eq(&one.1, &next.1)) {
            if shared[0].1.len() > 1 {
                let first = Cascade::from(&shared[0].1[..1]);
                shared.iter_mut().for_each(|baked| baked.1 = first.clone());
            }
        }
    }
}
