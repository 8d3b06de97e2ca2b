//! The card that a level starts with: its goal, and any piece that is new.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::canvas::Canvas;
use super::icons::{self, Icon, LESSONS};
use super::text::{centred, from_column, grouped, take, wrapped};
use super::theme::{BOLD, GOLD, QUIET};
use crate::app::Control;
use crate::engine::{Aim, Cell, Colour, Form, Goal, Grade, Piece};
use crate::levels::Level;

const WIDTH: u16 = 64;

/// What a level brings in that no earlier one had, on its board or among its goals.
pub fn lessons(level: &Level) -> Vec<(Cell, &'static str, &'static str)> {
    let has = |level: &Level, lesson: Cell| {
        let position = &level.state().position;
        let cells = position.board.size().squares().map(|square| position.board.cell(square));
        let goals = position.goals.as_slice().iter().map(|goal| icons::goal(goal.aim));
        cells.chain(goals).any(|cell| icons::teaches(lesson, cell))
    };
    let first = |lesson: Cell| Level::all().iter().find(|it| has(it, lesson));
    let new = |lesson: &(Cell, &str, &str)| has(level, lesson.0) && first(lesson.0) == Some(level);
    LESSONS.iter().copied().filter(new).collect()
}

/// What a level is about.
pub fn emblem(level: &Level) -> Icon {
    let lessons = lessons(level).into_iter().map(|lesson| lesson.0);
    let position = &level.state().position;
    let goals = position.goals.as_slice().iter().map(|goal| icons::goal(goal.aim));
    let any = Piece::Gem(Colour::ALL[level.text.len() % Colour::ALL.len()], Form::Plain);
    Icon::Cell(
        lessons.chain(goals).find(|cell| cell.piece != Piece::Empty).unwrap_or(Cell::of(any)),
    )
}

pub fn goal(goal: &Goal) -> String {
    match (goal.aim, icons::goal_name(goal.aim)) {
        (Aim::Score, _) => format!("{} points", grouped(goal.count)),
        (aim, name) if aim.is_counted() => format!("{} {name}", goal.count),
        (_, name) => format!("all {name}"),
    }
}

pub fn paint(canvas: &mut Canvas<'_>, level: &Level) {
    let (state, lessons, screen) = (level.state(), lessons(level), canvas.area());
    let goals = state.position.goals.as_slice();
    let lines = if canvas.theme.has_sprites() && screen.height >= 20 { 4 } else { 1 };
    let (tip, tip_lines) =
        wrapped(state.notes.tip.as_str(), WIDTH.min(screen.width).saturating_sub(4));
    let height = 8 + lines + tip_lines + lessons.len() as u16 * (lines.max(2) + 1);
    canvas.button(screen, Control::SPACE);
    let title = level.title();
    let mut area = canvas.card(centred(screen, WIDTH, height), &title);

    let (heading, aim) = (take(&mut area, 2), format!("In {} moves, get", state.position.moves));
    canvas.put(
        Line::from(Span::styled(level.grade.map_or("", Grade::name), QUIET)).right_aligned(),
        heading,
    );
    canvas.put(Line::from(Span::styled(aim, BOLD)).centered(), heading);
    let pitch = (area.width / goals.len().max(1) as u16).min(16);
    let row = centred(take(&mut area, lines + 2), pitch * goals.len() as u16, lines + 2);
    let side = (2 * lines).max(3);
    for (index, each) in (0..).zip(goals) {
        let mut place = Rect { x: row.x + index * pitch, width: pitch, ..row };
        canvas.goal(each.aim, centred(take(&mut place, lines), side, lines));
        canvas.put(Line::styled(goal(each), BOLD).centered(), take(&mut place, 1));
    }
    for (cell, name, meaning) in lessons {
        let place = take(&mut area, lines.max(2) + 1);
        canvas.icon(cell, Rect { width: side, height: lines.min(place.height), ..place });
        let words = vec![Line::styled(format!("New: {name}"), BOLD.fg(GOLD)), meaning.into()];
        let beside = from_column(
            side + 2,
            Rect { y: place.y + lines / 3, height: place.height.min(2), ..place },
        );
        canvas.put(wrapped(words, beside.width).0, beside);
    }
    canvas.put(tip.centered(), take(&mut area, tip_lines + 1));
    canvas.legend(&[("Enter", "play", None)], area);
}
