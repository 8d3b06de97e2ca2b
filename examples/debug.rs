//! Plays a state file at run time, with the same `const fn`s that the compiler runs, so that a
//! debugger can step through them. A breakpoint on `step` stops before every key and tick.
//!
//! ```text
//! cargo run --example debug -- state/examples/crossing-runs.txt b1-b2 settle
//! ```

use std::process::ExitCode;
use std::{env, fs};

use meta_crush_saga::engine::draw;
use meta_crush_saga::engine::key::Key;
use meta_crush_saga::engine::playback::over_budget;
use meta_crush_saga::engine::read::{Document, Keys, Read};
use meta_crush_saga::engine::rules::{Game, Outcome, Phase};

fn main() -> ExitCode {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let [path, keys @ ..] = arguments.as_slice() else {
        eprintln!("usage: debug STATE_FILE [KEY...]");
        return ExitCode::from(2);
    };
    match run(path, &keys.join(" ")) {
        Ok(()) => ExitCode::SUCCESS,
        Err(message) => {
            eprint!("{message}");
            ExitCode::FAILURE
        }
    }
}

fn run(path: &str, keys: &str) -> Result<(), String> {
    let file = fs::read_to_string(path)
        .map_err(|error| format!("error: cannot read {path}: {error}\n"))?;
    let document =
        Document::read(&file).map_err(|refusal| refusal.message(path).as_str().to_owned())?;
    let mut game = Game::new(&document.state);
    print!("// as read\n{}", draw::frame(&game).as_str());

    let keys = Keys::listed(keys, Some(game.position().board.size()));
    let own = play(&mut game, document.input())
        .map_err(|refusal| refusal.message(path).as_str().to_owned())?;
    let given =
        play(&mut game, keys).map_err(|refusal| refusal.message("keys").as_str().to_owned())?;
    if own + given == 0 {
        step(&mut game, Key::Tick);
    }
    Ok(())
}

/// Returns how many keys there were. The ticks that a key would play unseen are shown one by one.
fn play<'text>(game: &mut Game, mut keys: Keys<'text>) -> Read<'text, usize> {
    let mut count = 0;
    while let Some(key) = keys.take_plain()? {
        while key.settles() && matches!(game.phase(), Phase::Moving(_)) {
            if game.ticks_played() > game.most_ticks() {
                return Err(over_budget(keys.place(), game));
            }
            step(game, Key::Tick);
        }
        if key != Key::Settle {
            step(game, key);
        }
        count += 1;
    }
    Ok(count)
}

/// The rules work one tick ahead: a moving board already holds its next position, so stepping
/// into a tick shows the one after it being worked out.
fn step(game: &mut Game, key: Key) {
    let outcome = game.press(key).expect("the board was settled first");
    let note = match (game.refused(key, outcome), outcome) {
        (Some(refused), _) => refused.to_string(),
        (None, Outcome::Ticked(event)) => format!("{key}: {event}"),
        (None, Outcome::Swapped(_)) => format!("{key}: swapped"),
        (None, Outcome::Refused(_) | Outcome::Other) => format!("{key}: done"),
    };
    print!("\n// {note}\n{}", draw::frame(game).as_str());
}
