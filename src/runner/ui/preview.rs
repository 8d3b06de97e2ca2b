//! The card beside the map and the calendar: a look at a level, or at why there is none.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::canvas::Canvas;
use super::text::{centred, grouped, leave, wrapped};
use super::theme::{ALARM, BOLD, GOLD, PLAIN, QUIET};
use super::words::{counted, shortened};
use super::{board, card, road};
use crate::app::{Control, Model};
use crate::levels::{Level, RefusedFile};

pub fn paint(canvas: &mut Canvas<'_>, model: &Model, level: &Level, area: Rect) {
    let position = &level.state().position;
    let mut inside = canvas.card(area, &shortened(&level.title(), area.width.saturating_sub(4)));
    canvas.button(area, Control::SPACE);
    let best = match model.progress.best(level.id) {
        Some(best) => {
            let help = if best.helped { ", with help" } else { "" };
            let gems = if best.new_gems { ", new gems" } else { "" };
            let stars = Span::styled(canvas.theme.stars(best.stars), PLAIN.fg(GOLD));
            stars + format!(" {}{gems}{help}", grouped(best.score)).into()
        }
        None if position.goals.is_empty() => Line::styled("No goal, so no stars", QUIET),
        None => Line::styled("Not won yet", QUIET),
    };
    let goals = Vec::from_iter(position.goals.as_slice().iter().map(card::goal)).join(", ");
    let word = road::warning(level).or(level.grade.map(|it| Span::styled(it.name(), BOLD)));
    let mut grade = word.map(|word| word + ", ".into()).unwrap_or_default();
    grade += match position.mode.facts().counts_moves {
        true => counted(position.moves as usize, "move").into(),
        false => Span::from(position.mode.name()),
    };
    let mut lines = vec![grade, goals.into(), best];
    lines.extend(model.put_by(level.id).map(|_| Line::styled("A game is under way", BOLD)));
    let (words, lines) = wrapped(lines, inside.width);
    let picture = leave(&mut inside, lines + 1);
    board::miniature(canvas, position, picture);
    canvas.put(words, inside);
}

/// In the place of the user's levels, while there are none.
pub fn invitation(canvas: &mut Canvas<'_>, folder: &str, area: Rect) {
    let lines = vec![
        "A level is one text file. Those that you put in this folder show here:".into(),
        "".into(),
        Line::styled(folder, BOLD),
        "".into(),
        "A folder inside it is a pack. To make a level and try it:".into(),
        "".into(),
        Line::styled("meta-crush generate --seed 1 --grade easy > mine.txt", QUIET),
        Line::styled("meta-crush play mine.txt", QUIET),
    ];
    let width = area.width.min(76);
    let (words, height) = wrapped(lines, width.saturating_sub(4));
    let inside = canvas.card(centred(area, width, height + 4), "Your own levels");
    canvas.put(words, centred(inside, inside.width, height));
}

pub fn refusal(canvas: &mut Canvas<'_>, refused: &RefusedFile, area: Rect) {
    let inside = canvas.card(area, &shortened(&refused.name, area.width.saturating_sub(4)));
    canvas.button(area, Control::SPACE);
    let mut lines = vec![
        Line::styled("This file is refused", BOLD.fg(ALARM)),
        Line::styled(&refused.place, BOLD),
        "".into(),
        refused.cause.as_str().into(),
        "".into(),
        Line::styled(&refused.help, QUIET),
    ];
    if wrapped(lines.clone(), inside.width).1 > inside.height {
        lines.retain(|line| line.width() > 0);
    }
    let (words, height) = wrapped(lines, inside.width);
    canvas.put(words, centred(inside, inside.width, height));
}
