//! Phases as types, so that an illegal step does not compile.
//!
//! ```text
//!    ┌──────────────── tick ─────────────────┐
//!    ▼                                       │
//!  Phase ──▶ Moving ─────────────────────────┘
//!    ▲  └──▶ Settled ── swap ──▶ LegalSwap ──┐
//!    └──────────────── play ─────────────────┘
//! ```
//!
//! Their fields are private: the only way to hold one is to have been given it by the rules.

use super::ending::Ending;
use super::swaps::{self, Swaps};
use super::tick::{self, Event};
use super::{chocolate, combination};
use crate::engine::board::Swap;
use crate::engine::state::Position;

#[derive(Clone, Copy, Debug)]
#[expect(clippy::large_enum_variant, reason = "there is no `Box` at compile time")]
pub enum Phase {
    Moving(Moving),
    Settled(Settled),
}

impl Phase {
    /// Finds the phase by trying a tick, so "can it move?" and "move it" are one piece of code.
    pub const fn of(now: &Position) -> Self {
        let mut next = *now;
        match tick::tick(&mut next) {
            Some(event) => Self::Moving(Moving { now: *now, next, event }),
            None => {
                next.round = 0;
                next.chocolate_hungry = false;
                Self::Settled(Settled { position: next })
            }
        }
    }

    pub const fn position(&self) -> &Position {
        match self {
            Self::Moving(moving) => &moving.now,
            Self::Settled(settled) => &settled.position,
        }
    }

    pub const fn ending(&self) -> Option<Ending> {
        match self {
            Self::Moving(_) => None,
            Self::Settled(settled) => settled.ending(),
        }
    }
}

/// A board that has something left to do by itself.
#[derive(Clone, Copy, Debug)]
pub struct Moving {
    now: Position,
    next: Position,
    event: Event,
}

impl Moving {
    /// What the next tick does.
    pub const fn event(&self) -> Event {
        self.event
    }

    pub const fn tick(&self) -> Phase {
        Phase::of(&self.next)
    }
}

/// A board at rest: the only kind that offers a swap, and the only kind on which a game ends.
#[derive(Clone, Copy, Debug)]
pub struct Settled {
    position: Position,
}

impl Settled {
    pub const fn position(&self) -> &Position {
        &self.position
    }

    pub const fn swap(&self, swap: Swap) -> Option<LegalSwap<'_>> {
        if self.position.moves > 0 && swaps::is_legal(&self.position.board, swap) {
            Some(LegalSwap { before: &self.position, swap })
        } else {
            None
        }
    }

    pub const fn swaps(&self) -> Swaps {
        if self.position.moves > 0 { Swaps::on(&self.position.board) } else { Swaps::NONE }
    }

    pub const fn ending(&self) -> Option<Ending> {
        Ending::of(&self.position)
    }
}

/// Proof that the rules allow a swap. It borrows its board, so it cannot be played on another.
#[derive(Clone, Copy, Debug)]
pub struct LegalSwap<'board> {
    before: &'board Position,
    swap: Swap,
}

impl LegalSwap<'_> {
    /// The swap made, with what it sets off already marked and scored.
    pub const fn play(self) -> Phase {
        let mut position = *self.before;
        position.moves -= 1;
        position.board.exchange(self.swap);
        chocolate::begin_move(&mut position);
        if !combination::strike(&mut position, self.swap) {
            tick::mark(&mut position, Some(self.swap));
        }
        Phase::of(&position)
    }
}
