//! The score, the moves and the goals, from the baked frame's own lines.

use super::canvas::Canvas;
use super::theme::{ALARM, GOLD, GREEN, Style};
use super::tile;
use crate::engine::board::{Colour, Square};
use crate::engine::field::Field;
use crate::reel::View;

pub const WIDTH: usize = 26;

/// The count of moves turns red here.
const FEW_MOVES: u64 = 5;

struct Item {
    label: String,
    label_style: Style,
    value: String,
    style: Style,
}

impl Item {
    fn new(label: &str, value: String, style: Style) -> Self {
        Self { label: label.into(), label_style: Style::PLAIN, value, style }
    }
}

/// `1234567` as `1,234,567`.
pub fn grouped(number: &str) -> String {
    let groups: Vec<_> = number.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy).collect();
    groups.join(",")
}

fn counters(view: &View) -> [Item; 2] {
    let moves = view.field(Field::Moves).unwrap_or_default();
    let few =
        view.frame().stars().is_none() && moves.parse().is_ok_and(|moves: u64| moves <= FEW_MOVES);
    let moves = if view.is_endless() { "endless".into() } else { grouped(moves) };
    [
        Item::new("Score", grouped(view.field(Field::Score).unwrap_or_default()), Style::BOLD),
        Item::new("Moves", moves, if few { Style::ink(ALARM).bold() } else { Style::BOLD }),
    ]
}

fn goals(view: &View) -> Vec<Item> {
    let left = |label: &str, count: &str| match count {
        "0" => Item::new(label, "done".into(), Style::ink(GREEN).bold()),
        _ => Item::new(label, format!("{} left", grouped(count)), Style::BOLD),
    };
    let number = |text: &str| text.parse::<u64>().ok();
    let goal = |goal: &str| {
        let (aim, count) = goal.split_once(' ').unwrap_or((goal, ""));
        match (aim, Colour::named(aim.as_bytes())) {
            (_, Some(colour)) => {
                let (shape, ink) = tile::gem(colour);
                Item {
                    label_style: Style::ink(ink),
                    ..left(&format!("{shape} {colour:?}").to_lowercase(), count)
                }
            }
            ("score", _) if number(count) <= view.field(Field::Score).and_then(number) => {
                left(aim, "0")
            }
            ("score", _) => Item::new("score", grouped(count), Style::BOLD),
            ("jelly", _) => left(aim, &jelly_layers(view).to_string()),
            _ => left(aim, count),
        }
    };
    view.field(Field::Goal).into_iter().flat_map(|list| list.split(", ")).map(goal).collect()
}

fn jelly_layers(view: &View) -> usize {
    let squares = (0..view.height())
        .flat_map(|row| (0..view.width()).map(move |column| Square { column, row }));
    squares.map(|square| usize::from(view.cell(square).jelly)).sum()
}

fn stars(canvas: &Canvas, view: &View) -> Vec<Item> {
    let scores = view.field(Field::Stars).into_iter().flat_map(|list| list.split(' '));
    let earned = view.frame().stars();
    let item = |(count, score): (u64, &str)| Item {
        label_style: Style::ink(GOLD),
        ..Item::new(
            &canvas.theme.stars(count),
            if count == 1 { "any win".into() } else { grouped(score) },
            if earned == Some(count) { Style::ink(GOLD).bold().reversed() } else { Style::QUIET },
        )
    };
    (1..).zip(scores).map(item).collect()
}

/// As a column beside the board, down to the line before `bottom`.
pub fn beside(canvas: &mut Canvas, view: &View, x: usize, mut y: usize, bottom: usize) {
    let groups =
        [("", Vec::from(counters(view))), ("Goals", goals(view)), ("Stars", stars(canvas, view))];
    for (heading, items) in groups.into_iter().filter(|(_, items)| !items.is_empty()) {
        if !heading.is_empty() && y < bottom {
            canvas.put(x, y, heading, Style::QUIET);
            y += 1;
        }
        for item in items.into_iter().take(bottom.saturating_sub(y)) {
            canvas.put(x, y, &item.label, item.label_style);
            canvas.put(x + 10, y, &item.value, item.style);
            y += 1;
        }
        y += 1;
    }
}

/// On the top line, where there is no room beside the board.
pub fn above(canvas: &mut Canvas, view: &View) {
    let mut x = 0;
    for item in counters(view).into_iter().chain(goals(view)) {
        x = canvas.put(x + 1, 0, &item.label, item.label_style);
        x = canvas.put(x + 1, 0, item.value.trim_end_matches(" left"), item.style) + 1;
    }
}
