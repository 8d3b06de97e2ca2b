//! Turns clicks, drags and the keyboard's short cuts into plain keys. The
//! state file gets only those, so a key means there what it always has.

use super::Gesture;
use super::pipeline::Pipeline;
use crate::engine::{Direction, Input, Key, Pointer, Square, Swap, interpret};
use crate::settings::Settings;

/// How the keyboard swaps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SwapStyle {
    /// Each key is itself, as in a script.
    Literal,
    /// Space, an arrow, space. Space on a distant gem selects that one.
    ThreeKeys,
    /// The same, but an arrow from the selection swaps at once.
    TwoKeys,
}

impl SwapStyle {
    pub fn of(settings: Settings) -> Self {
        match settings {
            Settings { plain: true, .. } | Settings { strict: true, .. } => Self::Literal,
            Settings { two_key_swap: true, .. } => Self::TwoKeys,
            Settings { .. } => Self::ThreeKeys,
        }
    }

    pub fn keys(self, input: Input, pipeline: &Pipeline) -> Vec<Input> {
        let (size, Pointer { cursor, selection }) = pipeline.outlook();
        let frame = pipeline.reel.frame();
        let skips = frame.is_in_finale() && frame.is_moving() && input != Input::Key(Key::Tick);
        match (input, selection.map(|selected| selected.distance(cursor))) {
            _ if skips && self != Self::Literal => vec![Input::Key(Key::Settle)],
            (Input::Key(Key::Arrow(direction)), Some(0))
                if self == Self::TwoKeys && size.beside(cursor, direction).is_some() =>
            {
                vec![input, Input::Key(Key::Space)]
            }
            (Input::Key(Key::Space), Some(2..)) if self != Self::Literal => {
                vec![Input::Key(Key::Deselect), input]
            }
            _ => vec![input],
        }
    }
}

#[derive(Default)]
pub struct Mouse {
    /// The gem that the button went down on, until it is swapped or let go.
    held: Option<Square>,
}

impl Mouse {
    pub fn keys(&mut self, gesture: Gesture, pipeline: &Pipeline) -> Vec<Key> {
        // The gesture may have waited while another board was loaded.
        let ((size, before), unsure) = (pipeline.outlook(), pipeline.may_swap());
        match (gesture, self.held.take().filter(|&held| size.contains(held))) {
            (Gesture::Press(square), _) if size.contains(square) => {
                let mut pointer = Pointer { cursor: square, ..before };
                let swaps = interpret(&mut pointer, size, Key::Space).is_some();
                self.held = Some(square).filter(|_| !swaps);
                // Far from the selection, space does nothing, but a click selects. And a swap on
                // its way may yet be refused, which leaves its gem selected.
                let far = !swaps && pointer.selection == before.selection;
                let let_go = (far || unsure && before.selection.is_none()).then_some(Key::Deselect);
                let_go.into_iter().chain([Key::Goto(square), Key::Space]).collect()
            }
            (Gesture::Drag(over) | Gesture::Release(Some(over)), Some(from)) if over != from => {
                let to = size.beside(from, heading(from, over)).unwrap_or(from);
                vec![Key::Swap(Swap { from, to })]
            }
            (Gesture::Drag(_), held) => {
                self.held = held;
                Vec::new()
            }
            _ => Vec::new(),
        }
    }
}

fn heading(from: Square, to: Square) -> Direction {
    match to.column.abs_diff(from.column) >= to.row.abs_diff(from.row) {
        true if to.column > from.column => Direction::Right,
        true => Direction::Left,
        false if to.row > from.row => Direction::Down,
        false => Direction::Up,
    }
}
