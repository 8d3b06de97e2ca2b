//! The lines that share a daily win. They start at the left edge, with no box round them, so that
//! a selection in the terminal takes them and nothing else.

use ratatui::text::{Line, Span};

use super::canvas::Canvas;
use super::notice;
use super::text::{take, wrapped};
use super::theme::{BOLD, HEADING, QUIET};
use crate::app::Model;
use crate::failure::one_line;
use crate::save::Share;

pub fn paint(canvas: &mut Canvas<'_>, model: &Model, share: &Share) {
    let (mut area, text) = (canvas.area(), share.to_string());
    let file = model.catalog.days_folder.join(share.file_name());
    let mut lines = vec![Line::styled("Select these lines, and copy them", HEADING), "".into()];
    lines.extend(text.lines().map(Line::from));
    let notes = [
        "",
        "Whoever saves them to a file can have the compiler confirm your score:",
        "  meta-crush replay --verify FILE",
        "",
        "They are printed when you quit, and kept in",
        &format!("  {}", one_line(&file.to_string_lossy())),
        "",
    ];
    lines.extend(notes.map(|note| Line::styled(note.to_owned(), QUIET)));
    lines.push(Span::styled("Enter ", BOLD) + Span::styled("calendar", QUIET));
    let (words, height) = wrapped(lines, area.width);
    let margin = area.height.saturating_sub(height) / 2;
    take(&mut area, margin);
    canvas.put(words, area);
    notice::trouble_at_the_foot(canvas, model);
}
