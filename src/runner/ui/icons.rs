//! The pieces that stand for things: a goal on its counter, a lesson on a card.

use super::palette::Role;
use crate::engine::{Aim, Cell, Colour, Form, Piece};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Icon {
    Cell(Cell),
}

const JELLY: Cell = Cell { jelly: 2, ..Cell::of(Piece::Empty) };

/// Each thing that needs a word, with its name and that word.
pub const LESSONS: &[(Cell, &str, &str)] = &[
    (
        gem(Colour::Red, Form::StripedAcross),
        "striped",
        "from four in a line: blasts along its stripes",
    ),
    (gem(Colour::Blue, Form::Wrapped), "wrapped", "from an L or a T: blasts 3x3, twice"),
    (Cell::of(Piece::Bomb), "bomb", "from five in a line: swap it to clear a colour"),
    (JELLY, "jelly", "clear the gem on it, once for each layer"),
    (Cell::of(Piece::Icing(2)), "icing", "match beside it, once for each layer"),
    (Cell::of(Piece::Cherry), "cherry", "bring it to the bottom"),
    (gem(Colour::Purple, Form::Locked), "lock", "match the gem to set it free"),
    (Cell::of(Piece::Chocolate), "chocolate", "match beside it, or it spreads"),
    (Cell::of(Piece::Stone), "stone", "only a blast breaks it"),
];

const fn gem(colour: Colour, form: Form) -> Cell {
    Cell::of(Piece::Gem(colour, form))
}

/// Whether `cell` is a case of what `lesson` shows.
pub fn teaches(lesson: Cell, cell: Cell) -> bool {
    let level = |piece: Piece| {
        if let Piece::Gem(colour, Form::StripedDown) = piece {
            Piece::Gem(colour, Form::StripedAcross)
        } else {
            piece
        }
    };
    let kind = |piece: Piece| level(piece).pack().0.code;
    if lesson.jelly > 0 { cell.jelly > 0 } else { kind(lesson.piece) == kind(cell.piece) }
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

/// The colour of a piece's sparks.
pub fn colour(piece: Piece) -> Role {
    match piece {
        Piece::Gem(colour, _) => Role::gem(colour),
        Piece::Cherry => Role::Cherry,
        Piece::Chocolate => Role::Chocolate,
        Piece::Icing(_) => Role::Icing,
        Piece::Stone => Role::Stone,
        Piece::Bomb | Piece::Empty | Piece::Hole => Role::White,
    }
}
