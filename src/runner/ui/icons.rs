//! The pieces that stand for things: a goal on its counter, a lesson on a card.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use super::looks;
use super::text::grouped;
use crate::engine::board::pieces::KINDS;
use crate::engine::{Aim, Cell, Colour, Form, Piece, Position};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Icon {
    Cell(Cell),
    Portal,
    Cannon,
    Belt,
    /// Points.
    Cup,
}

impl From<Cell> for Icon {
    fn from(cell: Cell) -> Self {
        Self::Cell(cell)
    }
}

impl Icon {
    /// Whether a game has what it shows: on the board, in a cannon or among the goals.
    pub fn is_in(self, Position { board, terrain, goals, .. }: &Position) -> bool {
        match self {
            Self::Portal => terrain.portals().next().is_some(),
            Self::Cannon => !terrain.cannons().is_empty(),
            Self::Belt => terrain.belts().next().is_some(),
            Self::Cup => goals.as_slice().iter().any(|it| it.aim == Aim::Score),
            Self::Cell(shown) => {
                let cells = board.size().squares().map(|square| board.cell(square));
                let loads = terrain.cannons().iter().map(|cannon| Cell::of(cannon.piece));
                let wanted = goals.as_slice().iter().map(|it| goal(it.aim));
                cells.chain(loads).chain(wanted).any(|cell| match shown.jelly {
                    0 => name(cell.piece) == name(shown.piece),
                    _ => cell.jelly > 0,
                })
            }
        }
    }
}

/// A thing that needs explaining: its icon, its name, and what it does.
pub type Lesson = (Icon, &'static str, &'static str);

/// In the order in which the saga brings them in.
pub static LESSONS: LazyLock<Vec<Lesson>> = LazyLock::new(|| {
    let pieces =
        KINDS.iter().filter_map(|kind| looks::of(Piece::unpack(kind.code, Colour::Red, 1)).help);
    let pieces = pieces
        .map(|(place, piece, name, meaning)| (place, (Cell::of(piece).into(), name, meaning)));
    let mut lessons = BTreeMap::from_iter(pieces);
    lessons.insert(3, (Icon::Cell(JELLY), "jelly", "clear the gem on it, once for each layer"));
    let terrain = [
        (Icon::Portal, "portal", "what falls in at ↓1 comes out at the other 1"),
        (Icon::Cannon, "cannon", "drops its piece when it has counted the swaps"),
        (Icon::Belt, "belt", "moves its pieces on by one after each move"),
    ];
    lessons.into_values().chain(terrain).collect()
});

const JELLY: Cell = Cell { jelly: 2, ..Cell::of(Piece::Empty) };

const fn gem(colour: Colour, form: Form) -> Cell {
    Cell::of(Piece::Gem(colour, form))
}

/// The name of its kind, which is the same for both ways of stripes.
pub fn name(piece: Piece) -> &'static str {
    piece.pack().0.name
}

pub fn goal(aim: Aim) -> Cell {
    match aim {
        Aim::Red
        | Aim::Green
        | Aim::Blue
        | Aim::Yellow
        | Aim::Purple
        | Aim::Orange
        | Aim::Score => gem(aim.colour().unwrap_or(Colour::Yellow), Form::Plain),
        Aim::Jelly => JELLY,
        Aim::Cherries => Cell::of(Piece::Cherry),
        Aim::Striped => gem(Colour::Red, Form::StripedAcross),
        Aim::Wrapped => gem(Colour::Blue, Form::Wrapped),
        Aim::Bomb => Cell::of(Piece::Bomb),
        Aim::Stones => Cell::of(Piece::Stone),
    }
}

pub fn goal_name(aim: Aim) -> String {
    aim.colour().map_or(aim.name().into(), |colour| format!("{colour:?}").to_lowercase())
}

/// As "1 cherry" or "1,500 points".
pub fn so_many(count: u64, aim: Aim) -> String {
    let [one, many] = match aim {
        Aim::Score => ["point", "points"].map(String::from),
        Aim::Cherries => ["cherry", "cherries"].map(String::from),
        Aim::Stones => ["stone", "stones"].map(String::from),
        Aim::Bomb => ["bomb", "bombs"].map(String::from),
        Aim::Red
        | Aim::Green
        | Aim::Blue
        | Aim::Yellow
        | Aim::Purple
        | Aim::Orange
        | Aim::Jelly
        | Aim::Striped
        | Aim::Wrapped => [goal_name(aim), goal_name(aim)],
    };
    format!("{} {}", grouped(count), if count == 1 { one } else { many })
}
