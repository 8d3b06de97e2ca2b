//! The pages without a board: help, the list of levels, and "too small".

use super::canvas::{Canvas, wrap};
use super::panel::grouped;
use super::theme::{BLACK, GOLD, PINK, Style};
use super::tile::{self, Tile};
use crate::engine::board::{Cell, Colour, Direction, Form, Piece};
use crate::engine::field::Field;
use crate::frame::field;
use crate::levels::Level;
use crate::save::Progress;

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

const HEADING: Style = Style::ink(PINK).bold();

pub fn help(canvas: &mut Canvas) {
    canvas.put(1, 0, "Meta Crush Saga: every frame is computed by the Rust compiler", HEADING);
    let mut y = 2;
    for (keys, effect) in HELP {
        canvas.put(1, y, keys, Style::BOLD);
        canvas.put(15, y, effect, Style::PLAIN);
        y += 1;
    }
    for &(piece, meaning) in PIECES {
        y += 1;
        let Tile { face, ink, paper, .. } = Tile::of(Cell::of(piece));
        canvas.put(1, y, &String::from_iter(face), Style { paper, ..Style::ink(ink) });
        canvas.put(6, y, meaning, Style::PLAIN);
    }
    for (x, (sign, colour)) in [1, 3].into_iter().zip((1..=2).filter_map(tile::jelly)) {
        canvas.put(x, y + 1, &sign.to_string(), Style::ink(BLACK).on(colour));
    }
    canvas.put(6, y + 1, "jelly, one or two layers: clear the gem on it", Style::PLAIN);
    legend(canvas, (y + 3).min(canvas.height.saturating_sub(1)), &[("Esc", "back")]);
}

pub struct LevelList {
    pub levels: Vec<Level>,
    pub progress: Progress,
    pub chosen: usize,
}

impl LevelList {
    const PER_COLUMN: usize = 15;
    const COLUMN_WIDTH: usize = 39;

    pub fn step(&mut self, direction: Direction) {
        let next = match direction {
            Direction::Up => self.chosen.checked_sub(1),
            Direction::Down => Some(self.chosen + 1),
            Direction::Left => self.chosen.checked_sub(Self::PER_COLUMN),
            Direction::Right => Some(self.chosen + Self::PER_COLUMN),
        };
        self.chosen = next.filter(|&next| next < self.levels.len()).unwrap_or(self.chosen);
    }

    /// A small terminal gets the page of the list that holds the chosen level.
    pub fn paint(&self, canvas: &mut Canvas, trouble: &[&str]) {
        let bests = self.levels.iter().filter_map(|level| self.progress.best(level.number));
        let stars: u64 = bests.map(|best| best.stars).sum();
        let x = canvas.put(1, 0, "The saga", HEADING);
        canvas.put(x + 2, 0, &format!("{stars} of {} stars", 3 * self.levels.len()), Style::PLAIN);

        let rows = canvas.height.saturating_sub(6).clamp(1, Self::PER_COLUMN);
        let per_page = rows * (canvas.width / Self::COLUMN_WIDTH).clamp(1, 2);
        let first = self.chosen / per_page * per_page;
        for (index, level) in self.levels.iter().skip(first).take(per_page).enumerate() {
            let (x, y) = (index / rows * Self::COLUMN_WIDTH, 2 + index % rows);
            let (mark, style) = if first + index == self.chosen {
                ('>', Style::BOLD.reversed())
            } else {
                (' ', Style::PLAIN)
            };
            let x =
                canvas.put(x, y, &format!("{mark}{:>2} {:<21}", level.number, level.name), style);
            let best = self.progress.best(level.number);
            let ink = if best.is_some() { Style::ink(GOLD) } else { Style::QUIET };
            let x = canvas.put(x + 1, y, &canvas.theme.stars(best.map_or(0, |it| it.stars)), ink);
            if let Some(best) = best {
                canvas.put(x, y, &format!("{:>8}", grouped(&best.score.to_string())), Style::PLAIN);
            }
        }
        let tip = self.levels.get(self.chosen).and_then(|level| field(level.text, Field::Tip));
        canvas.put(1, rows + 3, tip.unwrap_or_default(), Style::PLAIN);
        let keys = [
            ("arrows", "choose"),
            ("Enter", "play"),
            ("e", "endless"),
            ("c", "classic"),
            ("Esc", "back"),
            ("q", "quit"),
        ];
        legend(canvas, rows + 5, &keys);
        let width = canvas.width;
        for (y, line) in (rows + 6..).zip(trouble.iter().flat_map(|text| wrap(text, width))) {
            canvas.put(0, y, line, Style::BOLD);
        }
    }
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

pub fn too_small(canvas: &mut Canvas, width: usize, height: usize) {
    let (have_width, have_height) = (canvas.width, canvas.height);
    let text = format!(
        "The terminal is too small: this board needs {width}x{height}, \
         and there is {have_width}x{have_height}."
    );
    for (y, line) in wrap(&text, canvas.width).into_iter().enumerate() {
        canvas.put(0, y, line, Style::BOLD);
    }
}
