//! What is played: the title, the map, and a level won by its own solution, with its finale.

use std::fs;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};

use crate::engine::board::Swap;
use crate::engine::key::Key;
use crate::film::Film;
use crate::live::LiveGame;
use crate::mirror::{self, Mirror};
use crate::sandbox::{Sandbox, Window};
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
    let mut live = LiveGame::start_in(WINDOW, sandbox, Mirror::read("opening.txt")?, &[])?;
    // A bare launch would show the title by itself, but would play the checkout's state file.
    press(&mut live, "m", GLANCE);
    let start = Instant::now();
    live.pause(LOOK);
    press(&mut live, "s", GLANCE);
    ROAD.into_iter().for_each(|key| press(&mut live, key, KEYSTROKE));
    live.pause(GLANCE);
    press(&mut live, ENTER, LOOK);
    press(&mut live, ENTER, GLANCE);

    let file = mirror::level_files()?.swap_remove(LEVEL - 1);
    live.mirror = Mirror::read(&file)?;
    live.mirror.two_key_swap = true;
    let swaps = mirror::solution(&fs::read_to_string(file)?)?;
    ensure!(swaps.len() > 2, "level {LEVEL} is too short to show the pane");

    // The combination gets the whole window.
    make(&mut live, swaps[0]);
    live.sit_out();
    live.pause(GLANCE);
    live.open_pane();
    live.catch_up();
    live.pause(KEYSTROKE * 2);
    let poster = Instant::now();
    for &swap in &swaps[1..swaps.len() - 1] {
        make(&mut live, swap);
        // The next swap cuts this cascade short, as it does for any player in a hurry.
        live.pause(GLANCE);
    }
    make(&mut live, swaps[swaps.len() - 1]);
    // The whole finale would double the file, so a key skips what follows the spare moves' volley.
    live.terminal.wait_for("Moves 0");
    live.pause(LOOK);
    press(&mut live, RIGHT, KEYSTROKE);
    live.mirror.press(Key::Settle);
    live.terminal.wait_for("Esc board");
    live.pause(LAST_LOOK);

    let film = Film::of(&live.terminal, start..Instant::now(), poster);
    ensure!(live.quit()?, "the game that was recorded is not the level's solution");
    Ok(film)
}

/// For the keys that the mirror does not know.
fn press(live: &mut LiveGame, key: &str, then: Duration) {
    live.terminal.send(key);
    live.pause(then);
}

fn make(live: &mut LiveGame, swap: Swap) {
    live.mirror.keys_for(swap).into_iter().for_each(|key| live.press(key, KEYSTROKE));
}
