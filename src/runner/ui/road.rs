//! An episode on the map: a road that winds through its levels, each with an icon and its stars.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::canvas::Canvas;
use super::card;
use super::icons::{self, Icon, LESSONS};
use super::palette::Role;
use super::text::{centred, take};
use super::theme::{ALARM, BOLD, GOLD, HEADING, PLAIN, QUIET};
use crate::app::page::{MAP_COLUMNS, place_on_map};
use crate::app::{Control, Model};
use crate::engine::{Cell, Form, Grade, Piece};
use crate::levels::{Chapter, EPISODE, GameId, Level};

const ROWS: u16 = (EPISODE / MAP_COLUMNS) as u16;

pub fn paint(
    canvas: &mut Canvas<'_>,
    model: &Model,
    chapter: &Chapter<'_>,
    chosen: usize,
    area: Rect,
) {
    let (width, height) = (area.width / MAP_COLUMNS as u16, area.height / ROWS);
    let plot = |at: usize| {
        let (column, row) = place_on_map(at);
        Rect::new(
            area.x + column as u16 * width,
            area.y + row as u16 % ROWS * height,
            width,
            height,
        )
    };
    let side = (width * 2 / 3 + 1).min(2 * height.saturating_sub(3)).min(12) / 2 * 2;
    let lines = if canvas.theme.has_sprites() && side >= 4 { side / 2 } else { 0 };
    let stop = |at: usize| centred(plot(at), width, lines + 3);
    let centre = |at: usize| (stop(at).x + width / 2, 2 * stop(at).y + lines);

    for at in (chapter.first..).take_while(|at| chapter.has(at + 1)) {
        let ((x, y), (next_x, next_y)) = (centre(at), centre(at + 1));
        let is_won = model.progress.best(GameId::Level(at)).is_some();
        let role = if is_won { Role::Gold } else { Role::Quiet };
        // At the end of a row it swings wide of the numbers.
        let bend = if x > area.x + area.width / 2 { x + width / 2 - 1 } else { x + 1 - width / 2 };
        let via = if y == next_y { x } else { bend };
        let across = |from: u16, y: u16| (from.min(via)..=from.max(via)).map(move |x| (x, y));
        for (x, y) in
            across(x, y).chain((y..next_y).map(|y| (via, y))).chain(across(next_x, next_y))
        {
            match lines {
                0 => {
                    canvas.put(Span::styled("·", PLAIN.fg(role.color())), Rect::new(x, y / 2, 1, 1))
                }
                _ => canvas.dot((x.into(), y.into()), canvas.rgb(role), 150),
            }
        }
    }
    let levels = chapter.stops.iter().filter_map(|stop| stop.level());
    for ((at, level), emblem) in (chapter.first..).zip(levels.clone()).zip(emblems(levels)) {
        let (mut place, (x, y)) = (stop(at), centre(at));
        if lines > 0 {
            let (half, whole) = (i32::from(lines), i32::from(side));
            canvas.plate((i32::from(x) - half, i32::from(y) - half), (whole, whole));
            let side = if side > 8 { side - 2 } else { side };
            canvas.emblem(emblem, (x.into(), y.into()), side.into());
            take(&mut place, lines);
        }
        let label = match at == chosen {
            true => Span::styled(format!("▸ {at} ◂"), HEADING.reversed()),
            false => Span::styled(format!(" {at} "), BOLD),
        };
        canvas.put(Line::from(label).centered(), take(&mut place, 1));
        let won = model.progress.best(level.id);
        let (earned, ink) = won.map_or((0, QUIET), |best| (best.stars, PLAIN.fg(GOLD)));
        canvas.put(
            Line::from(Span::styled(canvas.theme.stars(earned), ink)).centered(),
            take(&mut place, 1),
        );
        let below = Rect { height: 1, ..place }.intersection(plot(at));
        canvas.put(warning(level).map(|word| Line::from(word).centered()), below);
        canvas.button(plot(at), Control::Choose(at));
    }
}

/// The word for a level that most players lose.
pub fn warning(level: &Level) -> Option<Span<'static>> {
    let grade = level.grade.filter(|it| matches!(it, Grade::Hard | Grade::Brutal))?;
    let style = if grade == Grade::Brutal { BOLD.reversed() } else { BOLD };
    Some(Span::styled(grade.name(), style.fg(ALARM)))
}

/// An icon for each level: of all that it has, what the road has gone longest without.
pub fn emblems<'level>(levels: impl Iterator<Item = &'level Level>) -> Vec<Icon> {
    let mut shown: Vec<Icon> = Vec::new();
    for level in levels {
        let position = &level.state().position;
        let goals = position.goals.as_slice().iter().map(|it| icons::goal(it.aim).into());
        let lessons = LESSONS.iter().rev().map(|it| it.0).filter(|it| it.is_in(position));
        // Many levels have only jelly, and those differ by the gem in it.
        let cells = position.board.size().squares().map(|it| position.board.cell(it));
        let in_jelly = |it: &Cell| it.jelly > 0 && matches!(it.piece, Piece::Gem(_, Form::Plain));
        let gems = cells.filter(in_jelly).map(|cell| Cell { jelly: 2, ..cell }.into());
        let choices = [card::emblem(level)].into_iter().chain(goals).chain(lessons).chain(gems);
        let last_shown = |icon: &Icon| shown.iter().rposition(|it| it == icon);
        shown.extend(choices.min_by_key(last_shown));
    }
    shown
}
