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

use super::changed::Changed;
use super::mechanics::{self, fuses};
use super::swaps::{self, Swaps};
use super::{combination, duel, ending, tick};
use crate::engine::{Ending, Event, Mode, Position, Random, Rules, Status, Step, Swap};

/// A position, with what the rules allow in it.
#[derive(Clone, Copy, Debug)]
#[expect(clippy::large_enum_variant, reason = "there is no `Box` at compile time")]
pub enum Phase {
    Moving(Moving),
    Settled(Settled),
}

impl Phase {
    /// Finds the phase by trying a tick, so "can it move?" and "move it" are one piece of code.
    pub const fn of(now: &Position) -> Self {
        Self::after(now, Changed::ANYWHERE)
    }

    const fn after(now: &Position, mut changed: Changed) -> Self {
        let mut next = *now;
        let mut step = Step::BLANK;
        match tick::tick(&mut next, &mut changed, &mut step) {
            true => Self::Moving(Moving { now: *now, next, step, changed }),
            false => Self::Settled(Settled::at(next, changed)),
        }
    }

    /// How the game stands. On a settled board this takes a search for a legal swap.
    pub const fn status(&self) -> Status {
        match (self, self.ending()) {
            (Self::Moving(moving), _) => Status::Moving(moving.step.event),
            (Self::Settled(_), None) => Status::Settled,
            (Self::Settled(_), Some(ending)) => Status::Over(ending),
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
    step: Step,
    changed: Changed,
}

impl Moving {
    /// What the next tick does.
    pub const fn step(&self) -> &Step {
        &self.step
    }

    /// The phase after that tick, which was played already to find this one.
    pub const fn tick(&self) -> Phase {
        Phase::after(&self.next, self.changed)
    }

    /// Ticks until the board settles or `most` ticks are played, and says how many were.
    pub const fn run(&self, most: u64) -> (Phase, u64) {
        let (mut position, mut changed) = (self.next, self.changed);
        let mut ticks = 1;
        while ticks < most {
            if !tick::tick(&mut position, &mut changed, &mut { Step::BLANK }) {
                return (Phase::Settled(Settled::at(position, changed)), ticks);
            }
            ticks += 1;
        }
        (Phase::after(&position, changed), ticks)
    }
}

/// A board at rest: the only kind that offers a swap, and the only kind on which a game ends.
#[derive(Clone, Copy, Debug)]
pub struct Settled {
    position: Position,
    fuse_ran_out: bool,
    /// As [`Changed::others`].
    has_others: bool,
    /// The rounds of matches that it took to come to rest.
    rounds: u64,
}

impl Settled {
    /// For a position in which a tick has found nothing to do.
    const fn at(mut position: Position, Changed { others, .. }: Changed) -> Self {
        let rounds = position.round;
        (position.round, position.chocolate_hungry) = (0, false);
        if position.duel.turn_due {
            duel::pass_turn(&mut position);
        }
        let fuse_ran_out =
            others && matches!(position.rules, Rules::Saga) && fuses::ran_out(&position.board);
        Self { position, fuse_ran_out, has_others: others, rounds }
    }

    pub const fn rounds(&self) -> u64 {
        self.rounds
    }

    /// Whether a move is left, and no fuse has run out.
    const fn takes_a_swap(&self) -> bool {
        self.position.moves > 0 && !self.fuse_ran_out
    }

    pub const fn position(&self) -> &Position {
        &self.position
    }

    /// Grants `swap` if it is legal, a move is left and no fuse has run out.
    pub const fn swap(&self, swap: Swap) -> Option<LegalSwap<'_>> {
        if self.takes_a_swap() && swaps::is_legal(&self.position.board, swap) {
            Some(LegalSwap { before: self, swap })
        } else {
            None
        }
    }

    /// Every swap that it would grant, each in one direction.
    pub const fn swaps(&self) -> Swaps {
        if self.takes_a_swap() { Swaps::on(&self.position.board) } else { Swaps::NONE }
    }

    /// Whether the game goes on with a swap of the compiler's.
    pub const fn awaits_reply(&self) -> bool {
        self.position.duel.is_compilers_turn() && self.ending().is_none()
    }

    /// The same board with no gems to come, for one who may not know them.
    pub(super) const fn without_refill(&self) -> Self {
        let position = Position { refill: false, random: Random { seed: 0 }, ..self.position };
        Self { position, ..*self }
    }

    /// Those of [`Settled::swaps`] that may make a special or set one off.
    pub(super) const fn strong_swaps(&self) -> Swaps {
        if self.takes_a_swap() { Swaps::strong(&self.position.board) } else { Swaps::NONE }
    }

    /// For a swap from one of its own lists, which needs no second check.
    pub(super) const fn listed(&self, swap: Swap) -> LegalSwap<'_> {
        LegalSwap { before: self, swap }
    }

    /// The same board with other gems to come. `None` if it has no swap, since other dice might
    /// shuffle it.
    pub const fn reseeded(&self, random: Random) -> Option<Self> {
        match swaps::any(&self.position.board) {
            true => Some(Self { position: Position { random, ..self.position }, ..*self }),
            false => None,
        }
    }

    pub const fn ending(&self) -> Option<Ending> {
        ending::of(&self.position, self.fuse_ran_out)
    }
}

/// Proof that the rules allow a swap. It borrows its board, so it cannot be played on another.
#[derive(Clone, Copy, Debug)]
pub struct LegalSwap<'board> {
    before: &'board Settled,
    swap: Swap,
}

impl LegalSwap<'_> {
    /// The swap made, with what it sets off already marked and scored.
    pub const fn play(self) -> (Phase, Step) {
        let mut position = self.before.position;
        let mut step = Step::BLANK;
        let changed = self.make(&mut position, &mut step);
        (Phase::after(&position, changed), step)
    }

    /// Looks at the position that [`LegalSwap::play`] gives, without the work of finding its phase.
    pub fn glance<T>(self, look: impl FnOnce(&Position) -> T) -> T {
        let mut position = self.before.position;
        self.make(&mut position, &mut { Step::BLANK });
        look(&position)
    }

    /// Only the swap's own step.
    pub(super) const fn first_step(self) -> Step {
        let mut step = Step::BLANK;
        self.make(&mut { self.before.position }, &mut step);
        step
    }

    /// The board at rest, and the ticks that led there. With no refill, every cascade soon ends.
    pub(super) const fn play_out(self) -> (Settled, usize) {
        let (mut position, mut ticks) = (self.before.position, 0);
        let mut changed = self.make(&mut position, &mut { Step::BLANK });
        while tick::tick(&mut position, &mut changed, &mut { Step::BLANK }) {
            ticks += 1;
        }
        (Settled::at(position, changed), ticks)
    }

    const fn make(self, position: &mut Position, step: &mut Step) -> Changed {
        if position.mode.facts().counts_moves {
            position.moves -= 1;
        }
        position.board.exchange(self.swap);
        // In one order, so that both directions of a swap are the same step.
        let Swap { from, to } = self.swap.in_order();
        step.moved.add(from, to);
        step.moved.add(to, from);
        if let Rules::Saga = position.rules {
            mechanics::begin_move(position, self.before.has_others);
        }
        let runs = 1 << from.column | 1 << to.column;
        let mut changed = Changed { runs, others: self.before.has_others, ..Changed::ANYWHERE };
        step.event = if combination::strike(position, self.swap, step) {
            Event::Combine
        } else {
            tick::mark(position, changed, Some(self.swap), step);
            Event::Swap
        };
        step.round = position.round;
        if let Mode::Duel = position.mode {
            duel::after_swap(position, step);
        }
        changed.follow(step, position);
        // A long finale leaves gaps that only this swap lets new gems into.
        if self.before.position.encore == 0 { changed } else { Changed::ANYWHERE }
    }
}
