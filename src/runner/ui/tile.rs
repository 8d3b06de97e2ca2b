//! How each piece looks: three characters that tell it from every other without colour.

use ratatui::style::{Color, Style};

use super::palette::Role;
use super::theme::{BLACK, BOLD, PLAIN, QUIET, WHITE};
use crate::engine::{Cell, Colour, Form, Piece};

pub struct Tile {
    pub face: [char; 3],
    /// With no background where there is nothing to paint a tile for.
    pub style: Style,
    /// That of the two outer characters, where they must stand out from the tile.
    pub signs: Option<Style>,
}

/// A gem's shape and its colour.
pub fn gem(colour: Colour) -> (char, Color) {
    let shape = match colour {
        Colour::Red => '●',
        Colour::Green => '▲',
        Colour::Blue => '◆',
        Colour::Yellow => '★',
        Colour::Purple => '♥',
        Colour::Orange => '■',
    };
    (shape, Role::gem(colour).color())
}

/// The sign of one or two layers of jelly, and its style.
pub fn jelly(layers: u8) -> Option<(char, Style)> {
    let signs = [('~', Role::Jelly), ('≈', Role::JellyThick)];
    let (sign, paper) = *signs.get(usize::from(layers.checked_sub(1)?))?;
    Some((sign, PLAIN.fg(WHITE).bg(paper.color())))
}

impl Tile {
    pub fn of(cell: Cell) -> Self {
        let on = |ink: Role, paper: Role| PLAIN.fg(ink.color()).bg(paper.color());
        let mut signs = None;
        let (face, style) = match cell.piece {
            Piece::Hole => ([' '; 3], QUIET),
            Piece::Empty => ([' ', '·', ' '], QUIET),
            Piece::Bomb => (['<', '@', '>'], on(Role::Black, Role::Bomb)),
            Piece::Cherry => (['o', '^', 'o'], on(Role::Cherry, Role::Black)),
            Piece::Chocolate => (['▒'; 3], on(Role::Black, Role::Chocolate)),
            Piece::Icing(layers) => {
                (['░', char::from(b'0' + layers), '░'], on(Role::Black, Role::Icing))
            }
            Piece::Stone => (['/', 'X', '\\'], on(Role::Black, Role::Stone)),
            Piece::Gem(colour, form) => {
                let (dark, light) = (BOLD.fg(WHITE).bg(BLACK), BOLD.fg(BLACK).bg(WHITE));
                let (left, right);
                (left, right, signs) = match form {
                    Form::Plain | Form::Fuse(_) | Form::NewFuse(_) => (' ', ' ', None),
                    Form::StripedAcross => ('═', '═', Some(dark)),
                    Form::StripedDown => ('║', '║', Some(dark)),
                    Form::Wrapped => ('{', '}', Some(light)),
                    Form::Lit | Form::LitWide => ('!', '!', Some(light)),
                    Form::Locked => ('#', '#', Some(on(Role::Black, Role::Stone))),
                };
                let (shape, paper) = gem(colour);
                ([left, shape, right], PLAIN.fg(BLACK).bg(paper))
            }
        };
        match cell.marked {
            true => {
                Self { face: ['*', face[1], '*'], style: PLAIN.fg(BLACK).bg(WHITE), signs: None }
            }
            false => Self { face, style, signs },
        }
    }
}
