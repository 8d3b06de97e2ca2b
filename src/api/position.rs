//! All that there is to see of a game, in any phase.

use core::fmt;
use core::hash::{Hash, Hasher};

use super::cell::{Cannon, Cell};
use super::mirror::mirror;
use super::square::Square;
use super::text::Frame;
use crate::engine::kit::{each, each_of};
use crate::engine::{self, State, rules};

mirror! {
    /// Which rules a game is played by.
    ///
    /// ```
    /// # use meta_crush_saga::{Game, Rules};
    /// let game: Game = "B Y G
    ///                   G G Y
    ///                   R B R
    ///                   > rules: saga".parse()?;
    /// assert_eq!(game.position().rules(), Rules::Saga);
    /// # Ok::<(), meta_crush_saga::Refusal>(())
    /// ```
    pub enum Rules, "a set of rules" {
        /// Four colours, and a point for each gem.
        Classic,
        /// Specials, blockers and goals.
        Saga,
    }
}

/// A game's board, score, moves and goals. It prints as its [`Frame`], and two are equal if their
/// frames are. It can be a key in a `HashMap`, and so can a [`Game`](crate::Game).
///
/// ```
/// # use meta_crush_saga::Game;
/// let game: Game = "B Y G
///                   G G Y
///                   R B R
///                   > score: 12".parse()?;
/// let position = game.position();
/// assert_eq!((position.width(), position.score()), (3, 12));
/// assert!(position.to_string().contains("| B  Y  G |"));
/// # Ok::<(), meta_crush_saga::Refusal>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Position(pub(super) State);

impl Position {
    /// How many columns the board has.
    ///
    /// ```
    /// # use meta_crush_saga::Game;
    /// let game: Game = "B Y G R
    ///                   G G Y B
    ///                   R B R Y".parse()?;
    /// assert_eq!(game.position().width(), 4);
    /// # Ok::<(), meta_crush_saga::Refusal>(())
    /// ```
    pub const fn width(&self) -> usize {
        self.0.position.board.size().width()
    }

    /// How many rows the board has.
    ///
    /// ```
    /// # use meta_crush_saga::Game;
    /// let game: Game = "B Y G R
    ///                   G G Y B
    ///                   R B R Y".parse()?;
    /// assert_eq!(game.position().height(), 3);
    /// # Ok::<(), meta_crush_saga::Refusal>(())
    /// ```
    pub const fn height(&self) -> usize {
        self.0.position.board.size().height()
    }

    /// What is on a square, or `None` if that is off the board.
    ///
    /// ```
    /// # use meta_crush_saga::Game;
    /// let game: Game = "B Y G
    ///                   G G Y
    ///                   R B R".parse()?;
    /// assert_eq!(game.position().cell("b1".parse()?).unwrap().to_string(), "Y");
    /// assert_eq!(game.position().cell("d1".parse()?), None);
    /// # Ok::<(), meta_crush_saga::Refusal>(())
    /// ```
    pub const fn cell(&self, square: Square) -> Option<Cell> {
        let (board, square) = (&self.0.position.board, square.inner());
        if board.size().contains(square) { Some(Cell(board.cell(square))) } else { None }
    }

    /// Every square and what is on it, row by row. In a `const`, use [`cell`](Self::cell).
    ///
    /// ```
    /// # use meta_crush_saga::Game;
    /// let game: Game = "B Y G
    ///                   G G Y
    ///                   R B R".parse()?;
    /// let letters: String = game.position().cells().map(|(_, cell)| cell.to_string()).collect();
    /// assert_eq!(letters, "BYGGGYRBR");
    /// # Ok::<(), meta_crush_saga::Refusal>(())
    /// ```
    pub fn cells(&self) -> impl Iterator<Item = (Square, Cell)> + Clone {
        let board = &self.0.position.board;
        board.size().squares().map(|square| (Square::of(square), Cell(board.cell(square))))
    }

    /// The rules that it is played by.
    ///
    /// ```
    /// # use meta_crush_saga::{Game, Rules};
    /// let game: Game = "B Y G
    ///                   G G Y
    ///                   R B R".parse()?;
    /// assert_eq!(game.position().rules(), Rules::Classic);
    /// # Ok::<(), meta_crush_saga::Refusal>(())
    /// ```
    pub const fn rules(&self) -> Rules {
        Rules::of(self.0.position.rules)
    }

    /// The points so far.
    ///
    /// ```
    /// # use meta_crush_saga::Game;
    /// let game: Game = "B Y Y
    ///                   G G G
    ///                   R B R
    ///                   > refill: off".parse()?;
    /// assert_eq!(game.settle().position().score(), 3);
    /// # Ok::<(), meta_crush_saga::Refusal>(())
    /// ```
    pub const fn score(&self) -> u64 {
        self.0.position.score
    }

    /// The swaps that are left, or `None` if a swap costs no move.
    ///
    /// ```
    /// # use meta_crush_saga::Game;
    /// let game: Game = "B Y G
    ///                   G G Y
    ///                   R B R
    ///                   > moves: 5".parse()?;
    /// assert_eq!(game.position().moves(), Some(5));
    /// # Ok::<(), meta_crush_saga::Refusal>(())
    /// ```
    pub const fn moves(&self) -> Option<u64> {
        let position = &self.0.position;
        if position.mode.facts().counts_moves { Some(position.moves) } else { None }
    }

    /// Where a piece that falls out of `entry` lands, if that square is a portal.
    ///
    /// ```
    /// # use meta_crush_saga::{Game, Square};
    /// let game: Game = "B Y G
    ///                   G G Y
    ///                   R B R
    ///                   > rules: saga
    ///                   > portal: a3-c1".parse()?;
    /// assert_eq!(game.position().portal("a3".parse()?), Square::named("c1"));
    /// # Ok::<(), meta_crush_saga::Refusal>(())
    /// ```
    pub const fn portal(&self, entry: Square) -> Option<Square> {
        let terrain = &self.0.position.terrain;
        each!(index, 0..terrain.portal_count, {
            let portal = terrain.portal(index);
            if portal.entry.is(entry.inner()) {
                return Some(Square::of(portal.exit));
            }
        });
        None
    }

    /// Where the piece on `from` goes after each move, if that square is on a belt.
    ///
    /// ```
    /// # use meta_crush_saga::{Game, Square};
    /// let game: Game = "B Y G
    ///                   G G Y
    ///                   R B R
    ///                   > rules: saga
    ///                   > belt: a3 b3 c3".parse()?;
    /// assert_eq!(game.position().belt("a3".parse()?), Square::named("b3"));
    /// assert_eq!(game.position().belt("c3".parse()?), Square::named("a3"));
    /// # Ok::<(), meta_crush_saga::Refusal>(())
    /// ```
    pub const fn belt(&self, from: Square) -> Option<Square> {
        let terrain = &self.0.position.terrain;
        each!(index, 0..terrain.belt_length, {
            let link = terrain.link(index);
            if link.from.is(from.inner()) {
                return Some(Square::of(link.to));
            }
        });
        None
    }

    /// The cannon above a column, if it has one.
    ///
    /// ```
    /// # use meta_crush_saga::Game;
    /// let game: Game = "B Y G
    ///                   G G Y
    ///                   R B R
    ///                   > rules: saga
    ///                   > cannon: b R/9 2".parse()?;
    /// assert_eq!(game.position().cannon(0), None);
    /// assert_eq!(game.position().cannon(1).unwrap().every, 2);
    /// # Ok::<(), meta_crush_saga::Refusal>(())
    /// ```
    pub const fn cannon(&self, column: usize) -> Option<Cannon> {
        each_of!(cannon, self.0.position.terrain.cannons(), {
            if cannon.column == column {
                return Some(Cannon::of(cannon));
            }
        });
        None
    }

    /// The game as a state file, which reads back to the same game. It is `Display` for a `const`.
    ///
    /// ```
    /// # use meta_crush_saga::Game;
    /// let game: Game = "B Y Y
    ///                   G G G
    ///                   R B R".parse()?;
    /// assert_eq!(Game::read(game.position().frame().as_str())?, game);
    /// # Ok::<(), meta_crush_saga::Refusal>(())
    /// ```
    pub const fn frame(&self) -> Frame {
        Frame::of(&rules::Game::new(&self.0))
    }
}

/// By the board, the points, the moves and the seed, which is enough to tell most positions apart.
impl Hash for Position {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        let engine::Position { board, score, duel, moves, random, .. } = &self.0.position;
        for column in &board.columns[..board.size().width()] {
            (column.colours, column.kinds, column.counts, column.floor).hash(hasher);
        }
        (score, duel.against, moves, random.seed).hash(hasher);
    }
}

impl fmt::Display for Position {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(&self.frame(), formatter)
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, formatter)
    }
}
