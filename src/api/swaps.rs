//! The swaps of a settled game. Only this file makes a [`LegalSwap`], and only that can be played.

use core::fmt;
use core::iter::FusedIterator;

use super::cell::Cell;
use super::game::{Game, Settled};
use super::square::{Square, Swap};
use super::step::Step;
use crate::engine::{self, Pointer, rules};

impl Settled {
    /// Every legal swap. Each is listed in one direction, unless the other has a different result.
    ///
    /// ```
    /// # use meta_crush_saga::Game;
    /// let Game::Settled(settled) = "B Y G
    ///                               G G Y
    ///                               R B G".parse()? else { panic!() };
    /// let swaps = Vec::from_iter(settled.swaps().map(|swap| swap.to_string()));
    /// assert_eq!(swaps, ["b2-c2", "c1-c2", "c2-c3"]);
    /// # Ok::<(), meta_crush_saga::Refusal>(())
    /// ```
    pub const fn swaps(&self) -> Swaps<'_> {
        Swaps { settled: self, left: self.phase.swaps(), reversed: None }
    }

    /// Asks the rules about a swap.
    ///
    /// ```
    /// # use meta_crush_saga::{Game, Illegal};
    /// let Game::Settled(settled) = "B Y G
    ///                               G G Y
    ///                               R B R".parse()? else { panic!() };
    /// assert!(settled.swap("c1-c2".parse()?).is_ok());
    /// assert_eq!(settled.swap("a1-a2".parse()?), Err(Illegal::NoRun));
    /// # Ok::<(), meta_crush_saga::Refusal>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Why it is [`Illegal`].
    pub const fn swap(&self, swap: Swap) -> Result<LegalSwap<'_>, Illegal> {
        let swap = swap.inner();
        match self.phase.swap(swap) {
            Some(_) => Ok(LegalSwap { settled: self, swap }),
            None => Err(Illegal::of(rules::Illegal::of(&self.phase.position().board, swap))),
        }
    }
}

/// A swap that the rules allow. It borrows its game, so it cannot be played on another.
///
/// ```
/// # use meta_crush_saga::Game;
/// let Game::Settled(settled) = "B Y G
///                               G G Y
///                               R B R".parse()? else { panic!() };
/// let legal = settled.swap("c1-c2".parse()?).unwrap();
/// assert_eq!(legal.to_string(), "c1-c2");
/// # Ok::<(), meta_crush_saga::Refusal>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct LegalSwap<'game> {
    settled: &'game Settled,
    swap: engine::Swap,
}

impl LegalSwap<'_> {
    /// The game just after the swap, and what the swap did. The board is still moving, and
    /// [`Game::settle`] or [`Game::steps`] plays the rest.
    ///
    /// ```
    /// # use meta_crush_saga::Game;
    /// let Game::Settled(settled) = "B Y G
    ///                               G G Y
    ///                               R B R".parse()? else { panic!() };
    /// let (game, step) = settled.swaps().next().unwrap().play();
    /// assert_eq!(step.points(), 3);
    /// assert_eq!(game.position().moves(), Some(29));
    /// # Ok::<(), meta_crush_saga::Refusal>(())
    /// ```
    #[must_use = "this gives a new game, and leaves the old one as it is"]
    pub const fn play(self) -> (Game, Step) {
        let legal = self.settled.phase.swap(self.swap).expect("the rules have allowed it");
        let ((phase, step), mut state) = (legal.play(), self.settled.position().0);
        (state.pointer, state.notes.hint) = (Pointer::on(self.swap.to), None);
        (Game::of(&phase, state), Step(step))
    }

    /// Its two squares, which may outlive the game.
    ///
    /// ```
    /// # use meta_crush_saga::Game;
    /// let Game::Settled(settled) = "B Y G
    ///                               G G Y
    ///                               R B R".parse()? else { panic!() };
    /// assert_eq!(settled.swaps().next().unwrap().swap(), "c1-c2".parse()?);
    /// # Ok::<(), meta_crush_saga::Refusal>(())
    /// ```
    pub const fn swap(self) -> Swap {
        Swap::of(self.swap)
    }
}

impl fmt::Display for LegalSwap<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(&self.swap, formatter)
    }
}

impl fmt::Debug for LegalSwap<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, formatter)
    }
}

/// An iterator over a game's legal swaps, from [`Settled::swaps`].
///
/// ```
/// # use meta_crush_saga::Game;
/// let Game::Settled(settled) = "R- B! G
///                               G  Y  B
///                               R  G  Y
///                               > rules: saga".parse()? else { panic!() };
/// // Two specials go off where the first one lands, so both directions are listed.
/// assert_eq!(format!("{:?}", settled.swaps()), "[a1-b1, b1-a1]");
/// # Ok::<(), meta_crush_saga::Refusal>(())
/// ```
#[derive(Clone)]
pub struct Swaps<'game> {
    settled: &'game Settled,
    left: rules::Swaps,
    reversed: Option<engine::Swap>,
}

impl<'game> Swaps<'game> {
    /// How many are left. It is `count` for a `const`.
    ///
    /// ```
    /// # use meta_crush_saga::{Game, Rules};
    /// let Game::Settled(settled) = Game::deal(Rules::Saga, 7) else { panic!() };
    /// assert_eq!(settled.swaps().len(), settled.swaps().count());
    /// ```
    pub const fn len(&self) -> usize {
        let (mut rest, mut count) = (Self { ..*self }, 0);
        while rest.pop().is_some() {
            count += 1;
        }
        count
    }

    /// Whether none is left.
    ///
    /// ```
    /// # use meta_crush_saga::{Game, Rules};
    /// let Game::Settled(settled) = Game::deal(Rules::Saga, 7) else { panic!() };
    /// assert!(!settled.swaps().is_empty());
    /// ```
    pub const fn is_empty(&self) -> bool {
        self.left.is_empty() && self.reversed.is_none()
    }

    /// Takes out the next swap. It is `next` for a `const`.
    ///
    /// ```
    /// # use meta_crush_saga::Game;
    /// const BOARD: &str = "B Y G
    ///                      G G Y
    ///                      R B R";
    /// const _: () = {
    ///     let Ok(Game::Settled(settled)) = Game::read(BOARD) else { panic!() };
    ///     let mut swaps = settled.swaps();
    ///     while let Some(swap) = swaps.pop() {
    ///         assert!(swap.play().1.points() == 3);
    ///     }
    /// };
    /// ```
    pub const fn pop(&mut self) -> Option<LegalSwap<'game>> {
        let settled = self.settled;
        if let Some(swap) = self.reversed.take() {
            return Some(LegalSwap { settled, swap });
        }
        let Some(swap) = self.left.pop() else { return None };
        if rules::combines(&settled.phase.position().board, swap) {
            self.reversed = Some(swap.reversed());
        }
        Some(LegalSwap { settled, swap })
    }
}

impl<'game> Iterator for Swaps<'game> {
    type Item = LegalSwap<'game>;

    fn next(&mut self) -> Option<Self::Item> {
        self.pop()
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let count = self.len();
        (count, Some(count))
    }
}

impl ExactSizeIterator for Swaps<'_> {}
impl FusedIterator for Swaps<'_> {}

impl fmt::Debug for Swaps<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_list().entries(self.clone()).finish()
    }
}

/// Why the rules refuse a swap.
///
/// ```
/// # use meta_crush_saga::Game;
/// let Game::Settled(settled) = "B Y G
///                               G G Y
///                               X B R
///                               > rules: saga".parse()? else { panic!() };
/// let illegal = settled.swap("a2-a3".parse()?).unwrap_err();
/// assert_eq!(illegal.to_string(), "`X` on a3 cannot move (stone)");
/// # Ok::<(), meta_crush_saga::Refusal>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Illegal {
    /// One of the squares is off the board.
    OffTheBoard,
    /// The squares do not share a side.
    NotNeighbours,
    /// What is on this square does not swap.
    CannotMove(Square, Cell),
    /// It would make no run, and the pieces do not combine.
    NoRun,
}

impl Illegal {
    const fn of(illegal: rules::Illegal) -> Self {
        match illegal {
            rules::Illegal::OffTheBoard => Self::OffTheBoard,
            rules::Illegal::NotNeighbours => Self::NotNeighbours,
            rules::Illegal::CannotMove(at, cell) => Self::CannotMove(Square::of(at), Cell(cell)),
            rules::Illegal::NoRun => Self::NoRun,
        }
    }
}

impl fmt::Display for Illegal {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let illegal = match *self {
            Self::CannotMove(at, cell) if at.is_on_some_board() => {
                rules::Illegal::CannotMove(at.inner(), cell.0)
            }
            Self::OffTheBoard | Self::CannotMove(..) => rules::Illegal::OffTheBoard,
            Self::NotNeighbours => rules::Illegal::NotNeighbours,
            Self::NoRun => rules::Illegal::NoRun,
        };
        fmt::Display::fmt(&illegal, formatter)
    }
}

impl core::error::Error for Illegal {}
