//! Turns clicks and drags into plain keys.

use crate::engine::board::{Direction, Square, Swap};
use crate::engine::key::Key;
use crate::engine::state::Effect;
use crate::reel::View;

/// What the left button did, and over which square.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Gesture {
    Press(Square),
    Drag(Square),
    Release(Option<Square>),
}

#[derive(Default)]
pub struct Mouse {
    /// The gem that the button went down on, until it is swapped or let go.
    held: Option<Square>,
}

impl Mouse {
    pub fn keys(&mut self, gesture: Gesture, view: &View) -> Vec<Key> {
        // The gesture may have waited while another board was loaded.
        let on_board = |square: Square| square.column < view.width() && square.row < view.height();
        match (gesture, self.held.take().filter(|&held| on_board(held))) {
            (Gesture::Press(square), _) if on_board(square) => {
                let effect = view.space_on(square);
                self.held = Some(square).filter(|_| effect != Some(Effect::Swap));
                let let_go = (effect == Some(Effect::Nothing)).then_some(Key::Deselect);
                let_go.into_iter().chain([Key::Goto(square), Key::Space]).collect()
            }
            (Gesture::Drag(over) | Gesture::Release(Some(over)), Some(from)) if over != from => {
                vec![Key::Swap(Swap { from, to: view.beside(from, heading(from, over)) })]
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
