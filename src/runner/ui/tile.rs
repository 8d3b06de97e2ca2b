//! Pieces and terrain in characters.

use ratatui::style::Style;

use super::looks::{self, Look};
use super::palette::Role;
use super::theme::{BLACK, BOLD, GREEN, PLAIN, WHITE};
use crate::engine::{Cannon, Cell, Direction, Piece};

/// A fuse is urgent from so many moves down.
pub const SHORT_FUSE: u8 = 3;

/// The portals take these colours in turn.
pub const PORTALS: &[Role] =
    &[Role::Cyan, Role::Pink, Role::Lime, Role::Orange, Role::Blue, Role::Red];

/// Marks a cell from which cherries leave.
pub const EXIT: (char, Style) = ('▼', BOLD.fg(GREEN));

pub struct Tile {
    pub face: [char; 3],
    /// With no background where there is nothing to paint a tile for.
    pub style: Style,
    /// That of the two outer characters, where they must stand out from the tile.
    signs: Option<Style>,
    /// The moves on its fuse, which take the place of two characters.
    fuse: Option<u8>,
}

/// The sign of one or two layers of jelly, and its style.
pub fn jelly(layers: u8) -> Option<(char, Style)> {
    let signs = [('~', Role::Jelly), ('≈', Role::JellyThick)];
    let (sign, paper) = *signs.get(usize::from(layers.checked_sub(1)?))?;
    Some((sign, PLAIN.fg(WHITE).bg(paper.color())))
}

/// It is reversed, so that it stands out where there is no colour too.
pub fn badge(ink: Role, paper: Role) -> Style {
    BOLD.fg(paper.color()).bg(ink.color()).reversed()
}

/// The ink and the background of a fuse's number.
pub fn dial(moves: u8) -> (Role, Role) {
    if moves <= SHORT_FUSE { (Role::Urgent, Role::White) } else { (Role::White, Role::Black) }
}

/// The sign and the colour that the two ends of a portal share.
pub fn portal(index: usize) -> (char, Role) {
    let sign = char::from_digit(index as u32 % 35 + 1, 36).expect("it is below the radix");
    (sign, PORTALS[index % PORTALS.len()])
}

/// What stands for points.
pub fn cup() -> [(char, Style); 3] {
    ['\\', '_', '/'].map(|sign| (sign, BOLD.fg(Role::Gold.color())))
}

pub fn belt(heading: Direction) -> (char, Style) {
    let arrow = match heading {
        Direction::Up => '↑',
        Direction::Down => '↓',
        Direction::Left => '←',
        Direction::Right => '→',
    };
    (arrow, BOLD.fg(BLACK).bg(Role::Belt.color()))
}

/// The swaps until a cannon loads, or an arrow once it has.
pub fn countdown(cannon: Cannon) -> (String, Style) {
    let count = if cannon.loaded { "↓".into() } else { cannon.wait.to_string() };
    (count, badge(Role::Black, muzzle(cannon.loaded)))
}

pub fn muzzle(loaded: bool) -> Role {
    if loaded { Role::Selection } else { Role::Brass }
}

impl Tile {
    pub fn of(cell: Cell) -> Self {
        let Look { face, style, signs, .. } = looks::of(cell.piece);
        let tile = Self { face, style, signs, fuse: cell.piece.fuse() };
        match cell.marked {
            true => Self { face: ['*', face[1], '*'], style: PLAIN.fg(BLACK).bg(WHITE), ..tile },
            false => tile,
        }
    }

    /// A cannon's piece. A fuse shows its spark, since its number would run into the count.
    pub fn shot(piece: Piece) -> [(char, Style); 3] {
        let tile = Self::of(Cell::of(piece));
        let [left, middle, right] = tile.face;
        let outer = |sign: char| (sign, tile.signs.unwrap_or(tile.style));
        [outer(left), (middle, tile.style), outer(if tile.fuse.is_some() { '*' } else { right })]
    }

    /// Those that reach so far on each side of the middle one.
    pub fn characters(&self, reach: usize) -> Vec<(char, Style)> {
        let ([left, middle, right], style) = (self.face, self.style);
        let outer = |sign: char| (sign, self.signs.unwrap_or(style));
        let three = match self.fuse {
            None if reach > 1 => [left, middle, right].map(|sign| (sign, style)),
            None => [outer(left), (middle, style), outer(right)],
            Some(moves) => {
                let (ink, paper) = dial(moves);
                let digit = |value: u8| char::from(b'0' + value);
                let (first, dial) = match moves {
                    ..=SHORT_FUSE => ('!', badge(ink, paper)),
                    _ => {
                        let first = if moves < 10 { '/' } else { digit(moves / 10) };
                        (first, BOLD.fg(ink.color()).bg(paper.color()))
                    }
                };
                [(middle, style), (first, dial), (digit(moves % 10), dial)]
            }
        };
        match reach {
            0 => vec![(if left == '*' { left } else { middle }, style)],
            1 => three.into(),
            _ => [&[outer(left)], &three[..], &[outer(right)]].concat(),
        }
    }
}
