//! The game's own bot.

use super::game::Settled;
use super::square::Swap;
use super::swaps::LegalSwap;
use crate::bot;
use crate::engine::rules::Phase;

impl Settled {
    /// The swap that the bot would make. It goes by what a player can see, and not by the gems to
    /// come. Its choice may change from one release to the next. Needs the feature `bot`.
    ///
    /// ```
    /// # use meta_crush_saga::Game;
    /// let Game::Settled(settled) = "Y B G B
    ///                               G G Y G
    ///                               R B R Y
    ///                               > rules: saga
    ///                               > refill: off".parse()? else { panic!() };
    /// assert_eq!(settled.hint().to_string(), "c1-c2");
    /// # Ok::<(), meta_crush_saga::Refusal>(())
    /// ```
    pub fn hint(&self) -> LegalSwap<'_> {
        let swap = bot::best_swap(&self.phase).expect("a game that is not over has a legal swap");
        self.swap(Swap::of(swap)).expect("the bot makes only legal swaps")
    }

    /// Swaps that win, each to be made once the board has settled. This search does know the gems
    /// to come. `None` if the game has no goal, or if the search gives up. Needs the feature `bot`.
    ///
    /// ```
    /// # use meta_crush_saga::Game;
    /// let Game::Settled(settled) = "B Y G
    ///                               G G Y
    ///                               R B R
    ///                               > rules: saga
    ///                               > goal: G 3".parse()? else { panic!() };
    /// assert_eq!(settled.solve(), Some(vec!["c1-c2".parse()?]));
    /// # Ok::<(), meta_crush_saga::Refusal>(())
    /// ```
    pub fn solve(&self) -> Option<Vec<Swap>> {
        let line = bot::winning_line(&Phase::Settled(self.phase))?;
        Some(line.into_iter().map(Swap::of).collect())
    }
}
