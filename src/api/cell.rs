//! What a square holds.

use core::fmt;

use super::mirror::mirror;
use crate::engine;

mirror! {
    /// A gem's colour. In text it is its first letter.
    ///
    /// ```
    /// # use meta_crush_saga::{Colour, Game, Piece};
    /// let game: Game = "R G B
    ///                   G B R
    ///                   B R G".parse()?;
    /// let cells = game.position().cells();
    /// let red = cells.filter(|(_, cell)| matches!(cell.piece(), Piece::Gem(Colour::Red, _)));
    /// assert_eq!(red.count(), 3);
    /// # Ok::<(), meta_crush_saga::Refusal>(())
    /// ```
    pub enum Colour, "a colour" {
        /// `R`
        Red,
        /// `G`
        Green,
        /// `B`
        Blue,
        /// `Y`
        Yellow,
        /// `P`, under the saga rules only.
        Purple,
        /// `O`, under the saga rules only.
        Orange,
    }
}

/// What sets a gem apart from others of its colour.
///
/// ```
/// # use meta_crush_saga::{Colour, Form, Game, Piece};
/// let game: Game = "R/5 G  B
///                   G   B+ R
///                   B   R  G-
///                   > rules: saga".parse()?;
/// let piece = |name: &str| game.position().cell(name.parse().unwrap()).unwrap().piece();
/// assert_eq!(piece("a1"), Piece::Gem(Colour::Red, Form::Fuse(5)));
/// assert_eq!(piece("b2"), Piece::Gem(Colour::Blue, Form::Wrapped));
/// # Ok::<(), meta_crush_saga::Refusal>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Form {
    /// `R`
    Plain,
    /// `R-` blasts its row.
    StripedAcross,
    /// `R!` blasts its column.
    StripedDown,
    /// `R+` blasts the squares round it, twice.
    Wrapped,
    /// `R^` or `R:`, a wrapped gem between its two blasts.
    Lit,
    /// `R$` matches, but neither swaps nor falls.
    Locked,
    /// `R/5` ends the game unless it is removed within so many moves.
    Fuse(u8),
}

impl Form {
    const fn of(form: engine::Form) -> Self {
        match form {
            engine::Form::Plain => Self::Plain,
            engine::Form::StripedAcross => Self::StripedAcross,
            engine::Form::StripedDown => Self::StripedDown,
            engine::Form::Wrapped => Self::Wrapped,
            engine::Form::Lit | engine::Form::LitWide => Self::Lit,
            engine::Form::Locked => Self::Locked,
            engine::Form::Fuse(moves) | engine::Form::NewFuse(moves) => Self::Fuse(moves),
        }
    }
}

/// What lies on a square.
///
/// ```
/// # use meta_crush_saga::{Game, Piece};
/// let game: Game = "@ G B
///                   G B R
///                   X 2 #
///                   > rules: saga".parse()?;
/// let pieces = Vec::from_iter(game.position().cells().map(|(_, cell)| cell.piece()));
/// assert_eq!(pieces[0], Piece::Bomb);
/// assert_eq!(pieces[6..], [Piece::Stone, Piece::Icing(2), Piece::Hole]);
/// # Ok::<(), meta_crush_saga::Refusal>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Piece {
    /// `.` is a gap, into which pieces fall.
    Empty,
    /// `#` is no part of the board. Pieces fall through it.
    Hole,
    /// `R`, `G+` and the like.
    Gem(Colour, Form),
    /// `@` takes every gem of one colour.
    Bomb,
    /// `&` is collected at the foot of its column.
    Cherry,
    /// `%` spreads after a move that removes none of it.
    Chocolate,
    /// `1` to `3`, for its layers.
    Icing(u8),
    /// `X` breaks only in a blast.
    Stone,
}

impl Piece {
    const fn of(piece: engine::Piece) -> Self {
        match piece {
            engine::Piece::Empty => Self::Empty,
            engine::Piece::Hole => Self::Hole,
            engine::Piece::Gem(colour, form) => Self::Gem(Colour::of(colour), Form::of(form)),
            engine::Piece::Bomb => Self::Bomb,
            engine::Piece::Cherry => Self::Cherry,
            engine::Piece::Chocolate => Self::Chocolate,
            engine::Piece::Icing(layers) => Self::Icing(layers),
            engine::Piece::Stone => Self::Stone,
        }
    }
}

/// A square's piece, with its mark and the jelly under it. It prints as a board spells it.
///
/// ```
/// # use meta_crush_saga::Game;
/// let game: Game = "R+~ G B
///                   G   B R
///                   B   R G
///                   > rules: saga".parse()?;
/// assert_eq!(game.position().cell("a1".parse()?).unwrap().to_string(), "R+~");
/// # Ok::<(), meta_crush_saga::Refusal>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Cell(pub(super) engine::Cell);

impl Cell {
    /// What lies here.
    ///
    /// ```
    /// # use meta_crush_saga::{Game, Piece};
    /// let game: Game = "R & B
    ///                   G B R
    ///                   B R G
    ///                   > rules: saga".parse()?;
    /// assert_eq!(game.position().cell("b1".parse()?).unwrap().piece(), Piece::Cherry);
    /// # Ok::<(), meta_crush_saga::Refusal>(())
    /// ```
    pub const fn piece(self) -> Piece {
        Piece::of(self.0.piece)
    }

    /// Whether the piece has been scored, and is about to be cleared away.
    ///
    /// ```
    /// # use meta_crush_saga::Game;
    /// let Game::Moving(moving) = "R R R
    ///                             G B Y
    ///                             B Y G".parse()? else { panic!() };
    /// let (game, _) = moving.tick();
    /// assert!(game.position().cell("a1".parse()?).unwrap().is_marked());
    /// # Ok::<(), meta_crush_saga::Refusal>(())
    /// ```
    pub const fn is_marked(self) -> bool {
        self.0.marked
    }

    /// The layers of jelly, which stay here when the piece moves.
    ///
    /// ```
    /// # use meta_crush_saga::Game;
    /// let game: Game = "R G~ B=
    ///                   G B  R
    ///                   B R  G
    ///                   > rules: saga".parse()?;
    /// assert!(game.position().cells().map(|(_, cell)| cell.jelly()).take(3).eq([0, 1, 2]));
    /// # Ok::<(), meta_crush_saga::Refusal>(())
    /// ```
    pub const fn jelly(self) -> u8 {
        self.0.jelly
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(&self.0, formatter)
    }
}

impl fmt::Debug for Cell {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut cell = formatter.debug_struct("Cell");
        cell.field("piece", &self.piece()).field("marked", &self.is_marked());
        cell.field("jelly", &self.jelly()).finish()
    }
}

/// A cannon above a column. What it loads is the next piece to enter that column.
///
/// ```
/// # use meta_crush_saga::{Game, Piece};
/// let game: Game = "B Y G
///                   G G Y
///                   R B R
///                   > rules: saga
///                   > cannon: c & 3".parse()?;
/// let cannon = game.position().cannon(2).unwrap();
/// assert_eq!((cannon.piece, cannon.every, cannon.loaded), (Piece::Cherry, 3, false));
/// # Ok::<(), meta_crush_saga::Refusal>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Cannon {
    /// What it loads.
    pub piece: Piece,
    /// The swaps from one loading to the next.
    pub every: u64,
    /// The swaps until it next loads.
    pub wait: u64,
    /// Whether it holds a piece now.
    pub loaded: bool,
}

impl Cannon {
    pub(super) const fn of(cannon: engine::Cannon) -> Self {
        let engine::Cannon { piece, every, wait, loaded, .. } = cannon;
        Self { piece: Piece::of(piece), every: every as u64, wait: wait as u64, loaded }
    }
}
