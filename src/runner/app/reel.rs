//! A place among the frames that builds have baked ahead. Every move here is a look-up: a key whose
//! frame is not baked gets no answer.

use super::archive::Archive;
use crate::engine::{Input, Key, Move, Pointer, Size, Swap, interpret};
use crate::wire::Frame;
use crate::wire::answer::{Answer, Cascade, Played};

/// With so many frames still to show, the rest of a cascade or a replay can wait. A finale is shown
/// faster than it is baked, so this holds most of one.
const LEAD: usize = 300;

#[derive(Clone)]
pub struct Reel {
    cascade: Cascade,
    /// Which of its frames the keys have led to.
    index: usize,
    pub pointer: Pointer,
}

/// What a key that asked for a swap came to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Attempt {
    Made(Played),
    Refused(Swap),
}

impl Reel {
    /// `None` if the answer has no frame.
    pub fn of(answer: &Answer) -> Option<Self> {
        Some(Self::new(answer.cascade.clone(), answer.cascade.first()?.pointer))
    }

    pub(super) fn blank(size: Size, pointer: Pointer) -> Self {
        Self::new([Frame::blank(size, pointer)].into(), pointer)
    }

    pub(super) fn new(cascade: Cascade, pointer: Pointer) -> Self {
        Self { cascade, index: 0, pointer }
    }

    pub fn frame(&self) -> &Frame {
        &self.cascade[self.index]
    }

    pub fn text(&self) -> String {
        self.frame().text_with(self.pointer)
    }

    /// As far as the cascade is baked.
    pub(super) fn last(&self) -> &Frame {
        &self.cascade[self.cascade.len() - 1]
    }

    pub(super) fn has_lead(&self) -> bool {
        self.cascade.len() - self.index > LEAD
    }

    /// Adds the frames of `sequel`, if it begins where this ends.
    pub(super) fn extend(&mut self, sequel: &[Frame]) {
        if let [first, rest @ ..] = sequel
            && !rest.is_empty()
            && first.text == self.last().text
        {
            self.cascade = self.cascade[self.index..].iter().chain(rest).cloned().collect();
            self.index = 0;
        }
    }

    /// Where `input` leads, if that is baked.
    pub(super) fn after(&self, input: Input, archive: &Archive) -> Option<(Self, Option<Attempt>)> {
        let mut next = self.clone();
        if input.settles() {
            next.index = self.cascade.iter().position(|frame| !frame.is_moving())?;
        }
        let advice = || archive.board(self.last())?.advice.clone();
        let key = match input {
            Input::Key(key) => key,
            Input::Hint | Input::Auto if archive.board(self.last())?.legal.is_empty() => Key::Show,
            Input::Hint => return Some((Self::new(advice()?, self.pointer), None)),
            Input::Auto => Key::Swap(advice()?[0].hud.hint?),
        };
        match interpret(&mut next.pointer, self.frame().board.size(), key) {
            Some(Move::Swap(swap)) => return next.swap(swap, archive),
            Some(Move::Tick) if self.frame().is_moving() => {
                next.index += 1;
                self.cascade.get(next.index)?;
            }
            Some(Move::Suggest(_)) => return None,
            Some(Move::Tick) | None => {}
        }
        Some((next, None))
    }

    fn swap(self, swap: Swap, archive: &Archive) -> Option<(Self, Option<Attempt>)> {
        let board = archive.board(self.frame())?;
        if !board.legal.contains(&swap) && !board.legal.contains(&swap.reversed()) {
            return Some((self, Some(Attempt::Refused(swap))));
        }
        let next = Self::new(board.cascade(swap)?.clone(), Pointer::on(swap.to));
        let before = self.frame().text_before(swap);
        Some((next, Some(Attempt::Made(Played { swap, before }))))
    }

    /// The next frame of a replay, which brings its own pointer. If `still`, the next one at rest.
    pub fn next_of_replay(&self, still: bool) -> Option<Self> {
        let mut later = self.cascade.iter().enumerate().skip(self.index + 1);
        let (index, frame) = later.find(|(_, frame)| !(still && frame.is_moving()))?;
        Some(Self { index, pointer: frame.pointer, ..self.clone() })
    }
}
