//! Places on a board: one square, two to swap, and a set.

use core::fmt;
use core::iter::FusedIterator;
use core::str::FromStr;

use super::text::{Refusal, is_text, parse};
use crate::engine::kit::{Text, put};
use crate::engine::{self, Area, Size};

/// Room for two squares, however far off the board they are.
type Name = Text<112>;

/// A place on a board. In text the letter is the column, and `a1` is at the top left.
///
/// ```
/// # use meta_crush_saga::{Game, Square};
/// let game: Game = "R G B
///                   G B Y
///                   B R G".parse()?;
/// let square: Square = "c2".parse()?;
/// assert_eq!(square, Square { column: 2, row: 1 });
/// assert_eq!(game.position().cell(square).unwrap().to_string(), "Y");
/// # Ok::<(), meta_crush_saga::Refusal>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square {
    /// From 0 at the left.
    pub column: usize,
    /// From 0 at the top.
    pub row: usize,
}

impl Square {
    /// The square with a lower-case name such as `c2`. It is `parse` for a `const`.
    ///
    /// ```
    /// # use meta_crush_saga::{Game, Square};
    /// const CORNER: Square = Square::named("c3").unwrap();
    /// let game: Game = "R G B
    ///                   G B R
    ///                   B R Y".parse()?;
    /// assert_eq!(game.position().cell(CORNER).unwrap().to_string(), "Y");
    /// # Ok::<(), meta_crush_saga::Refusal>(())
    /// ```
    pub const fn named(name: &str) -> Option<Self> {
        Self::of_any(engine::Square::named(name.as_bytes()))
    }

    pub(super) const fn of(engine::Square { column, row }: engine::Square) -> Self {
        Self { column, row }
    }

    const fn of_any(square: Option<engine::Square>) -> Option<Self> {
        if let Some(square) = square { Some(Self::of(square)) } else { None }
    }

    pub(super) const fn inner(self) -> engine::Square {
        engine::Square { column: self.column, row: self.row }
    }

    pub(super) const fn is_on_some_board(self) -> bool {
        self.column < Size::MAX && self.row < Size::MAX
    }

    const fn write(self, out: &mut Name) {
        if self.is_on_some_board() {
            put!(out, self.inner());
        } else {
            put!(out, "(column ", self.column, ", row ", self.row, ')');
        }
    }
}

impl fmt::Display for Square {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut name = Name::new();
        self.write(&mut name);
        formatter.pad(name.as_str())
    }
}

impl FromStr for Square {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        parse(text, engine::Square::named, "a square", "d3").map(Self::of)
    }
}

/// Two squares that a player would like to exchange, written `c1-c2`. It cannot be played as it is:
/// [`Settled::swap`](crate::Settled::swap) must first find it legal.
///
/// ```
/// # use meta_crush_saga::{Game, Swap};
/// let Game::Settled(settled) = "B Y G
///                               G G Y
///                               R B R".parse()? else { panic!() };
/// let swap: Swap = "c1-c2".parse()?;
/// assert!(settled.swap(swap).is_ok());
/// # Ok::<(), meta_crush_saga::Refusal>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Swap {
    /// The square that is picked up.
    pub from: Square,
    /// Where it goes. The blast of two specials centres here.
    pub to: Square,
}

impl Swap {
    /// The swap with a lower-case name such as `c1-c2`. It is `parse` for a `const`.
    ///
    /// ```
    /// # use meta_crush_saga::{Game, Swap};
    /// const BOARD: &str = "B Y G
    ///                      G G Y
    ///                      R B R";
    /// const _: () = {
    ///     let Ok(Game::Settled(settled)) = Game::read(BOARD) else { panic!() };
    ///     assert!(settled.swap(Swap::named("c1-c2").unwrap()).is_ok());
    /// };
    /// ```
    pub const fn named(name: &str) -> Option<Self> {
        match engine::Swap::named(name.as_bytes()) {
            Some(swap) => Some(Self::of(swap)),
            None => None,
        }
    }

    /// Its text, such as `c1-c2`. It is `to_string` for a `const`.
    ///
    /// ```
    /// # use meta_crush_saga::Swap;
    /// const SWAP: Swap = Swap::named("c1-c2").unwrap();
    /// const TEXT: &str = SWAP.name().as_str();
    /// assert_eq!(TEXT, "c1-c2");
    /// ```
    pub const fn name(self) -> SwapName {
        let mut name = Name::new();
        self.from.write(&mut name);
        name.push(b'-');
        self.to.write(&mut name);
        SwapName(name)
    }

    pub(super) const fn of(engine::Swap { from, to }: engine::Swap) -> Self {
        Self { from: Square::of(from), to: Square::of(to) }
    }

    pub(super) const fn inner(self) -> engine::Swap {
        engine::Swap { from: self.from.inner(), to: self.to.inner() }
    }
}

impl fmt::Display for Swap {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(self.name().as_str())
    }
}

impl FromStr for Swap {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        parse(text, engine::Swap::named, "a swap", "d3-e3").map(Self::of)
    }
}

/// A swap as text, from [`Swap::name`].
///
/// ```
/// # use meta_crush_saga::Swap;
/// assert_eq!(Swap::named("c1-c2").unwrap().name().as_str(), "c1-c2");
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct SwapName(Name);
is_text!(SwapName);

/// Some squares of a [`Step`](crate::Step): an iterator that goes down each column, from the left.
///
/// ```
/// # use meta_crush_saga::Game;
/// let Game::Moving(moving) = "B Y Y
///                             G G G
///                             R B R".parse()? else { panic!() };
/// let (_, step) = moving.tick();
/// assert_eq!(Vec::from_iter(step.hit().map(|square| square.to_string())), ["a2", "b2", "c2"]);
/// # Ok::<(), meta_crush_saga::Refusal>(())
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct Squares(pub(super) Area);

impl Squares {
    /// Takes out the next square. It is `next` for a `const`.
    ///
    /// ```
    /// # use meta_crush_saga::{Game, Square};
    /// const BOARD: &str = "B Y Y
    ///                      G G G
    ///                      R B R";
    /// const FIRST: Option<Square> = {
    ///     let Ok(Game::Moving(moving)) = Game::read(BOARD) else { panic!() };
    ///     moving.tick().1.hit().pop()
    /// };
    /// assert_eq!(FIRST, Square::named("a2"));
    /// ```
    pub const fn pop(&mut self) -> Option<Square> {
        Square::of_any(self.0.pop())
    }
}

impl Iterator for Squares {
    type Item = Square;

    fn next(&mut self) -> Option<Square> {
        self.pop()
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.0.len(), Some(self.0.len()))
    }
}

impl ExactSizeIterator for Squares {}
impl FusedIterator for Squares {}

impl fmt::Debug for Squares {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut list = formatter.debug_list();
        self.clone().for_each(|square| _ = list.entry(&format_args!("{square}")));
        list.finish()
    }
}
