//! How each piece looks: three characters that tell it from every other without colour.

use super::theme::{BLACK, GREY, Style, WHITE};
use crate::engine::board::{Cell, Colour, Form, Piece};

pub struct Tile {
    pub face: [char; 3],
    pub ink: u8,
    /// `None` where there is nothing to paint a tile for.
    pub paper: Option<u8>,
    /// The style of the two outer characters, where they must stand out from the tile.
    pub signs: Option<Style>,
}

/// A gem's shape and its colour.
pub fn gem(colour: Colour) -> (char, u8) {
    match colour {
        Colour::Red => ('●', 203),
        Colour::Green => ('▲', 77),
        Colour::Blue => ('◆', 39),
        Colour::Yellow => ('★', 227),
        Colour::Purple => ('♥', 141),
        Colour::Orange => ('■', 208),
    }
}

/// The sign and the colour of one or two layers of jelly.
pub fn jelly(layers: u8) -> Option<(char, u8)> {
    match layers {
        0 => None,
        1 => Some(('~', 218)),
        _ => Some(('≈', 162)),
    }
}

impl Tile {
    pub fn of(cell: Cell) -> Self {
        let solid = |face: [char; 3], ink: u8, paper: u8| Self {
            face,
            ink,
            paper: Some(paper),
            signs: None,
        };
        let tile = match cell.piece {
            Piece::Hole => Self { face: [' '; 3], ink: GREY, paper: None, signs: None },
            Piece::Empty => Self { face: [' ', '·', ' '], ink: GREY, paper: None, signs: None },
            Piece::Bomb => solid(['<', '@', '>'], WHITE, 238),
            Piece::Cherry => solid(['o', '^', 'o'], 160, 230),
            Piece::Chocolate => solid(['▒'; 3], 137, 94),
            Piece::Icing(layers) => solid(['░', char::from(b'0' + layers), '░'], BLACK, 195),
            Piece::Gem(colour, form) => {
                let [left, right] = match form {
                    Form::Plain => [' '; 2],
                    Form::StripedAcross => ['═'; 2],
                    Form::StripedDown => ['║'; 2],
                    Form::Wrapped => ['{', '}'],
                    Form::Lit | Form::LitWide => ['!'; 2],
                    Form::Locked => ['#'; 2],
                };
                let (shape, paper) = gem(colour);
                let signs = match form {
                    Form::Plain => None,
                    Form::Locked => Some(Style::ink(BLACK).on(GREY)),
                    Form::StripedAcross | Form::StripedDown => {
                        Some(Style::ink(WHITE).on(BLACK).bold())
                    }
                    _ => Some(Style::ink(BLACK).on(WHITE).bold()),
                };
                Self { signs, ..solid([left, shape, right], BLACK, paper) }
            }
        };
        if cell.marked { solid(['*', tile.face[1], '*'], BLACK, WHITE) } else { tile }
    }
}
