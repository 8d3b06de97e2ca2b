//! What is played: the title, the map, and a level won by its own solution, with its finale.

use std::fs;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};

use crate::engine::board::Swap;
use crate::engine::key::Key;
use crate::film::Film;
use crate::mirror::{self, Mirror};
use crate::sandbox::{Sandbox, Window};
use crate::sitting::Sitting;
use crate::terminal::{DOWN, RIGHT};

const WINDOW: Window = Window { size: (110, 30), true_colour: true };

/// Its solution opens with a striped gem and a wrapped one.
const LEVEL: usize = 6;
/// From the first level to that one, on the map.
const ROAD: [&str; LEVEL - 1] = [RIGHT, RIGHT, RIGHT, RIGHT, DOWN];
const ENTER: &str = "\r";

const KEYSTROKE: Duration = Duration::from_millis(100);
const GLANCE: Duration = Duration::from_millis(300);
const LOOK: Duration = Duration::from_millis(900);
/// Long enough for the stars to land.
const LAST_LOOK: Duration = Duration::from_millis(2200);

pub fn record(sandbox: &Sandbox) -> Result<Film> {
    let mut sitting = Sitting::start_in(WINDOW, sandbox, Mirror::read("opening.txt")?, &[])?;
    // A bare launch would show the title by itself, but would play the checkout's state file.
    press(&mut sitting, "m", GLANCE);
    let start = Instant::now();
    sitting.pause(LOOK);
    press(&mut sitting, "s", GLANCE);
    ROAD.into_iter().for_each(|key| press(&mut sitting, key, KEYSTROKE));
    sitting.pause(GLANCE);
    press(&mut sitting, ENTER, LOOK);
    press(&mut sitting, ENTER, GLANCE);

    let file = mirror::level_files()?.swap_remove(LEVEL - 1);
    sitting.mirror = Mirror::read(&file)?;
    sitting.mirror.two_key_swap = true;
    let swaps = mirror::solution(&fs::read_to_string(file)?)?;
    ensure!(swaps.len() > 2, "level {LEVEL} is too short to show the pane");

    // The combination gets the whole window.
    make(&mut sitting, swaps[0]);
    sitting.sit_out();
    sitting.pause(GLANCE);
    sitting.open_pane();
    sitting.catch_up();
    sitting.pause(KEYSTROKE * 2);
    let poster = Instant::now();
    for &swap in &swaps[1..swaps.len() - 1] {
        make(&mut sitting, swap);
        // The next swap cuts this cascade short, as it does for any player in a hurry.
        sitting.pause(GLANCE);
    }
    make(&mut sitting, swaps[swaps.len() - 1]);
    // The whole finale would double the file, so a key skips what follows the spare moves' volley.
    sitting.terminal.wait_for("Moves 0");
    sitting.pause(LOOK);
    press(&mut sitting, RIGHT, KEYSTROKE);
    sitting.mirror.press(Key::Settle);
    sitting.terminal.wait_for("Esc board");
    sitting.pause(LAST_LOOK);

    let film = Film::of(&sitting.terminal, start..Instant::now(), poster);
    ensure!(sitting.quit()?, "the game that was recorded is not the level's solution");
    Ok(film)
}

/// For the keys that the mirror does not know.
fn press(sitting: &mut Sitting, key: &str, then: Duration) {
    sitting.terminal.send(key);
    sitting.pause(then);
}

fn make(sitting: &mut Sitting, swap: Swap) {
    sitting.mirror.keys_for(swap).into_iter().for_each(|key| sitting.press(key, KEYSTROKE));
}
