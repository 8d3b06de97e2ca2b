//! The game without a runner: `while cargo saga; do :; done`. Each build takes the keys from the
//! terminal, writes the next state, and has the compiler show it.
//!
//! The loop must go on after a frame and end after an error, so the frame is a warning. Only a
//! literal can be a warning's text: it is drawn here, and const evaluation then plays the same
//! keys and fails the build unless it draws the same frame.

mod keyboard;
mod loop_state;
mod window;

use std::error::Error;
use std::path::Path;
use std::{fs, io};

use self::keyboard::{Keyboard, Typed};
use self::loop_state::LoopState;
use super::OwnedJob;
use super::rehearsal::Rehearsal;
use crate::engine::read::Document;
use crate::engine::rules::Phase;
use crate::engine::{Input, Key, draw};
use crate::files::{StateFile, Unreadable, Written, decode};
use crate::wire::job::{AnswerKind, Request};
use crate::wire::order::{Order, Subject};

const LEGEND: &str = "arrows move, space swaps, i hints, q quits";
const LEGEND_AFTER_PASTE: &str = "pasted text is skipped: put a board in the state file";
const LEGEND_WHEN_REFUSED: &str = "mend the file and press a key, or q to quit";

const NO_REPLY: &str = "which this loop cannot play: it draws each frame before the compiler runs";
const ERASE_BELOW: &str = "\x1b[J";
const HOME: &str = "\x1b[H";

/// Plays one turn on `state`. An error ends the loop, and so does `q`.
pub fn take_turn(state: &Path, out_dir: &Path) -> Result<OwnedJob, Box<dyn Error>> {
    let name = state.display().to_string();
    let mut keyboard =
        Keyboard::open().map_err(|error| format!("this game needs a terminal: {error}"))?;
    let mut file = StateFile::lock(state, None)?;
    let reread = |file: &mut StateFile| -> Result<String, String> {
        let text = file.reread().and_then(|_| file.text().ok_or(Unreadable::Missing));
        text.and_then(decode).map_err(|unreadable| unreadable.message(&name))
    };

    let text = reread(&mut file)?;
    let on_screen = LoopState::resume(out_dir, &text).on_screen;
    let typed = if on_screen {
        keyboard.send(ERASE_BELOW)?;
        listen(&mut keyboard, &text)?
    } else {
        keyboard.send(&[HOME, ERASE_BELOW].concat())?;
        Typed { keys: vec![Input::Key(Key::Show)], ..Typed::default() }
    };

    // The file may have been edited during the wait.
    let text = reread(&mut file)?;
    let mut so_far = LoopState::resume(out_dir, &text);
    so_far.redrawn = !on_screen;
    let subject = Subject::Text { name: name.clone(), text };
    let mut job = OwnedJob::guarded(&Order::new(Request::Frame, subject, &typed.keys), |_, _| {});
    if matches!(&job, OwnedJob::Play(play) if play.rehearsal.first_reply.is_some()) {
        job = OwnedJob::Say(
            AnswerKind::Refused,
            format!("error: {name} has the key `reply`, {NO_REPLY}\n"),
        );
    }
    let (shown, legend) = match &job {
        OwnedJob::Play(play) => (save(&mut file, &mut so_far, &play.rehearsal)?, LEGEND),
        OwnedJob::Say(_, message) => (message.clone(), LEGEND_WHEN_REFUSED),
        // The compiler's error takes the frame's place, and ends the loop.
        OwnedJob::Plain(_) | OwnedJob::Crashed(_) | OwnedJob::Stuck(_) => (String::new(), LEGEND),
    };
    let refused = if let OwnedJob::Play(_) = job { job.remarks() } else { String::new() };
    let legend =
        if typed.pasted { LEGEND_AFTER_PASTE } else { refused.lines().last().unwrap_or(legend) };
    so_far.store()?;
    if typed.quit {
        so_far.end()?;
        return Err(format!(
            "You quit, and the game is saved in {name}. This error ends the loop."
        )
        .into());
    }

    keyboard.send(HOME)?;
    fs::write(out_dir.join("warning.txt"), keyboard.window().warning(&shown, legend))?;
    fs::write(out_dir.join("frame.txt"), shown)?;
    Ok(job)
}

/// Writes the frame that the keys led to, and returns it.
fn save(file: &mut StateFile, so_far: &mut LoopState, played: &Rehearsal) -> io::Result<String> {
    let frame = draw::frame(&played.game);
    if !so_far.is_new() || file.text() == Some(frame.as_bytes()) {
        file.skip_keeping();
    }
    if file.write(frame.as_bytes())? == Written::Yes {
        // There is no undo history here for the runner to go on with.
        file.unsign()?;
        so_far.advance(frame.as_str(), &played.swaps);
        if let Phase::Settled(settled) = played.game.phase() {
            so_far.record(file.path(), settled.position().score)?;
        }
    }
    Ok(frame.as_str().into())
}

/// Waits for a key, unless a cascade is under way.
fn listen(keyboard: &mut Keyboard, text: &str) -> io::Result<Typed> {
    let moving = Document::read(text)
        .is_ok_and(|it| matches!(Phase::of(&it.state.position), Phase::Moving(_)));
    let mut typed = keyboard.read(!moving)?;
    typed.keys.insert(0, Input::Key(if moving && !typed.quit { Key::Tick } else { Key::Show }));
    Ok(typed)
}
