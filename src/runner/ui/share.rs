//! The card that shares a daily win, and what came of one that was pasted.

use ratatui::text::{Line, Span};

use super::canvas::Canvas;
use super::notice;
use super::text::{centred, leave, take, wrapped};
use super::theme::{ALARM, BOLD, HEADING, QUIET};
use crate::app::Model;
use crate::failure::{escaped, one_line};
use crate::keymap::KeyAction;

const VERDICT_WIDTH: u16 = 72;

/// The card starts at the left edge, with no box round it, so that a selection in the terminal
/// takes it and nothing else.
pub fn paint(canvas: &mut Canvas<'_>, model: &Model, is_copied: bool) {
    let Some(share) = &model.share else { return };
    let (mut foot, text) = (canvas.area(), share.text(canvas.theme.unicode));
    let mut area = leave(&mut foot, 1);
    let file = model.catalog.days_folder.join(share.file_name());
    let heading = match is_copied {
        true => "Sent to the clipboard. If it is not there, select these lines",
        false => "Your card. It gives no swap away",
    };
    let mut lines = vec![Line::styled(heading, HEADING), "".into()];
    lines.extend(text.lines().map(Line::from));
    let kept = format!("It is kept in {}", one_line(&file.to_string_lossy()));
    let notes = [
        "",
        "Whoever pastes it into this game has the compiler check your win.",
        "It is printed when you quit.",
        if share.is_saved() { &kept } else { "" },
    ];
    lines.extend(notes.map(|note| Line::styled(note.to_owned(), QUIET)));
    let (words, height) = wrapped(lines, area.width);
    let margin = area.height.saturating_sub(height) / 2;
    take(&mut area, margin);
    canvas.put(words, area);
    canvas.legend(&[(KeyAction::Share, "copy"), (KeyAction::Confirm, "calendar")], foot);
    notice::trouble_at_the_foot(canvas, model);
}

pub fn verdict(canvas: &mut Canvas<'_>, model: &Model) {
    let (lines, style) = match model.pasted.as_ref().and_then(|(_, verdict)| verdict.as_ref()) {
        None => (vec!["The compiler is making that day's level, and playing the swaps"], BOLD),
        Some(Ok(said)) => {
            let verdict = said.lines().filter_map(|line| line.strip_prefix("// verified: "));
            (
                verdict
                    .chain([
                        "",
                        "Only the proof was read, so compare this with what the card says.",
                    ])
                    .collect(),
                BOLD,
            )
        }
        Some(Err(why)) => (why.lines().collect(), BOLD.fg(ALARM)),
    };
    let lines = Vec::from_iter(
        lines.into_iter().map(|line| Line::from(Span::styled(escaped(line), style))),
    );
    let (words, height) = wrapped(lines, VERDICT_WIDTH.min(canvas.area().width).saturating_sub(4));
    let mut foot = canvas.card(centred(canvas.area(), VERDICT_WIDTH, height + 5), "A shared win");
    let above = leave(&mut foot, 1);
    canvas.put(words, centred(above, above.width, height));
    canvas.legend(&[(KeyAction::Back, "back")], foot);
}
