//! Stands in for the board until the stage is set and has baked a frame.

use ratatui::text::{Line, Span};

use super::canvas::Canvas;
use super::notice;
use super::text::{centred, last_line, wrapped};
use super::theme::{HEADING, QUIET};
use crate::app::Model;
use crate::keymap::KeyAction;

const WIDTH: u16 = 56;
const WHY: &str = "The compiler plays this game, so it first builds the rules. That takes some \
                   seconds, once. After that a frame is one short build.";

pub fn paint(canvas: &mut Canvas<'_>, model: &Model) {
    let screen = canvas.area();
    if let Some(heading) = heading(model) {
        let lines = vec![heading.into(), Line::default(), Line::styled(WHY, QUIET)];
        let (words, height) = wrapped(lines, WIDTH.min(screen.width));
        canvas.put(words.centered(), centred(screen, WIDTH, height));
    }
    let keys = [(KeyAction::Menu, "menu"), (KeyAction::Quit, "quit")];
    match notice::foremost(model, canvas.theme) {
        Some(notice) => canvas.put(Line::from(notice).centered(), last_line(screen)),
        None => canvas.legend(&keys, last_line(screen)),
    }
    notice::trouble_at_the_foot(canvas, model);
}

/// With a spinner, while the first frame is being waited for.
pub fn heading(model: &Model) -> Option<Span<'static>> {
    let game = model.game().filter(|game| game.awaits_first_frame())?;
    let waited = model.now - game.activity.since?;
    Some(Span::styled(game.activity.wait.after(waited), HEADING))
}
