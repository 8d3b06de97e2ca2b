//! What a position says of its level: the name, the colours, the stars and the goals.

use core::iter::FusedIterator;

use super::goal::Goal;
use super::position::Position;
use crate::engine::{self, rules};

impl Position {
    /// The level's name, if it has one.
    ///
    /// ```
    /// # use meta_crush_saga::Game;
    /// let game: Game = "B Y G
    ///                   G G Y
    ///                   R B R
    ///                   > name: Top shelf".parse()?;
    /// assert_eq!(game.position().name(), Some("Top shelf"));
    /// # Ok::<(), meta_crush_saga::Refusal>(())
    /// ```
    pub const fn name(&self) -> Option<&str> {
        let name = &self.0.notes.name;
        if name.is_empty() { None } else { Some(name.as_str()) }
    }

    /// How many colours drop: the first so many of R, G, B, Y, P and O.
    ///
    /// ```
    /// # use meta_crush_saga::{Game, Rules};
    /// assert_eq!(Game::deal(Rules::Saga, 7).position().colours(), 5);
    /// ```
    pub const fn colours(&self) -> usize {
        self.0.position.colours
    }

    /// The level's scores for one, two and three stars, if it has any. A win that falls short of
    /// the first still earns one.
    ///
    /// ```
    /// # use meta_crush_saga::Game;
    /// let game: Game = "B Y G
    ///                   G G Y
    ///                   R B R
    ///                   > rules: saga
    ///                   > stars: 100 400 900".parse()?;
    /// assert_eq!(game.position().stars(), Some([100, 400, 900]));
    /// # Ok::<(), meta_crush_saga::Refusal>(())
    /// ```
    pub const fn stars(&self) -> Option<[u64; 3]> {
        self.0.position.stars
    }

    /// How much of a goal is left, or `None` if the game does not have it. It is met at 0.
    ///
    /// ```
    /// # use meta_crush_saga::{Game, Goal};
    /// let game: Game = "B  Y G
    ///                   G= G Y
    ///                   R~ B R
    ///                   > rules: saga
    ///                   > goal: jelly".parse()?;
    /// assert_eq!(game.position().goal(Goal::Jelly), Some(3));
    /// assert_eq!(game.position().goal(Goal::Score), None);
    /// # Ok::<(), meta_crush_saga::Refusal>(())
    /// ```
    pub const fn goal(&self, goal: Goal) -> Option<u64> {
        let mut goals = self.goals();
        while let Some((own, left)) = goals.pop() {
            if own.inner().is(goal.inner()) {
                return Some(left);
            }
        }
        None
    }

    /// Every goal and how much of it is left.
    ///
    /// ```
    /// # use meta_crush_saga::{Game, Goal};
    /// let game: Game = "B Y G
    ///                   G G Y
    ///                   R B R
    ///                   > rules: saga
    ///                   > score: 100
    ///                   > goal: score 500, bomb 1".parse()?;
    /// assert!(game.position().goals().eq([(Goal::Score, 400), (Goal::Bombs, 1)]));
    /// # Ok::<(), meta_crush_saga::Refusal>(())
    /// ```
    pub const fn goals(&self) -> Goals<'_> {
        Goals { position: self, left: self.0.position.goals.as_slice() }
    }
}

/// An iterator over a game's goals, from [`Position::goals`].
///
/// ```
/// # use meta_crush_saga::{Game, Rules};
/// assert_eq!(Game::deal(Rules::Classic, 7).position().goals().count(), 0);
/// ```
#[derive(Clone)]
pub struct Goals<'game> {
    position: &'game Position,
    left: &'game [engine::Goal],
}

impl Goals<'_> {
    /// Takes out the next goal. It is `next` for a `const`.
    ///
    /// ```
    /// # use meta_crush_saga::{Game, Goal, game};
    /// const LEVEL: Game = game!("B Y G
    ///                            G G Y
    ///                            R B R
    ///                            > rules: saga
    ///                            > goal: bomb 2");
    /// const FIRST: Option<(Goal, u64)> = LEVEL.position().goals().pop();
    /// assert_eq!(FIRST, Some((Goal::Bombs, 2)));
    /// ```
    pub const fn pop(&mut self) -> Option<(Goal, u64)> {
        let [goal, rest @ ..] = self.left else { return None };
        self.left = rest;
        Some((Goal::of(goal.aim), rules::remaining(&self.position.0.position, *goal)))
    }
}

impl Iterator for Goals<'_> {
    type Item = (Goal, u64);

    fn next(&mut self) -> Option<Self::Item> {
        self.pop()
    }
}

impl FusedIterator for Goals<'_> {}
