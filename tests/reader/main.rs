//! The reader, against what people type and what editors save.

mod ambiguous;
mod any_bytes;
mod any_gem;
mod exported;
mod fields;
mod messages;
mod passed;
mod saved;
mod survival;
mod terrain;
mod typed;

use meta_crush_saga::engine::kit::Text;
use meta_crush_saga::engine::read::{Document, REFUSAL_ROOM};
use meta_crush_saga::engine::rules::Game;
use meta_crush_saga::engine::state::State;

/// The board that most of these tests spell in other ways.
const CLEAN: &str = "R G B Y\nG B Y R\nY R G B\n";

/// The state, or the refusal's message.
fn read(file: impl AsRef<str>) -> Result<State, String> {
    Document::read(file.as_ref()).map(|document| document.state).map_err(|refusal| {
        let mut message = Text::<REFUSAL_ROOM>::new();
        refusal.write(&mut message, "game.txt");
        message.as_str().into()
    })
}

/// What was read, in a form that is easy to compare by eye.
fn shown(file: impl AsRef<str>) -> String {
    match read(file) {
        Ok(state) => meta_crush_saga::engine::draw::frame(&Game::new(&state)).as_str().into(),
        Err(message) => message,
    }
}

#[track_caller]
fn assert_reads_as(file: impl AsRef<str>, clean: &str) {
    let file = file.as_ref();
    let got = shown(file);
    assert!(read(file).ok() == Some(read(clean).unwrap()), "{file}\nwas read as\n{got}");
}

/// `place` is `LINE:COLUMN`, and `cause` is part of the first line.
#[track_caller]
fn assert_refused(file: &str, place: &str, cause: &str) {
    let message = shown(file);
    let mut lines = message.lines();
    let holds = lines.next().is_some_and(|line| line.starts_with("error") && line.contains(cause))
        && lines.next().is_some_and(|line| line.ends_with(&format!("game.txt:{place}")));
    assert!(holds, "{file}\nshould be refused at {place} for {cause:?}, but gave\n{message}");
}
