//! What is played: the title, and the opening of a duel against the strongest rival.

use std::fs;
use std::process::Stdio;
use std::thread::sleep;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};

use crate::film::Film;
use crate::live::bytes_of;
use crate::mirror::Mirror;
use crate::sandbox::{Sandbox, Window};

const WINDOW: Window = Window { size: (116, 32), true_colour: true };
const DEAL: [&str; 5] = ["new", "--duel", "O3", "--seed", "3"];
/// The player's swaps. The pane opens after the first.
const SWAPS: usize = 4;

const KEYSTROKE: Duration = Duration::from_millis(100);
const LOOK: Duration = Duration::from_millis(1200);

pub fn record(sandbox: &Sandbox) -> Result<Film> {
    let state = sandbox.state_file("")?;
    ensure!(
        sandbox.runner(&state, &DEAL).stdout(Stdio::null()).status()?.success(),
        "no duel was dealt"
    );
    let mut game = sandbox.launch(&state, &[], WINDOW);
    game.wait_for("Turns");
    // A bare launch would show the title by itself, but would play the checkout's state file.
    game.send("m");
    game.wait_for("Continue");
    let (start, mut poster) = (Instant::now(), Instant::now());
    sleep(LOOK);
    game.send("\r");
    let mut before = Mirror::parse(&fs::read_to_string(&state)?)?;
    for swap in 0..SWAPS {
        sleep(LOOK / 2);
        before.two_key_swap = true;
        for key in before.keys_for(before.biggest_swap()?) {
            game.send(bytes_of(key));
            sleep(KEYSTROKE);
        }
        // The state file says when the compiler has had its turn.
        let score = before.position().score;
        while before.position().score == score
            || before.cascade().ticks > 0
            || before.position().duel.is_compilers_turn()
        {
            sleep(KEYSTROKE);
            before = Mirror::parse(&fs::read_to_string(&state)?)?;
        }
        if swap == 0 {
            game.send("c");
        }
        sleep(LOOK / 2);
        if game.text().contains("The rival's best swaps") {
            poster = Instant::now();
        }
    }
    sleep(LOOK);
    Ok(Film::of(&game, start..Instant::now(), poster))
}
