//! A game that takes keys: what the board does about each.

use super::phase::Phase;
use super::refused::{Illegal, Refused};
use crate::engine::key::{Key, Move, Pointer, interpret};
use crate::engine::kit::attempt;
use crate::engine::{Event, Notes, Position, Rules, State, Step, Swap};

/// A state in play.
#[derive(Clone, Copy, Debug)]
pub struct Game {
    phase: Phase,
    pub pointer: Pointer,
    pub notes: Notes,
    /// What led to the board, unless it was given or a cascade was skipped.
    pub step: Option<Step>,
    ticks: u64,
    /// What [`Game::BUDGET`] comes to on this board.
    most_ticks: u64,
}

/// What a key came to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Swapped(Swap),
    Refused(Swap),
    Ticked(Event),
    /// Neither a swap nor a single tick: the pointer moved, for example.
    Other,
}

/// The keys ask for more ticks than [`Game::BUDGET`] allows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OverBudget;

impl Game {
    /// The work that one build may do. With few colours on a large board a cascade can go on for
    /// longer than anyone would wait, and the compiler cannot be interrupted from inside.
    /// A tick costs a unit for each column, or four under the saga rules.
    pub const BUDGET: u64 = 1_000_000;

    /// Finds the state's phase, and drops a hint that is not legal.
    pub const fn new(state: &State) -> Self {
        let phase = Phase::of(&state.position);
        let mut notes = state.notes;
        if let Some(hint) = notes.hint
            && !matches!(&phase, Phase::Settled(settled) if settled.swap(hint).is_some())
        {
            notes.hint = None;
        }
        let Position { board, rules, .. } = &state.position;
        let cost = board.size.width as u64 * if rules.is(Rules::Saga) { 4 } else { 1 };
        let most_ticks = Self::BUDGET / cost;
        Self { phase, pointer: state.pointer, notes, step: None, ticks: 0, most_ticks }
    }

    pub const fn phase(&self) -> &Phase {
        &self.phase
    }

    pub const fn position(&self) -> &Position {
        self.phase.position()
    }

    pub const fn state(&self) -> State {
        State { position: *self.position(), pointer: self.pointer, notes: self.notes }
    }

    pub const fn ticks_played(&self) -> u64 {
        self.ticks
    }

    pub const fn most_ticks(&self) -> u64 {
        self.most_ticks
    }

    /// Plays one key. A key that needs a board at rest settles it first.
    pub const fn press(&mut self, key: Key) -> Result<Outcome, OverBudget> {
        if key.settles() {
            attempt!(self.settle());
        }
        let size = self.phase.position().board.size;
        Ok(match interpret(&mut self.pointer, size, key) {
            Some(Move::Swap(swap)) => self.swap(swap),
            Some(Move::Tick) => match self.tick() {
                Some(event) => Outcome::Ticked(event),
                None => Outcome::Other,
            },
            Some(Move::Suggest(swap)) => {
                self.notes.hint = Some(swap);
                Outcome::Other
            }
            None => Outcome::Other,
        })
    }

    /// The swap that `key` has just asked for in vain, if it has, and why. `outcome` is the key's.
    pub const fn refused(&self, key: Key, outcome: Outcome) -> Option<Refused> {
        let Pointer { cursor, selection } = self.pointer;
        let swap = match (outcome, key, selection) {
            // Squares that are not neighbours get no further than the pointer.
            (Outcome::Refused(swap), ..) | (Outcome::Other, Key::Swap(swap), _) => swap,
            (Outcome::Other, Key::Space, Some(from)) if !from.is(cursor) => {
                Swap { from, to: cursor }
            }
            _ => return None,
        };
        Some(match self.phase.ending() {
            Some(ending) => Refused::Over(swap, ending),
            None => Refused::Illegal(swap, Illegal::of(&self.position().board, swap)),
        })
    }

    /// One step of the board, or `None` if it is settled.
    pub const fn tick(&mut self) -> Option<Event> {
        let Phase::Moving(moving) = &self.phase else { return None };
        let step = *moving.step();
        (self.phase, self.step, self.ticks) = (moving.tick(), Some(step), self.ticks + 1);
        Some(step.event)
    }

    /// Ticks until the board is at rest, or the budget is spent.
    pub const fn settle(&mut self) -> Result<(), OverBudget> {
        self.run(u64::MAX);
        if self.ticks > self.most_ticks { Err(OverBudget) } else { Ok(()) }
    }

    /// The same, for `most` ticks at most. Says whether it played any.
    pub const fn run(&mut self, most: u64) -> bool {
        let (Phase::Moving(moving), true) = (&self.phase, self.ticks <= self.most_ticks) else {
            return false;
        };
        let left = self.most_ticks + 1 - self.ticks;
        let (phase, ticks) = moving.run(if left < most { left } else { most });
        (self.phase, self.step, self.ticks) = (phase, None, self.ticks + ticks);
        true
    }

    const fn swap(&mut self, swap: Swap) -> Outcome {
        if let Phase::Settled(settled) = &self.phase
            && let Some(legal) = settled.swap(swap)
        {
            let (phase, step) = legal.play();
            (self.phase, self.step, self.pointer) = (phase, Some(step), Pointer::on(swap.to));
            self.notes.hint = None;
            return Outcome::Swapped(swap);
        }
        Outcome::Refused(swap)
    }
}
