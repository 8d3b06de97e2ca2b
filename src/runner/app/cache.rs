//! What builds have baked of the boards that a player may come to. A frame is a whole state, so
//! what follows from it is the same however it was reached, and never goes out of date.

use std::collections::VecDeque;

use crate::engine::read::Document;
use crate::engine::{Field, Notes, Pointer, Position, Swap};
use crate::wire::Frame;
use crate::wire::answer::{Answer, Cascade, Forecast, Played};

/// A frame takes about 12 kB. Past this many, the boards that were baked longest ago go.
const MOST_FRAMES: usize = 1_000;
/// More than a level has, counting both directions. A larger board gets those nearest the cursor.
const MOST_SWAPS: usize = 200;

#[derive(Default)]
pub struct Cache {
    /// The latest first.
    boards: VecDeque<CachedBoard>,
}

/// A board at rest, and the frames that may follow it.
pub struct CachedBoard {
    /// With no step, since it may be reached by any way.
    frame: Frame,
    /// Each in one direction.
    pub legal: Vec<Swap>,
    /// Its one frame with the bot's hint.
    pub hint: Option<Cascade>,
    /// On the compiler's turn in a duel: its swap, and the first frame of that.
    pub reply: Option<(Played, Cascade)>,
    /// Each in both directions.
    pub swaps: Vec<(Swap, Cascade, Option<Forecast>)>,
}

impl Cache {
    pub fn board(&self, frame: &Frame) -> Option<&CachedBoard> {
        self.boards.iter().find(|board| board.is(&frame.position, &frame.notes))
    }

    /// The frame that a build would show of `text`, if one has baked it, and its pointer.
    pub fn open(&self, text: &str) -> Option<(&Frame, Pointer)> {
        let document =
            Document::read(text).ok().filter(|it| it.fields.get(Field::Input).is_none())?;
        let state = document.state;
        let board = self.boards.iter().find(|board| board.is(&state.position, &state.notes))?;
        let mut frames = board.hint.iter().map(|hint| &hint[0]).chain([&board.frame]);
        Some((frames.find(|frame| frame.notes == state.notes)?, state.pointer))
    }

    /// Keeps the `answer` to the key `reply` on the board in `text`.
    pub fn add_reply(&mut self, text: &str, answer: &Answer) {
        let Ok(Document { state, .. }) = Document::read(text) else { return };
        if let Some(board) = self.boards.iter_mut().find(|it| it.is(&state.position, &state.notes))
        {
            board.reply = answer.played.first().map(|it| (it.clone(), answer.cascade.clone()));
        }
    }

    /// Keeps what `answer` has of the board that its cascade ends on.
    pub fn add(&mut self, answer: &Answer) {
        let (Some(legal), Some(frame)) = (&answer.legal, answer.cascade.last()) else { return };
        let known = self.boards.iter().position(|board| board.is(&frame.position, &frame.notes));
        let mut board = known.and_then(|index| self.boards.remove(index)).unwrap_or_else(|| {
            let frame = Frame { step: None, ..frame.clone() };
            CachedBoard { frame, legal: legal.clone(), hint: None, reply: None, swaps: Vec::new() }
        });
        board.hint = answer.hint.clone().or(board.hint);
        // A swap is baked again only as a hint, and then with its cascade.
        board.swaps.retain(|old| !answer.baked.iter().any(|new| new.0 == old.0));
        board.swaps.extend(answer.baked.iter().cloned());
        self.boards.push_front(board);
        while self.boards.len() > 1
            && self.boards.iter().map(CachedBoard::frames).sum::<usize>() > MOST_FRAMES
        {
            self.boards.pop_back();
        }
    }
}

impl CachedBoard {
    /// A hint changes nothing that follows.
    fn is(&self, position: &Position, notes: &Notes) -> bool {
        let own = &self.frame;
        own.position == *position && own.notes == Notes { hint: own.notes.hint, ..*notes }
    }

    pub fn lacks_swaps(&self) -> bool {
        self.swaps.len() < MOST_SWAPS.min(2 * self.legal.len())
    }

    pub fn lacks_hint(&self) -> bool {
        self.hint.is_none() && !self.legal.is_empty()
    }

    /// Both directions of a swap nearly always share theirs.
    fn frames(&self) -> usize {
        1 + self.swaps.iter().map(|(_, cascade, _)| cascade.len()).sum::<usize>() / 2
    }
}
