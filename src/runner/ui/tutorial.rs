//! Talks a newcomer through the first swap of the first level.

use std::cmp::Ordering;

use crate::app::{CurrentGame, Model, SwapStyle};
use crate::engine::{Pointer, Square, Swap};
use crate::keymap::KeyAction;

/// What to press next for the swap that is marked on the board.
pub fn next_step(model: &Model, game: &CurrentGame, Swap { from, to }: Swap) -> String {
    let Pointer { cursor, selection } = model.show.reel().pointer;
    let key = |action: KeyAction| model.settings.keys.name(action);
    let (select, is_marked) =
        (key(KeyAction::Select), |square: Square| [from, to].contains(&square));
    match selection {
        None if is_marked(cursor) => {
            format!("Swap the two marked gems to line up three. Press {select} to grab this one")
        }
        None => "Swap the two marked gems to line up three. Go to one of them".into(),
        Some(held) if !is_marked(held) => {
            format!("That gem is not marked. Press {} to let go", key(KeyAction::Back))
        }
        Some(held) if game.swap_style == SwapStyle::TwoKeys && held == cursor => {
            let way = towards(held, if held == from { to } else { from });
            format!("Now press {} to swap it with the other marked gem", key(way))
        }
        Some(_) => format!("Now move to the other marked gem, and press {select}"),
    }
}

fn towards(from: Square, to: Square) -> KeyAction {
    match to.column.cmp(&from.column) {
        Ordering::Less => KeyAction::Left,
        Ordering::Greater => KeyAction::Right,
        Ordering::Equal if to.row < from.row => KeyAction::Up,
        Ordering::Equal => KeyAction::Down,
    }
}
