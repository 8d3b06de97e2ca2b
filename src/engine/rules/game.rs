//! What each key does.

use super::phase::Phase;
use super::tick::Event;
use crate::engine::board::{Direction, Size, Square, Swap};
use crate::engine::key::Key;
use crate::engine::kit::attempt;
use crate::engine::state::{Effect, Notes, Pointer, Position, Reach, Rules, State};

/// A state in play.
#[derive(Clone, Copy, Debug)]
pub struct Game {
    phase: Phase,
    pub pointer: Pointer,
    pub notes: Notes,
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
        Self { phase, pointer: state.pointer, notes, ticks: 0, most_ticks: Self::BUDGET / cost }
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

    pub const fn press(&mut self, key: Key) -> Result<Outcome, OverBudget> {
        if key.settles() {
            attempt!(self.settle());
        }
        match key {
            Key::Arrow(direction) => {
                let size = self.position().board.size;
                self.pointer.cursor = arrow(size, self.pointer.cursor, direction);
            }
            Key::Goto(square) => self.pointer.cursor = square,
            Key::Space => return Ok(self.press_space()),
            Key::Swap(Swap { from, to }) => {
                self.pointer = Pointer { cursor: from, selection: None };
                self.press_space();
                self.pointer.cursor = to;
                return Ok(self.press_space());
            }
            Key::Tick => {
                if let Some(event) = self.tick() {
                    return Ok(Outcome::Ticked(event));
                }
            }
            Key::Deselect => self.pointer.selection = None,
            Key::Suggest(swap) => self.notes.hint = Some(swap),
            Key::Settle | Key::Show => {}
        }
        Ok(Outcome::Other)
    }

    /// One step of the board, or `None` if it is settled.
    pub const fn tick(&mut self) -> Option<Event> {
        let Phase::Moving(moving) = &self.phase else {
            return None;
        };
        let event = moving.event();
        self.phase = moving.tick();
        self.ticks += 1;
        Some(event)
    }

    pub const fn settle(&mut self) -> Result<(), OverBudget> {
        while self.tick().is_some() {
            if self.ticks > self.most_ticks {
                return Err(OverBudget);
            }
        }
        Ok(())
    }

    const fn press_space(&mut self) -> Outcome {
        let Pointer { cursor, selection } = self.pointer;
        match (space(self.pointer.reach()), selection) {
            (Effect::Select, _) => self.pointer.selection = Some(cursor),
            (Effect::Deselect, _) => self.pointer.selection = None,
            (Effect::Swap, Some(from)) => return self.swap(Swap { from, to: cursor }),
            _ => {}
        }
        Outcome::Other
    }

    const fn swap(&mut self, swap: Swap) -> Outcome {
        if let Phase::Settled(settled) = &self.phase
            && let Some(legal) = settled.swap(swap)
        {
            self.phase = legal.play();
            self.pointer.selection = None;
            self.notes.hint = None;
            return Outcome::Swapped(swap);
        }
        Outcome::Refused(swap)
    }
}

/// Where an arrow takes the cursor.
pub const fn arrow(size: Size, cursor: Square, direction: Direction) -> Square {
    match size.beside(cursor, direction) {
        Some(next) => next,
        None => cursor,
    }
}

/// What `space` does.
pub const fn space(reach: Reach) -> Effect {
    match reach {
        Reach::Unselected => Effect::Select,
        Reach::Same => Effect::Deselect,
        Reach::Beside => Effect::Swap,
        Reach::Apart => Effect::Nothing,
    }
}
