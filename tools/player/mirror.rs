//! The same game, played at run time, to choose keys and to know what the screen must show.

use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{fs, iter};

use anyhow::{Context, Result, anyhow, ensure};

use crate::engine::board::{Direction, Size, Square, Swap};
use crate::engine::key::{Key, Pointer};
use crate::engine::rules::{self, Game, Phase};
use crate::engine::state::{Event, Position, Random, Rules, State};
use crate::engine::{draw, pace, playback};

/// More than any run makes, and too few for the screen to call them endless.
const PLENTY_OF_MOVES: u64 = 999;

/// What a key changes at once, however far a cascade has got.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Effect {
    pub pointer: Pointer,
    pub moves: u64,
}

#[derive(Clone, Copy)]
pub struct Mirror {
    game: Game,
    /// Seeded, so that every run plays the same game.
    chance: Random,
    /// An arrow from the selection swaps at once, as at the keyboard. In a script it does not.
    pub two_key_swap: bool,
}

/// What a board does by itself.
#[derive(Clone, Copy)]
pub struct Cascade {
    pub ticks: usize,
    /// The sum of the delays that are baked with its frames, until the last of them shows.
    pub pace: Duration,
}

impl Mirror {
    fn new(state: State) -> Self {
        Self { game: Game::new(&state), chance: Random { seed: 1 }, two_key_swap: false }
    }

    fn prolonged(self) -> Self {
        let mut state = self.game.state();
        state.position.moves = PLENTY_OF_MOVES;
        Self::new(state)
    }

    /// A file of the `state` folder.
    pub fn read(path: impl AsRef<Path>) -> Result<Self> {
        let path = state_folder().join(path);
        let text =
            fs::read_to_string(&path).with_context(|| format!("cannot read {}", path.display()))?;
        Self::parse(&text).with_context(|| format!("cannot play {}", path.display()))
    }

    pub fn parse(text: &str) -> Result<Self> {
        let game = playback::play(text, "show").map_err(|_| anyhow!("the board is refused"))?;
        Ok(Self::new(game.state()))
    }

    pub fn opening() -> Result<Self> {
        Self::read("opening.txt").map(Self::prolonged)
    }

    pub fn classic(width: usize, height: usize) -> Result<Self> {
        let size = Size::new(width, height).context("no such size")?;
        Ok(Self::new(State::of(rules::deal(size, Rules::Classic, 1))))
    }

    /// A dealt board with no goal.
    pub fn saga(width: usize, height: usize, moves: u64) -> Result<Self> {
        let size = Size::new(width, height).context("no such size")?;
        Ok(Self::new(State::of(Position { moves, ..rules::deal(size, Rules::Saga, 1) })))
    }

    /// A 9×9 level with many kinds of piece, but no fuse to end a long game of random swaps.
    pub fn saga_level() -> Result<Self> {
        Self::read(&level_files()?[29]).map(Self::prolonged)
    }

    pub fn position(&self) -> &Position {
        self.game.position()
    }

    pub fn size(&self) -> Size {
        self.position().board.size()
    }

    pub fn frame(&self) -> String {
        draw::frame(&self.game).as_str().into()
    }

    pub fn effect(&self) -> Effect {
        Effect { pointer: self.game.pointer, moves: self.position().moves }
    }

    pub fn press(&mut self, key: Key) {
        let Pointer { cursor, selection } = self.game.pointer;
        self.game.press(key).expect("a benchmark's game is within one build's budget");
        let steps_off = matches!(key, Key::Arrow(_)) && self.game.pointer.cursor != cursor;
        if self.two_key_swap && selection == Some(cursor) && steps_off {
            self.press(Key::Space);
        }
    }

    /// Timed as by the runner's `Clock::due`.
    pub fn cascade(&self) -> Cascade {
        let (mut game, mut ticks, mut milliseconds, mut fallen) = (self.game, 0, 0, 0_usize);
        while let (shown, Some(next)) = (game.step, game.tick()) {
            milliseconds += shown.map_or(0, |step| {
                let blast = if step.fired.is_empty() { 0 } else { pace::BLAST };
                pace::during(&step, fallen.saturating_sub(1)) + blast
            });
            if shown.is_none() || !matches!(next, Event::Fall | Event::Slide) {
                milliseconds += pace::before(next, fallen);
            }
            fallen = if next == Event::Fall { fallen + 1 } else { 0 };
            ticks += 1;
        }
        let has_finale = self.position().encore == 0 && game.position().encore > 0;
        milliseconds += if has_finale { pace::BANNER } else { 0 };
        Cascade { ticks, pace: Duration::from_millis(milliseconds) }
    }

    pub fn choose_swap(&mut self) -> Result<Swap> {
        let choices = self.choices()?;
        Ok(choices[self.chance.below(choices.len())].0)
    }

    /// The swap that scores most.
    pub fn biggest_swap(&self) -> Result<Swap> {
        let best = self.choices()?.into_iter().max_by_key(|(_, score)| *score);
        Ok(best.expect("there is a choice").0)
    }

    /// The legal swaps for the board once it has settled, less those that end the game, each with
    /// the score that it leads to.
    fn choices(&self) -> Result<Vec<(Swap, u64)>> {
        let settled = self.after(Key::Settle);
        let Phase::Settled(board) = settled.game.phase() else { unreachable!() };
        let mut swaps = board.swaps();
        let outcome = |swap: Swap| {
            let after = settled.after(Key::Swap(swap)).after(Key::Settle);
            after.game.phase().ending().is_none().then(|| (swap, after.position().score))
        };
        let choices = Vec::from_iter(iter::from_fn(|| swaps.pop()).filter_map(outcome));
        ensure!(!choices.is_empty(), "the game is about to end: ask for fewer runs");
        Ok(choices)
    }

    /// The arrows and the spaces for the next random swap. They are not pressed yet.
    pub fn keys_to_swap(&mut self) -> Result<Vec<Key>> {
        let swap = self.choose_swap()?;
        Ok(self.keys_for(swap))
    }

    /// Walks to the swap, selects, steps over, and presses space again if that is needed.
    pub fn keys_for(&self, Swap { from, to }: Swap) -> Vec<Key> {
        let confirm = Vec::from_iter((!self.two_key_swap).then_some(Key::Space));
        [arrows(self.game.pointer.cursor, from), vec![Key::Space], arrows(from, to), confirm]
            .concat()
    }

    fn after(mut self, key: Key) -> Self {
        self.press(key);
        self
    }
}

fn state_folder() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("state")
}

/// In the saga's order.
pub fn level_files() -> Result<Vec<PathBuf>> {
    let entries = fs::read_dir(state_folder().join("levels"))?;
    let mut paths = Vec::from_iter(entries.flatten().map(|entry| entry.path()));
    paths.sort();
    Ok(paths)
}

/// The swaps that win a level.
pub fn solution(level: &str) -> Result<Vec<Swap>> {
    let lines = level.lines().filter_map(|line| line.strip_prefix("> solution:"));
    let swap =
        |word: &str| Swap::named(word.as_bytes()).with_context(|| format!("`{word}` is no swap"));
    lines.flat_map(str::split_whitespace).map(swap).collect()
}

pub fn arrows(from: Square, to: Square) -> Vec<Key> {
    let along = |from: usize, to: usize, back, forth| {
        vec![Key::Arrow(if to < from { back } else { forth }); from.abs_diff(to)]
    };
    let across = along(from.column, to.column, Direction::Left, Direction::Right);
    [across, along(from.row, to.row, Direction::Up, Direction::Down)].concat()
}
