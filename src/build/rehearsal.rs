//! A dry run of the keys, at native speed. It asks the bot where a key wants that, stops a
//! cascade that would keep the compiler busy for hours, and counts how much room the answer
//! needs. Only the keys and the counts go on to const evaluation, which plays them itself.

use crate::bot;
use crate::engine::bake::Tally;
use crate::engine::board::Swap;
use crate::engine::key::{Input, Key};
use crate::engine::read::{self, Keys, Read, Scan};
use crate::engine::rules::{Game, Outcome, Phase};
use crate::engine::state::State;

pub struct Rehearsal {
    pub game: Game,
    /// What was played, as plain keys.
    pub keys: Vec<Key>,
    /// The swaps that those keys made.
    pub swaps: Vec<Swap>,
}

impl Rehearsal {
    pub fn new(state: &State) -> Self {
        Self { game: Game::new(state), keys: Vec::new(), swaps: Vec::new() }
    }

    pub fn tally(&self) -> Tally {
        Tally {
            keys: self.keys.len(),
            swaps: self.swaps.len(),
            ticks: self.game.ticks_played() as usize,
        }
    }

    pub fn play<'text>(&mut self, mut keys: Keys<'text>) -> Read<'text, ()> {
        while let Some(input) = keys.take()? {
            let key = match input {
                Input::Key(key) => key,
                Input::Hint | Input::Auto => self.ask_bot(input, keys.place())?,
            };
            self.press(key, keys.place())?;
        }
        Ok(())
    }

    pub fn play_plain<'text>(&mut self, mut keys: Keys<'text>) -> Read<'text, ()> {
        while let Some(key) = keys.take_plain()? {
            self.press(key, keys.place())?;
        }
        Ok(())
    }

    pub fn press<'text>(&mut self, key: Key, place: Scan<'text>) -> Read<'text, ()> {
        let outcome = self.game.press(key).map_err(|_| read::over_budget(place, &self.game))?;
        if let Outcome::Swapped(swap) = outcome {
            self.swaps.push(swap);
        }
        self.keys.push(key);
        Ok(())
    }

    /// On a board without a legal swap, all that is left of the key is that it settles.
    fn ask_bot<'text>(&mut self, input: Input, place: Scan<'text>) -> Read<'text, Key> {
        self.game.settle().map_err(|_| read::over_budget(place, &self.game))?;
        let swap = match self.game.phase() {
            Phase::Settled(settled) => bot::best_swap(settled),
            Phase::Moving(_) => None,
        };
        Ok(swap.map_or(Key::Settle, if input == Input::Hint { Key::Suggest } else { Key::Swap }))
    }
}
