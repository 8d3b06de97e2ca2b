//! A dry run of the keys, at native speed. It asks the bot where a key wants that, stops a
//! cascade that would keep the compiler busy for hours, and counts how much room the answer
//! needs. Only the keys and the counts go on to const evaluation, which plays them itself.

use super::crash;
use super::plain_job::PlainJob;
use crate::bake::Counts;
use crate::bot;
use crate::engine::playback::over_budget;
use crate::engine::read::{Keys, Read, Scan, refuse};
use crate::engine::rules::{Game, Outcome, Phase, Refused};
use crate::engine::{Input, Key, State, Swap};
use crate::wire::answer::Forecast;
use crate::wire::job::Start;

/// In play, one build takes on this share of [`Game::BUDGET`] at most: about a quarter of a second.
const PIECES: u64 = 125;
/// A forecast follows a cascade for this share of the budget: on 9×9, several of the longest finales.
const FORECASTS: u64 = 16;

/// The ticks that there is room to trace for each key that is not rehearsed.
const TICKS_PER_UNSEEN_KEY: usize = 200;

const TICKS_AT_A_TIME: u64 = 1_000;

pub struct Rehearsal {
    start: Start,
    pub game: Game,
    /// What was played, as plain keys.
    pub keys: Vec<Key>,
    /// The swaps that those keys made.
    pub swaps: Vec<Swap>,
    /// Those that they asked for in vain.
    pub refused: Vec<Refused>,
    /// The most help that they had of the bot: a hint, or its swap.
    pub asked: Option<Input>,
    /// How many ticks had been played after each key.
    ticks: Vec<u64>,
    /// How many keys it took to make the last swap.
    keys_to_last_swap: usize,
    /// A swap is among the keys that were split off, so the game here is ahead of the job's.
    is_ahead: bool,
    /// Where among the keys the rival first chooses a swap. The game here stops short of that, since
    /// only const evaluation knows the choice.
    pub first_reply: Option<usize>,
}

impl Rehearsal {
    pub fn new(state: &State) -> Self {
        let start = Start::Given(*state);
        let game = crash::watch(|| Game::new(state), || PlainJob { start, keys: Vec::new() });
        let (keys, swaps, asked, ticks, keys_to_last_swap, is_ahead) = Default::default();
        Self {
            start,
            game,
            keys,
            swaps,
            asked,
            ticks,
            keys_to_last_swap,
            is_ahead,
            refused: Vec::new(),
            first_reply: None,
        }
    }

    pub fn counts(&self) -> Counts {
        let unseen = self.first_reply.map_or(0, |first| self.keys.len() - first);
        let ticks = self.game.ticks_played() as usize + unseen * TICKS_PER_UNSEEN_KEY;
        Counts { keys: self.keys.len(), swaps: self.swaps.len() + unseen, ticks, reel: 0 }
    }

    /// If the keys are more than one piece of work, keeps that much of them and returns the rest.
    /// The key that is cut in two stays with the rest, since all that it has done is tick.
    pub fn split_off_piece(&mut self) -> Vec<Key> {
        let most = self.game.most_ticks() / PIECES;
        let whole = self.ticks.partition_point(|&ticks| ticks <= most);
        self.first_reply.take_if(|first| *first >= whole);
        if let Some(first) = self.first_reply {
            return self.keys.split_off(first + 1);
        }
        let rest = self.keys.split_off(whole);
        self.is_ahead = self.keys_to_last_swap > whole || rest.contains(&Key::Reply);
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

    pub fn press<'text>(&mut self, mut key: Key, place: Scan<'text>) -> Read<'text, Outcome> {
        if self.first_reply.is_some() {
            self.keys.push(key);
            return Ok(Outcome::Other);
        }
        let outcome = self.try_key(key, place)?;
        if key == Key::Reply {
            match self.game.phase() {
                Phase::Settled(it) if it.awaits_reply() => self.first_reply = Some(self.keys.len()),
                Phase::Settled(_) | Phase::Moving(_) => key = Key::Settle,
            }
        }
        self.refused.extend(self.game.refused(key, outcome));
        if let Outcome::Swapped(swap) = outcome {
            self.swaps.push(swap);
            self.keys_to_last_swap = self.keys.len() + 1;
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
        if self.first_reply.is_some() {
            refuse!(
                place,
                ["the bot cannot follow `reply`, which the compiler plays after the bot has run"],
                ["play up to `reply` with `step --write`, and then ask for `", input, "`"]
            );
        }
        self.settle(place)?;
        let swap = match self.game.phase() {
            Phase::Settled(settled) => self.foresee(&[Key::Settle], || bot::best_swap(settled)),
            Phase::Moving(_) => None,
        };
        if swap.is_some() && self.asked != Some(Input::Auto) {
            self.asked = Some(input);
        }
        self.press(swap.map_or(Key::Settle, key), place).map(drop)
    }

    /// How the board will stand at rest, after `swap` if one is given. With this the runner can
    /// store a result when its last swap is made. `None` for a cascade that may never end.
    pub(super) fn forecast(&self, swap: Option<Swap>) -> Option<Forecast> {
        let keys = Vec::from_iter(swap.map(Key::Swap).into_iter().chain([Key::Settle]));
        if self.is_ahead || self.first_reply.is_some() {
            return None;
        }
        self.foresee(&keys, || {
            let rest = |phase: Phase| match phase {
                Phase::Moving(moving) => moving.run(self.game.most_ticks() / FORECASTS).0,
                Phase::Settled(_) => phase,
            };
            let phase = match (rest(*self.game.phase()), swap) {
                (Phase::Settled(settled), Some(swap)) => rest(settled.swap(swap)?.play().0),
                (phase, _) => phase,
            };
            let Phase::Settled(end) = phase else { return None };
            Some(Forecast {
                score: end.position().score,
                rounds: end.rounds(),
                ending: end.ending(),
            })
        })
    }

    pub fn settle<'text>(&mut self, place: Scan<'text>) -> Read<'text, ()> {
        self.try_key(Key::Settle, place).map(drop)
    }

    /// Runs rules that `later` keys would come to, without playing those.
    pub(super) fn foresee<T>(&self, later: &[Key], rules: impl FnOnce() -> T) -> T {
        crash::watch(rules, || PlainJob { start: self.start, keys: [&self.keys, later].concat() })
    }

    fn try_key<'text>(&mut self, key: Key, place: Scan<'text>) -> Read<'text, Outcome> {
        let way = || PlainJob { start: self.start, keys: [&self.keys[..], &[key]].concat() };
        // In pieces, so that a very long cascade is not taken for a rule that never ends.
        while key.settles() && crash::watch(|| self.game.run(TICKS_AT_A_TIME), way) {}
        crash::watch(|| self.game.press(key), way).map_err(|_| over_budget(place, &self.game))
    }
}
