//! What is played: the opening, the list of levels, and a level won by its own solution.

use std::time::{Duration, Instant};
use std::{fs, thread};

use anyhow::{Context, Result};

use crate::engine::board::Swap;
use crate::film::Film;
use crate::mirror::{self, Mirror};
use crate::sandbox::Sandbox;
use crate::sitting::Sitting;
use crate::terminal;

const OPENING_SWAPS: usize = 2;
/// It is about special gems, and is in the list's first column.
const LEVEL: usize = 6;

const KEYSTROKE: Duration = Duration::from_millis(125);
const GLANCE: Duration = Duration::from_millis(500);
const LAST_LOOK: Duration = Duration::from_millis(1500);

pub fn record(sandbox: &Sandbox) -> Result<Film> {
    let mut sitting = Sitting::start(sandbox, Mirror::read("opening.txt")?, &[])?;
    thread::sleep(GLANCE);
    for _ in 0..OPENING_SWAPS {
        sitting.swap(KEYSTROKE)?;
        sitting.catch_up();
    }

    choose_level(&mut sitting);
    let file = mirror::level_files()?.swap_remove(LEVEL - 1);
    sitting.mirror = Mirror::read(&file)?;
    sitting.catch_up();
    thread::sleep(GLANCE);
    // The keys' schedule starts after the glance.
    sitting.catch_up();
    for swap in solution(&fs::read_to_string(file)?)? {
        let keys = mirror::keys_for(sitting.mirror.effect().pointer.cursor, swap);
        keys.into_iter().for_each(|key| sitting.press(key, KEYSTROKE));
        sitting.catch_up();
    }

    thread::sleep(LAST_LOOK);
    let film = Film::of(&sitting.terminal, Instant::now());
    sitting.quit()?;
    Ok(film)
}

fn choose_level(sitting: &mut Sitting) {
    let mut press = |key: &str, pause: Duration| {
        thread::sleep(pause);
        sitting.terminal.send(key);
    };
    press("s", GLANCE);
    thread::sleep(GLANCE);
    (1..LEVEL).for_each(|_| press(terminal::DOWN, KEYSTROKE));
    press("\r", GLANCE);
}

fn solution(level: &str) -> Result<Vec<Swap>> {
    let lines = level.lines().filter_map(|line| line.strip_prefix("> solution:"));
    let swap =
        |word: &str| Swap::named(word.as_bytes()).with_context(|| format!("`{word}` is no swap"));
    lines.flat_map(str::split_whitespace).map(swap).collect()
}
