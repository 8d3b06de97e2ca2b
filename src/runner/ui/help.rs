//! The help page.

use ratatui::buffer::Buffer;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Paragraph, Widget};

use super::text::{from_column, legend, take};
use super::theme::{BOLD, HEADING};
use super::tile::{self, MEANINGS, Tile};
use crate::engine::Cell;

pub const HELP: &[(&str, &str)] = &[
    ("arrows, hjkl", "move the cursor"),
    ("space, Enter", "select a gem, then swap it with a neighbour to line up three"),
    ("Esc", "drop the selection"),
    ("mouse", "click two gems, or drag one"),
    ("s", "the saga's levels, endless play and classic play"),
    ("n, r", "a new game or the next level; restart this game or edit"),
    ("u, U", "undo; redo"),
    ("i, a", "show a hint; watch the bot"),
    ("p, .", "pause a cascade; step it one tick"),
    ("q, Ctrl-Z", "quit (the game is saved); suspend"),
];

fn lines() -> Vec<Line<'static>> {
    let heading = "Meta Crush Saga: every frame is computed by the Rust compiler";
    let mut lines = vec![Line::from(Span::styled(heading, HEADING)), Line::default()];
    for &(keys, effect) in HELP {
        lines.push(Span::styled(format!("{keys:<14}"), BOLD) + effect.into());
    }
    lines.push(Line::default());
    for &(piece, meaning) in MEANINGS {
        let Tile { face, style, .. } = Tile::of(Cell::of(piece));
        let words = format!("  {}{meaning}", piece.pack().0.name);
        lines.push(Span::styled(String::from_iter(face), style) + words.into());
    }
    let signs = (1..=2).filter_map(tile::jelly);
    let signs = signs.flat_map(|(sign, style)| [Span::styled(sign.to_string(), style), " ".into()]);
    let words = " jelly, one or two layers: clear the gem on it";
    lines.push(signs.chain([words.into()]).collect());
    lines
}

pub fn paint(buffer: &mut Buffer, scrolled: &mut u16) {
    let (lines, mut area) = (lines(), buffer.area);
    let (length, room) = (lines.len() as u16, area.height.saturating_sub(1));
    *scrolled = length.saturating_sub(room).min(*scrolled);
    let page = from_column(1, take(&mut area, room.min(length + 1)));
    Paragraph::new(lines).scroll((*scrolled, 0)).render(page, buffer);
    let keys = [("arrows", "scroll"), ("Esc", "back")];
    legend(&keys[usize::from(length <= room)..], area.width).render(area, buffer);
}
