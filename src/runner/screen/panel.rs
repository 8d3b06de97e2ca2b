//! The score, the moves and the goals.

use super::canvas::Canvas;
use super::theme::{ALARM, GOLD, GREEN, Style};
use super::tile;
use crate::engine::state::{Aim, Mode};
use crate::wire::frame::{Frame, Progress};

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
pub fn grouped(number: u64) -> String {
    let digits = number.to_string();
    let groups: Vec<_> = digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy).collect();
    groups.join(",")
}

fn counters(frame: &Frame) -> [Item; 2] {
    let hud = &frame.hud;
    let few = frame.stars().is_none() && hud.mode == Mode::Counted && hud.moves <= FEW_MOVES;
    let moves = match hud.mode {
        Mode::Counted => grouped(hud.moves),
        Mode::Endless => hud.mode.to_string(),
    };
    [
        Item::new("Score", grouped(hud.score), Style::BOLD),
        Item::new("Moves", moves, if few { Style::ink(ALARM).bold() } else { Style::BOLD }),
    ]
}

fn goals(frame: &Frame) -> Vec<Item> {
    let goal = |&Progress { aim, left }: &Progress| {
        let item = match left {
            0 => Item::new(aim.name(), "done".into(), Style::ink(GREEN).bold()),
            _ if aim == Aim::Score => {
                Item::new(aim.name(), grouped(frame.hud.score + left), Style::BOLD)
            }
            _ => Item::new(aim.name(), format!("{} left", grouped(left)), Style::BOLD),
        };
        let Some(colour) = aim.colour() else { return item };
        let (shape, ink) = tile::gem(colour);
        Item {
            label: format!("{shape} {colour:?}").to_lowercase(),
            label_style: Style::ink(ink),
            ..item
        }
    };
    frame.hud.goals.iter().map(goal).collect()
}

fn stars(canvas: &Canvas, frame: &Frame) -> Vec<Item> {
    let item = |(count, score): (u64, u64)| Item {
        label_style: Style::ink(GOLD),
        ..Item::new(
            &canvas.theme.stars(count),
            if score == 0 { "any win".into() } else { grouped(score) },
            if frame.stars() == Some(count) {
                Style::ink(GOLD).bold().reversed()
            } else {
                Style::QUIET
            },
        )
    };
    (1..).zip(frame.hud.stars.into_iter().flatten()).map(item).collect()
}

/// As a column beside the board, down to the line before `bottom`.
pub fn beside(canvas: &mut Canvas, frame: &Frame, x: usize, mut y: usize, bottom: usize) {
    let groups = [
        ("", Vec::from(counters(frame))),
        ("Goals", goals(frame)),
        ("Stars", stars(canvas, frame)),
    ];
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
pub fn above(canvas: &mut Canvas, frame: &Frame) {
    let mut x = 0;
    for item in counters(frame).into_iter().chain(goals(frame)) {
        x = canvas.put(x + 1, 0, &item.label, item.label_style);
        x = canvas.put(x + 1, 0, item.value.trim_end_matches(" left"), item.style) + 1;
    }
}
