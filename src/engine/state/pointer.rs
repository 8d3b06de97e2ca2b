//! The cursor and the selection, and the names for how they stand to each other.

use crate::engine::board::Square;
use crate::engine::kit::named;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pointer {
    pub cursor: Square,
    pub selection: Option<Square>,
}

named! {
    /// Where the cursor is, seen from the selection.
    pub enum Reach {
        Unselected = "unselected",
        Same = "same",
        Beside = "beside",
        Apart = "apart",
    }
}

named! {
    /// What `space` can do. The rules choose one for each [`Reach`].
    pub enum Effect {
        Select = "select",
        Deselect = "deselect",
        Swap = "swap",
        Nothing = "nothing",
    }
}

impl Pointer {
    pub const fn reach(&self) -> Reach {
        let Some(selection) = self.selection else {
            return Reach::Unselected;
        };
        match selection.distance(self.cursor) {
            0 => Reach::Same,
            1 => Reach::Beside,
            _ => Reach::Apart,
        }
    }
}
