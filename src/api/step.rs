//! What one swap or one tick did.

use core::fmt;

use super::mirror::mirror;
use super::square::{Square, Squares};
use crate::engine::kit::each;
use crate::engine::{self, Area};

mirror! {
    /// The kind of a [`Step`]. The first two are swaps, and the others ticks.
    ///
    /// ```
    /// # use meta_crush_saga::{Event, Game};
    /// let mut game: Game = "B Y Y
    ///                       G G G
    ///                       R B R
    ///                       > refill: off".parse()?;
    /// let events = game.steps().map(|step| step.event());
    /// assert!(events.eq([Event::Mark, Event::Clear, Event::Fall]));
    /// # Ok::<(), meta_crush_saga::Refusal>(())
    /// ```
    pub enum Event, "an event" {
        /// A swap that makes a run, which is marked and scored at once.
        Swap,
        /// A swap of two pieces that need no run, such as two specials.
        Combine,
        /// Pieces fall by a row, and new ones enter.
        Fall,
        /// The marked pieces vanish.
        Clear,
        /// Runs are marked and scored.
        Mark,
        /// Cherries leave the board.
        Collect,
        /// Pieces slide diagonally, round a blocker.
        Slide,
        /// Wrapped gems blast for the second time.
        SecondBlast,
        /// A won level's spare moves become points.
        Reward,
        /// Chocolate takes a gem.
        Spread,
        /// A board with no legal swap is shuffled.
        Shuffle,
        /// The belts advance.
        Convey,
        /// The fuses burn down by one, and in survival the wave brings new ones.
        Burn,
        /// The finale fires every special.
        Volley,
    }
}

/// What one swap or one tick did. Pieces move first, and its squares are those of the board after
/// that. It prints as its event and its points.
///
/// ```
/// # use meta_crush_saga::Game;
/// let Game::Moving(moving) = "B Y Y
///                             G G G
///                             R B R".parse()? else { panic!() };
/// let (_, step) = moving.tick();
/// assert_eq!(step.to_string(), "mark, +3");
/// # Ok::<(), meta_crush_saga::Refusal>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Step(pub(super) engine::Step);

impl Step {
    /// What kind of step it was.
    ///
    /// ```
    /// # use meta_crush_saga::{Event, Game};
    /// let Game::Moving(moving) = "B Y G
    ///                             G . Y
    ///                             R B R".parse()? else { panic!() };
    /// assert_eq!(moving.tick().1.event(), Event::Fall);
    /// # Ok::<(), meta_crush_saga::Refusal>(())
    /// ```
    pub const fn event(&self) -> Event {
        Event::of(self.0.event)
    }

    /// What it added to the score.
    ///
    /// ```
    /// # use meta_crush_saga::Game;
    /// let Game::Moving(moving) = "B Y Y
    ///                             G G G
    ///                             R B R".parse()? else { panic!() };
    /// assert_eq!(moving.tick().1.points(), 3);
    /// # Ok::<(), meta_crush_saga::Refusal>(())
    /// ```
    pub const fn points(&self) -> u64 {
        self.0.points
    }

    /// What was matched, blasted, collected, burnt or cleared away.
    ///
    /// ```
    /// # use meta_crush_saga::Game;
    /// let Game::Moving(moving) = "B  Y Y R
    ///                             G- G G B
    ///                             R  B R Y
    ///                             > rules: saga".parse()? else { panic!() };
    /// assert_eq!(format!("{:?}", moving.tick().1.hit()), "[a2, b2, c2, d2]");
    /// # Ok::<(), meta_crush_saga::Refusal>(())
    /// ```
    pub const fn hit(&self) -> Squares {
        Squares(self.0.hit)
    }

    /// The specials that went off.
    ///
    /// ```
    /// # use meta_crush_saga::Game;
    /// let Game::Moving(moving) = "B  Y Y R
    ///                             G- G G B
    ///                             R  B R Y
    ///                             > rules: saga".parse()? else { panic!() };
    /// assert_eq!(format!("{:?}", moving.tick().1.fired()), "[a2]");
    /// # Ok::<(), meta_crush_saga::Refusal>(())
    /// ```
    pub const fn fired(&self) -> Squares {
        Squares(self.0.fired)
    }

    /// The new pieces: specials, chocolate, and whatever entered the board.
    ///
    /// ```
    /// # use meta_crush_saga::Game;
    /// let Game::Moving(moving) = "B Y G
    ///                             G . Y
    ///                             R B R".parse()? else { panic!() };
    /// assert_eq!(format!("{:?}", moving.tick().1.made()), "[b1]");
    /// # Ok::<(), meta_crush_saga::Refusal>(())
    /// ```
    pub const fn made(&self) -> Squares {
        Squares(self.0.made)
    }

    /// Where the pieces that moved have landed.
    ///
    /// ```
    /// # use meta_crush_saga::Game;
    /// let Game::Moving(moving) = "B Y G
    ///                             G . Y
    ///                             R B R".parse()? else { panic!() };
    /// assert_eq!(format!("{:?}", moving.tick().1.moved()), "[b2]");
    /// # Ok::<(), meta_crush_saga::Refusal>(())
    /// ```
    pub const fn moved(&self) -> Squares {
        let mut landed: Area = self.0.fell;
        each!(index, 0..self.0.moved.len, {
            landed.add(self.path(index).1.inner());
        });
        Squares(landed)
    }

    /// Where the piece on `square` came from, if it is one that [`moved`](Self::moved).
    ///
    /// ```
    /// # use meta_crush_saga::{Game, Square};
    /// let Game::Moving(moving) = "B Y G
    ///                             G # Y
    ///                             R . R
    ///                             > rules: saga".parse()? else { panic!() };
    /// assert_eq!(moving.tick().1.origin("b3".parse()?), Square::named("b1"));
    /// # Ok::<(), meta_crush_saga::Refusal>(())
    /// ```
    pub const fn origin(&self, square: Square) -> Option<Square> {
        each!(index, 0..self.0.moved.len, {
            let (from, to) = self.path(index);
            if to.inner().is(square.inner()) {
                return Some(from);
            }
        });
        let fell = square.is_on_some_board() && self.0.fell.contains(square.inner());
        if fell { Some(Square { row: square.row - 1, ..square }) } else { None }
    }

    const fn path(&self, index: usize) -> (Square, Square) {
        let engine::Swap { from, to } = self.0.moved.get(index);
        (Square::of(from), Square::of(to))
    }
}

impl fmt::Display for Step {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.points() {
            0 => write!(formatter, "{}", self.event()),
            points => write!(formatter, "{}, +{points}", self.event()),
        }
    }
}

impl fmt::Debug for Step {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut step = formatter.debug_struct("Step");
        step.field("event", &self.event()).field("points", &self.points());
        step.field("moved", &self.moved()).field("fired", &self.fired());
        step.field("hit", &self.hit()).field("made", &self.made()).finish()
    }
}
