//! A game, and the three phases that it can be in.

use core::fmt;
use core::hash::{Hash, Hasher};
use core::str::FromStr;

use super::goal::Ending;
use super::position::{Position, Rules};
use super::step::Step;
use super::text::{Refusal, played};
use crate::engine::kit::attempt;
use crate::engine::rules::{self, Phase};
use crate::engine::{self, Deal, Mode, Random, State};

/// A game, in one of its three phases. It parses from a state file, and prints as one.
///
/// Nothing changes a game in place but [`steps`](Self::steps). A swap or a tick gives a new one, so
/// to look ahead is just to play.
///
/// ```
/// # use meta_crush_saga::Game;
/// let mut game: Game = "B Y G
///                       G G Y
///                       R B R
///                       > refill: off".parse()?;
/// let ending = loop {
///     game = match &game {
///         Game::Settled(settled) => settled.swaps().next().unwrap().play().0,
///         Game::Moving(moving) => moving.tick().0,
///         Game::Over(over) => break over.ending(),
///     };
/// };
/// assert_eq!(ending.to_string(), "no legal swap");
/// # Ok::<(), meta_crush_saga::Refusal>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[expect(clippy::large_enum_variant, reason = "there is no `Box` at compile time")]
pub enum Game {
    /// The board has something left to do by itself.
    Moving(Moving),
    /// The board is at rest, and there is a swap to make.
    Settled(Settled),
    /// The game has ended.
    Over(Over),
}

impl Game {
    /// Reads anything that a state file may hold, and plays the keys of its `> input:` lines. It is
    /// `parse` for a `const`, and [`game!`](crate::game) is this with a refusal as a failed build.
    ///
    /// ```
    /// # use meta_crush_saga::Game;
    /// const BOARD: &str = "B Y G
    ///                      G G Y
    ///                      R B R";
    /// const _: () = assert!(matches!(Game::read(BOARD), Ok(Game::Settled(_))));
    /// ```
    ///
    /// # Errors
    ///
    /// A [`Refusal`], for the same reasons as [`play`](crate::play) gives one.
    pub const fn read(text: &str) -> Result<Self, Refusal> {
        // With no key at all, the board would tick.
        let game = attempt!(played(text, "show"));
        Ok(Self::of(game.phase(), game.state()))
    }

    /// A new game of 30 moves, on the usual board for the rules. A seed always deals the same one.
    ///
    /// ```
    /// # use meta_crush_saga::{Game, Rules};
    /// let game = Game::deal(Rules::Classic, 7);
    /// let top: String = game.position().cells().take(8).map(|(_, it)| it.to_string()).collect();
    /// assert_eq!(top, "GGYYRGRR");
    /// ```
    pub const fn deal(rules: Rules, seed: u64) -> Self {
        let state = rules::new_game(Deal::usual(rules.inner(), Mode::Counted, seed));
        Self::of(&Phase::of(&state.position), state)
    }

    /// The same game with other gems to come.
    ///
    /// ```
    /// # use meta_crush_saga::{Game, Rules};
    /// let game = Game::deal(Rules::Saga, 7);
    /// assert!(game.reseeded(8).position().cells().eq(game.position().cells()));
    /// assert!(game.reseeded(8).to_string().contains("> seed: 8\n"));
    /// ```
    #[must_use = "this gives a new game, and leaves the old one as it is"]
    pub const fn reseeded(&self, seed: u64) -> Self {
        let state = self.position().0;
        Self::of(&Phase::of(&engine::Position { random: Random { seed }, ..state.position }), state)
    }

    /// The board, the score, the moves and the goals.
    ///
    /// ```
    /// # use meta_crush_saga::Game;
    /// let game: Game = "B Y G
    ///                   G G Y
    ///                   R B R".parse()?;
    /// assert_eq!(game.position().moves(), Some(30));
    /// # Ok::<(), meta_crush_saga::Refusal>(())
    /// ```
    pub const fn position(&self) -> &Position {
        match self {
            Self::Moving(Moving { position, .. })
            | Self::Settled(Settled { position, .. })
            | Self::Over(Over { position, .. }) => position,
        }
    }

    /// The game once its board has come to rest. With few colours on a large board that may never
    /// happen, so after 10,000 ticks it is returned still moving.
    ///
    /// ```
    /// # use meta_crush_saga::Game;
    /// let game: Game = "B Y Y
    ///                   G G G
    ///                   R B R
    ///                   > refill: off".parse()?;
    /// assert!(game.settle().to_string().contains("| B (Y) Y |"));
    /// # Ok::<(), meta_crush_saga::Refusal>(())
    /// ```
    #[must_use = "this gives a new game, and leaves the old one as it is"]
    pub const fn settle(&self) -> Self {
        match self {
            Self::Moving(moving) => Self::of(&moving.phase.run(10_000).0, moving.position.0),
            Self::Settled(_) | Self::Over(_) => *self,
        }
    }

    /// An iterator that ticks this game for as long as it is moving. In a `const`, use
    /// [`Moving::tick`].
    ///
    /// ```
    /// # use meta_crush_saga::Game;
    /// let mut game: Game = "B Y Y
    ///                       G G G
    ///                       R B R
    ///                       > refill: off".parse()?;
    /// let steps = Vec::from_iter(game.steps().map(|step| step.to_string()));
    /// assert_eq!(steps, ["mark, +3", "clear", "fall"]);
    /// assert_eq!(game.position().score(), 3);
    /// # Ok::<(), meta_crush_saga::Refusal>(())
    /// ```
    #[must_use = "an iterator does nothing until it is used"]
    pub fn steps(&mut self) -> impl Iterator<Item = Step> {
        core::iter::from_fn(move || {
            let Self::Moving(moving) = &self else { return None };
            let step;
            (*self, step) = moving.tick();
            Some(step)
        })
    }

    /// The game in `phase`, with the cursor and the notes of `state`.
    pub(super) const fn of(phase: &Phase, state: State) -> Self {
        let position = Position(State { position: *phase.position(), ..state });
        match (*phase, phase.ending()) {
            (Phase::Moving(phase), _) => Self::Moving(Moving { position, phase }),
            (Phase::Settled(phase), None) => Self::Settled(Settled { position, phase }),
            (Phase::Settled(_), Some(ending)) => {
                Self::Over(Over { position, ending: Ending::of(ending) })
            }
        }
    }
}

impl FromStr for Game {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        Self::read(text)
    }
}

impl fmt::Display for Game {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self.position(), formatter)
    }
}

/// A game whose board has something left to do by itself: the only kind that ticks.
///
/// ```
/// # use meta_crush_saga::Game;
/// let game: Game = "B Y G
///                   G . Y
///                   R B R".parse()?;
/// assert!(matches!(game, Game::Moving(_)));
/// # Ok::<(), meta_crush_saga::Refusal>(())
/// ```
#[derive(Clone, Copy)]
pub struct Moving {
    position: Position,
    phase: rules::Moving,
}

impl Moving {
    /// The game one tick later, and what that tick did.
    ///
    /// ```
    /// # use meta_crush_saga::{Event, Game};
    /// let Game::Moving(moving) = "B Y Y
    ///                             G G G
    ///                             R B R".parse()? else { panic!() };
    /// let (game, step) = moving.tick();
    /// assert_eq!(step.event(), Event::Mark);
    /// assert_eq!(game.position().score(), 3);
    /// # Ok::<(), meta_crush_saga::Refusal>(())
    /// ```
    #[must_use = "this gives a new game, and leaves the old one as it is"]
    pub const fn tick(&self) -> (Game, Step) {
        (Game::of(&self.phase.tick(), self.position.0), Step(*self.phase.step()))
    }

    /// The position before the tick.
    ///
    /// ```
    /// # use meta_crush_saga::Game;
    /// let Game::Moving(moving) = "B Y Y
    ///                             G G G
    ///                             R B R".parse()? else { panic!() };
    /// assert_eq!(moving.position().score(), 0);
    /// # Ok::<(), meta_crush_saga::Refusal>(())
    /// ```
    pub const fn position(&self) -> &Position {
        &self.position
    }
}

/// A game that waits for a swap: the only kind that offers one, and it always has one to offer.
///
/// ```
/// # use meta_crush_saga::Game;
/// let Game::Settled(settled) = "B Y G
///                               G G Y
///                               R B R".parse()? else { panic!() };
/// assert_eq!(settled.swaps().count(), 1);
/// # Ok::<(), meta_crush_saga::Refusal>(())
/// ```
#[derive(Clone, Copy)]
pub struct Settled {
    position: Position,
    pub(super) phase: rules::Settled,
}

impl Settled {
    /// [`Game::reseeded`], for a bot that tries a swap against many guesses at the gems to come.
    ///
    /// ```
    /// # use meta_crush_saga::{Game, Rules};
    /// let Game::Settled(settled) = Game::deal(Rules::Saga, 7) else { panic!() };
    /// let swap = settled.swaps().next().unwrap().swap();
    /// let after = |seed| settled.reseeded(seed).swap(swap).unwrap().play().0.settle();
    /// assert_ne!(after(1), after(2));
    /// ```
    #[must_use = "this gives a new game, and leaves the old one as it is"]
    pub const fn reseeded(&self, seed: u64) -> Self {
        let Some(phase) = self.phase.reseeded(Random { seed }) else { return *self };
        Self { position: Position(State { position: *phase.position(), ..self.position.0 }), phase }
    }

    /// The position before the swap.
    ///
    /// ```
    /// # use meta_crush_saga::Game;
    /// let Game::Settled(settled) = "B Y G
    ///                               G G Y
    ///                               R B R".parse()? else { panic!() };
    /// assert_eq!(settled.position().moves(), Some(30));
    /// # Ok::<(), meta_crush_saga::Refusal>(())
    /// ```
    pub const fn position(&self) -> &Position {
        &self.position
    }
}

/// A game that has ended. It neither ticks nor swaps.
///
/// ```
/// # use meta_crush_saga::Game;
/// let game: Game = "R G B
///                   B Y R
///                   R G B".parse()?;
/// assert!(matches!(game, Game::Over(_)));
/// # Ok::<(), meta_crush_saga::Refusal>(())
/// ```
#[derive(Clone, Copy)]
pub struct Over {
    position: Position,
    ending: Ending,
}

impl Over {
    /// Why it ended.
    ///
    /// ```
    /// # use meta_crush_saga::{Ending, Game};
    /// let game: Game = "B Y Y
    ///                   G G G
    ///                   R B R
    ///                   > rules: saga
    ///                   > goal: G 3".parse()?;
    /// let Game::Over(over) = game.settle() else { panic!() };
    /// assert_eq!(over.ending(), Ending::Won { stars: 1 });
    /// # Ok::<(), meta_crush_saga::Refusal>(())
    /// ```
    pub const fn ending(&self) -> Ending {
        self.ending
    }

    /// The last position.
    ///
    /// ```
    /// # use meta_crush_saga::Game;
    /// let Game::Over(over) = "B Y G
    ///                         G G Y
    ///                         R B R
    ///                         > score: 90
    ///                         > moves: 0".parse()? else { panic!() };
    /// assert_eq!(over.position().score(), 90);
    /// # Ok::<(), meta_crush_saga::Refusal>(())
    /// ```
    pub const fn position(&self) -> &Position {
        &self.position
    }
}

/// A phase follows from its position, so it prints and compares as that does.
macro_rules! is_its_position {
    ($($Phase:ident),+) => {$(
        impl From<$Phase> for Game {
            fn from(phase: $Phase) -> Self {
                Self::$Phase(phase)
            }
        }

        impl PartialEq for $Phase {
            fn eq(&self, other: &Self) -> bool {
                self.position == other.position
            }
        }

        impl Eq for $Phase {}

        impl Hash for $Phase {
            fn hash<H: Hasher>(&self, hasher: &mut H) {
                self.position.hash(hasher);
            }
        }

        impl fmt::Display for $Phase {
            fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
                fmt::Display::fmt(&self.position, formatter)
            }
        }

        impl fmt::Debug for $Phase {
            fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
                fmt::Debug::fmt(&self.position, formatter)
            }
        }
    )+};
}
is_its_position!(Moving, Settled, Over);
