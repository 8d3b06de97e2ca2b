//! The help page, and the one-line legend of keys.

use super::canvas::Canvas;
use super::theme::{BLACK, Style};
use super::tile::{self, Tile};
use crate::engine::board::{Cell, Colour, Direction, Form, Piece};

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

const PIECES: &[(Piece, &str)] = &[
    (Piece::Gem(Colour::Red, Form::StripedAcross), "striped, from four: blasts its row"),
    (Piece::Gem(Colour::Green, Form::StripedDown), "striped: blasts its column"),
    (Piece::Gem(Colour::Blue, Form::Wrapped), "wrapped, from an L or a T: blasts 3x3, twice"),
    (Piece::Bomb, "bomb, from five: swap it to clear a colour. Swap two specials!"),
    (Piece::Icing(2), "icing: match beside it, once for each layer"),
    (Piece::Chocolate, "chocolate: match beside it, or it spreads"),
    (Piece::Gem(Colour::Purple, Form::Locked), "locked: match it to set it free"),
    (Piece::Cherry, "cherry: bring it to the bottom"),
];

pub fn scroll_help(scrolled: usize, direction: Direction) -> usize {
    match direction {
        Direction::Up | Direction::Left => scrolled.saturating_sub(1),
        Direction::Down | Direction::Right => (scrolled + 1).min(HELP.len() + PIECES.len()),
    }
}

/// Each line's pieces of text, with the columns at which they begin.
fn lines() -> Vec<Vec<(usize, String, Style)>> {
    let heading = "Meta Crush Saga: every frame is computed by the Rust compiler";
    let mut lines = vec![vec![(1, heading.into(), Style::HEADING)], Vec::new()];
    for &(keys, effect) in HELP {
        lines.push(vec![(1, keys.into(), Style::BOLD), (15, effect.into(), Style::PLAIN)]);
    }
    lines.push(Vec::new());
    for &(piece, meaning) in PIECES {
        let Tile { face, ink, paper, .. } = Tile::of(Cell::of(piece));
        let style = Style { paper, ..Style::ink(ink) };
        lines.push(vec![(1, String::from_iter(face), style), (6, meaning.into(), Style::PLAIN)]);
    }
    let signs = [1, 3].into_iter().zip((1..=2).filter_map(tile::jelly));
    let signs = signs.map(|(x, (sign, colour))| (x, sign.into(), Style::ink(BLACK).on(colour)));
    let jelly = (6, "jelly, one or two layers: clear the gem on it".into(), Style::PLAIN);
    lines.push(signs.chain([jelly]).collect());
    lines
}

pub fn paint(canvas: &mut Canvas, scrolled: usize) {
    let (lines, room) = (lines(), canvas.height.saturating_sub(1));
    let hidden = lines.len().saturating_sub(room);
    for (y, line) in lines.iter().skip(scrolled.min(hidden)).take(room).enumerate() {
        for (x, text, style) in line {
            canvas.put(*x, y, text, *style);
        }
    }
    let keys = [("arrows", "scroll"), ("Esc", "back")];
    legend(canvas, room.min(lines.len() + 1), &keys[usize::from(hidden == 0)..]);
}

pub fn legend(canvas: &mut Canvas, y: usize, keys: &[(&str, &str)]) {
    // On a narrow screen the first keys go: the last ones lead to help and out.
    let width = |keys: &[(&str, &str)]| {
        keys.iter().map(|(key, what)| key.len() + what.len() + 3).sum::<usize>()
    };
    let skipped =
        (0..keys.len()).find(|&skip| width(&keys[skip..]) <= canvas.width + 1).unwrap_or(0);
    let mut x = 0;
    for (key, effect) in &keys[skipped..] {
        x = canvas.put(x + 1, y, key, Style::BOLD);
        x = canvas.put(x + 1, y, effect, Style::QUIET) + 1;
    }
}
