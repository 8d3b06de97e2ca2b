//! A dry run of the keys, at native speed. It asks the bot where a key wants that, stops a
//! cascade that would keep the compiler busy for hours, and counts how much room the answer
//! needs. Only the keys and the counts go on to const evaluation, which plays them itself.

use super::crash::Crash;
use crate::bake::Counts;
use crate::bot;
use crate::engine::read::{Keys, Read, Scan};
use crate::engine::rules::{Game, Outcome, Phase};
use crate::engine::script::over_budget;
use crate::engine::{Input, Key, State, Swap};
use crate::wire::job::Start;

/// In play, one build takes on this share of [`Game::BUDGET`] at most: about a quarter of a second.
const PIECES: u64 = 125;

pub struct Rehearsal {
    start: Start,
    pub game: Game,
    /// What was played, as plain keys.
    pub keys: Vec<Key>,
    /// The swaps that those keys made.
    pub swaps: Vec<Swap>,
    /// How many ticks had been played after each key.
    ticks: Vec<u64>,
}

impl Rehearsal {
    pub fn new(state: &State) -> Self {
        let start = Start::Given(*state);
        let game = Crash::watch(|| Game::new(state), || Crash { start, keys: Vec::new() });
        Self { start, game, keys: Vec::new(), swaps: Vec::new(), ticks: Vec::new() }
    }

    pub fn counts(&self) -> Counts {
        let ticks = self.game.ticks_played() as usize;
        Counts { keys: self.keys.len(), swaps: self.swaps.len(), ticks, reel: 0 }
    }

    /// If the keys are more than one piece of work, keeps that much of them and returns the rest.
    /// The key that is cut in two stays with the rest, since all that it has done is tick.
    pub fn split_off_piece(&mut self) -> Vec<Key> {
        let most = self.game.most_ticks() / PIECES;
        let whole = self.ticks.partition_point(|&ticks| ticks <= most);
        let rest = self.keys.split_off(whole);
        if !rest.is_empty() {
            let played = self.ticks[..whole].last().copied().unwrap_or(0);
            self.keys.extend((played..most).map(|_| Key::Tick));
        }
        rest
    }

    pub fn play<'text>(&mut self, mut keys: Keys<'text>) -> Read<'text, ()> {
        while let Some(input) = keys.take()? {
            self.take(input, keys.place())?;
        }
        Ok(())
    }

    pub fn play_plain<'text>(&mut self, mut keys: Keys<'text>) -> Read<'text, ()> {
        while let Some(key) = keys.take_plain()? {
            self.press(key, keys.place())?;
        }
        Ok(())
    }

    pub fn press<'text>(&mut self, key: Key, place: Scan<'text>) -> Read<'text, Outcome> {
        let outcome = self.try_key(key, place)?;
        if let Outcome::Swapped(swap) = outcome {
            self.swaps.push(swap);
        }
        self.keys.push(key);
        self.ticks.push(self.game.ticks_played());
        Ok(outcome)
    }

    /// Plays `input`, with the bot's swap if it asks for that. On a board without a legal swap,
    /// all that is left of such a key is that it settles.
    pub fn take<'text>(&mut self, input: Input, place: Scan<'text>) -> Read<'text, ()> {
        let key: fn(Swap) -> Key = match input {
            Input::Key(key) => return self.press(key, place).map(drop),
            Input::Hint => Key::Suggest,
            Input::Auto => Key::Swap,
        };
        self.settle(place)?;
        let swap = match self.game.phase() {
            Phase::Settled(settled) => bot::best_swap(settled),
            Phase::Moving(_) => None,
        };
        self.press(swap.map_or(Key::Settle, key), place).map(drop)
    }

    pub fn settle<'text>(&mut self, place: Scan<'text>) -> Read<'text, ()> {
        self.try_key(Key::Settle, place).map(drop)
    }

    /// Runs rules that `later` keys would come to, without playing those.
    pub(super) fn foresee<T>(&self, later: &[Key], rules: impl FnOnce() -> T) -> T {
        Crash::watch(rules, || Crash { start: self.start, keys: [&self.keys, later].concat() })
    }

    fn try_key<'text>(&mut self, key: Key, place: Scan<'text>) -> Read<'text, Outcome> {
        let way = || Crash { start: self.start, keys: [&self.keys[..], &[key]].concat() };
        Crash::watch(|| self.game.press(key), way).map_err(|_| over_budget(place, &self.game))
    }
}
