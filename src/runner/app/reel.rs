//! The frames that builds have baked ahead, and a place among them. Every move here is a look-up:
//! a key whose frame is not baked gets no answer.

use std::sync::Arc;

use crate::engine::{Key, Move, Pointer, Swap, interpret};
use crate::wire::Frame;
use crate::wire::answer::{Answer, Cascade, Played};

/// Past this many frames, a later reel of the same board takes none over. It bounds the memory.
const MOST_KEPT: usize = 1_000;

#[derive(Clone)]
pub struct Reel {
    cascade: Cascade,
    /// Which of its frames the keys have led to.
    index: usize,
    pub pointer: Pointer,
    /// Those of the board that the cascade ends on, if a build has looked at it.
    swaps: Option<Arc<Swaps>>,
}

#[derive(Clone)]
struct Swaps {
    baked: Vec<(Swap, Cascade)>,
    unbaked: Vec<Swap>,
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
        let pointer = answer.cascade.first()?.pointer;
        let swaps = |unbaked: Vec<Swap>| Swaps { baked: answer.baked.clone(), unbaked }.into();
        let swaps = answer.unbaked.clone().map(swaps);
        Some(Self { cascade: answer.cascade.clone(), index: 0, pointer, swaps })
    }

    pub fn frame(&self) -> &Frame {
        &self.cascade[self.index]
    }

    pub fn text(&self) -> String {
        self.frame().text_with(self.pointer)
    }

    /// Where `key` leads, if that is baked.
    pub fn after(&self, key: Key) -> Option<(Self, Option<Attempt>)> {
        let mut next = self.clone();
        if key.settles() {
            next.index = self.cascade.iter().position(|frame| !frame.is_moving())?;
        }
        match interpret(&mut next.pointer, self.frame().board.size(), key) {
            Some(Move::Swap(swap)) => return next.swap(swap),
            Some(Move::Tick) if self.frame().is_moving() => {
                next.index += 1;
                self.cascade.get(next.index)?;
            }
            Some(Move::Suggest(_)) => return None,
            Some(Move::Tick) | None => {}
        }
        Some((next, None))
    }

    fn swap(self, swap: Swap) -> Option<(Self, Option<Attempt>)> {
        let Swaps { baked, unbaked } = &**self.swaps.as_ref()?;
        if unbaked.contains(&swap) || unbaked.contains(&swap.reversed()) {
            return None;
        }
        let Some((_, cascade)) = baked.iter().find(|baked| baked.0 == swap) else {
            return Some((self, Some(Attempt::Refused(swap))));
        };
        cascade.first()?;
        let next =
            Self { cascade: cascade.clone(), index: 0, pointer: Pointer::on(swap.to), swaps: None };
        let before = self.frame().text_before(swap);
        Some((next, Some(Attempt::Made(Played { swap, before }))))
    }

    /// A legal swap of the board on screen, if a build has listed them.
    pub fn some_swap(&self) -> Option<Swap> {
        let Swaps { baked, unbaked } = &**self.swaps.as_ref()?;
        baked.first().map(|baked| baked.0).or(unbaked.first().copied())
    }

    /// The next frame of a replay, which brings its own pointer. If `still`, the next one at rest.
    pub fn next_of_replay(&self, still: bool) -> Option<Self> {
        let mut later = self.cascade.iter().enumerate().skip(self.index + 1);
        let (index, frame) = later.find(|(_, frame)| !(still && frame.is_moving()))?;
        Some(Self { index, pointer: frame.pointer, ..self.clone() })
    }

    /// Whether the cascade is baked to its end, and all that another build could add after it.
    pub fn sees_all(&self) -> bool {
        self.swaps.as_ref().is_some_and(|swaps| swaps.unbaked.is_empty() || swaps.is_full())
    }

    /// The swaps that the next reel of this board can leave out.
    pub fn held(&self) -> Vec<Swap> {
        self.swaps.iter().flat_map(|swaps| swaps.kept()).map(|baked| baked.0).collect()
    }

    /// Takes over the swaps that an `earlier` reel baked from the very same settled frame.
    pub fn inherit(&mut self, earlier: &Self) {
        let same_end =
            self.cascade.last().map(|it| &it.text) == earlier.cascade.last().map(|it| &it.text);
        if let (true, Some(swaps), Some(earlier)) = (same_end, &mut self.swaps, &earlier.swaps) {
            let Swaps { baked, unbaked } = Arc::make_mut(swaps);
            let wanted = |swap: Swap| unbaked.contains(&swap) || unbaked.contains(&swap.reversed());
            baked.extend(earlier.kept().filter(|held| wanted(held.0)).cloned());
            unbaked.retain(|&swap| !baked.iter().any(|held| held.0 == swap));
        }
    }
}

impl Swaps {
    fn is_full(&self) -> bool {
        self.baked.iter().map(|(_, cascade)| cascade.len()).sum::<usize>() > 2 * MOST_KEPT
    }

    /// Those whose cascades are baked to their end in both directions, while there is room.
    fn kept(&self) -> impl Iterator<Item = &(Swap, Cascade)> {
        let ends =
            |(_, cascade): &&(Swap, Cascade)| cascade.last().is_some_and(|it| !it.is_moving());
        let ended =
            self.baked[..if self.is_full() { 0 } else { self.baked.len() }].iter().filter(ends);
        ended.clone().filter(move |(swap, _)| ended.clone().any(|it| it.0 == swap.reversed()))
    }
}
