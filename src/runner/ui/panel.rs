//! The score, the moves, the goals and the stars.

use ratatui::text::{Line, Span, Text};

use super::text::grouped;
use super::theme::{ALARM, BOLD, GOLD, GREEN, PLAIN, QUIET, Theme};
use super::tile;
use crate::engine::{Aim, Mode};
use crate::wire::frame::{Frame, Progress};

pub const WIDTH: u16 = 26;

/// The count of moves turns red here.
const FEW_MOVES: u64 = 5;

/// A label and its value.
type Item = (Span<'static>, Span<'static>);

fn counters(frame: &Frame) -> Vec<Item> {
    let moves = match (frame.hud.mode, frame.hud.moves) {
        (Mode::Endless, _) => Span::styled(Mode::Endless.name(), BOLD),
        (_, few @ ..=FEW_MOVES) if frame.stars().is_none() => {
            Span::styled(grouped(few), BOLD.fg(ALARM))
        }
        (_, moves) => Span::styled(grouped(moves), BOLD),
    };
    vec![("Score".into(), Span::styled(grouped(frame.hud.score), BOLD)), ("Moves".into(), moves)]
}

/// `unit` follows each count.
fn goals(frame: &Frame, unit: &str) -> Vec<Item> {
    let goal = |&Progress { aim, left }: &Progress| {
        let label = aim.colour().map_or(aim.name().into(), |colour| {
            let (shape, ink) = tile::gem(colour);
            Span::styled(format!("{shape} {colour:?}").to_lowercase(), ink)
        });
        let value = match left {
            0 => Span::styled("done", BOLD.fg(GREEN)),
            _ if aim == Aim::Score => Span::styled(grouped(frame.hud.score + left), BOLD),
            _ => Span::styled(grouped(left) + unit, BOLD),
        };
        (label, value)
    };
    frame.hud.goals.iter().map(goal).collect()
}

fn stars(frame: &Frame, theme: Theme) -> Vec<Item> {
    let item = |(count, score): (u64, u64)| {
        let needs = if score == 0 { "any win".into() } else { grouped(score) };
        let style = if frame.stars() == Some(count) { BOLD.fg(GOLD).reversed() } else { QUIET };
        (Span::styled(theme.stars(count), PLAIN.fg(GOLD)), Span::styled(needs, style))
    };
    (1..).zip(frame.hud.stars.into_iter().flatten()).map(item).collect()
}

/// As a column, for beside the board.
pub fn column(frame: &Frame, theme: Theme) -> Text<'static> {
    let line = |(label, value): Item| {
        let gap = " ".repeat(10_usize.saturating_sub(label.width()));
        Line::from(vec![label, gap.into(), value])
    };
    let mut text = Text::from_iter(counters(frame).into_iter().map(line));
    for (heading, items) in [("Goals", goals(frame, " left")), ("Stars", stars(frame, theme))] {
        if !items.is_empty() {
            text.extend([Line::default(), Line::styled(heading, QUIET)]);
            text.extend(items.into_iter().map(line));
        }
    }
    text
}

/// As one line, for where there is no room beside the board.
pub fn line(frame: &Frame) -> Line<'static> {
    let items = counters(frame).into_iter().chain(goals(frame, ""));
    Vec::from_iter(
        items.flat_map(|(label, value)| [" ".into(), label, " ".into(), value, " ".into()]),
    )
    .into()
}
