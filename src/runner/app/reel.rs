//! A place among the frames that builds have baked ahead. Every move here is a look-up: a key whose
//! frame is not baked gets no answer.

use anyhow::{Context, Result};

use super::cache::Cache;
use crate::engine::{Input, Key, Move, Pointer, Swap, interpret};
use crate::wire::Frame;
use crate::wire::answer::{Answer, Cascade, Forecast, Played};

/// With so many frames still to show, the rest of a cascade or a replay can wait. A finale is shown
/// faster than it is baked, so this holds most of one.
const LEAD: usize = 300;

#[derive(Clone)]
pub struct Reel {
    cascade: Cascade,
    /// Which of its frames the keys have led to.
    index: usize,
    pub pointer: Pointer,
    forecast: Option<Forecast>,
}

/// What a key that asked for a swap came to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Attempt {
    Made(Box<Played>),
    Refused(Swap),
}

impl Reel {
    pub fn of(answer: &Answer) -> Result<Self> {
        let pointer = answer.cascade.first().context("the build baked no frame")?.pointer;
        Ok(Self { cascade: answer.cascade.clone(), index: 0, pointer, forecast: answer.forecast })
    }

    pub(super) fn still(frame: Frame, pointer: Pointer) -> Self {
        Self { cascade: [frame].into(), index: 0, pointer, forecast: None }
    }

    /// How the board will stand at rest. Only a very long cascade keeps that unknown for a while.
    pub fn forecast(&self) -> Option<Forecast> {
        let end = Some(self.last()).filter(|last| !last.is_moving());
        let rounds = self.forecast.map_or(0, |it| it.rounds);
        end.map(|end| Forecast { score: end.position.score, rounds, ending: end.ending() })
            .or(self.forecast)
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

    /// Adds the frames of `later`, if it begins where this ends.
    pub(super) fn extend(&mut self, later: &[Frame]) {
        if let [first, rest @ ..] = later
            && !rest.is_empty()
            && first.text == self.last().text
        {
            self.cascade = self.cascade[self.index..].iter().chain(rest).cloned().collect();
            self.index = 0;
        }
    }

    /// Where `input` leads, if that is baked.
    pub(super) fn after(&self, input: Input, cache: &Cache) -> Option<(Self, Option<Attempt>)> {
        let mut next = self.clone();
        if input.settles() {
            next.index = self.cascade.iter().position(|frame| !frame.is_moving())?;
        }
        let hint = || cache.board(self.last())?.hint.clone();
        let key = match input {
            Input::Key(Key::Reply) if next.frame().awaits_reply() => {
                let (played, cascade) = cache.board(next.frame())?.reply.clone()?;
                let next = Self {
                    cascade,
                    index: 0,
                    pointer: Pointer::on(played.swap.to),
                    forecast: None,
                };
                return Some((next, Some(Attempt::Made(played.into()))));
            }
            Input::Key(key) => key,
            Input::Hint | Input::Auto if cache.board(self.last())?.legal.is_empty() => Key::Show,
            Input::Hint => return Some((Self { cascade: hint()?, index: 0, ..next }, None)),
            Input::Auto => Key::Swap(hint()?[0].notes.hint?),
        };
        match interpret(&mut next.pointer, self.frame().size(), key) {
            Some(Move::Swap(swap)) => return next.swap(swap, cache),
            Some(Move::Tick) if self.frame().is_moving() => {
                next.index += 1;
                self.cascade.get(next.index)?;
            }
            Some(Move::Suggest(_)) => return None,
            Some(Move::Tick) | None => {}
        }
        Some((next, None))
    }

    fn swap(self, swap: Swap, cache: &Cache) -> Option<(Self, Option<Attempt>)> {
        let board = cache.board(self.frame())?;
        if !board.legal.contains(&swap) && !board.legal.contains(&swap.reversed()) {
            return Some((self, Some(Attempt::Refused(swap))));
        }
        let (_, cascade, forecast) = board.swaps.iter().find(|baked| baked.0 == swap)?.clone();
        let next = Self { cascade, index: 0, pointer: Pointer::on(swap.to), forecast };
        let before = self.frame().text_before(swap);
        Some((next, Some(Attempt::Made(Played { swap, before, reply: None }.into()))))
    }

    /// The next frame of a replay, which brings its own pointer. If `still`, the next one at rest.
    pub fn next_of_replay(&self, still: bool) -> Option<Self> {
        let mut later = self.cascade.iter().enumerate().skip(self.index + 1);
        let (index, frame) = later.find(|(_, frame)| !(still && frame.is_moving()))?;
        Some(Self { index, pointer: frame.pointer, ..self.clone() })
    }
}
