//! The card that a level starts with: its goal, and any piece that is new.

use std::sync::LazyLock;

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::canvas::Canvas;
use super::icons::{self, Icon, LESSONS, Lesson};
use super::text::{centred, from_column, take, wrapped};
use super::theme::{BOLD, GOLD, QUIET};
use crate::app::Control;
use crate::engine::{Cell, Colour, Form, Goal, Grade, Piece};
use crate::keymap::KeyAction;
use crate::levels::Level;

const WIDTH: u16 = 64;

/// For each of the [`LESSONS`], the index of the first level of the saga that needs it.
static FIRST_TAUGHT: LazyLock<Vec<Option<usize>>> = LazyLock::new(|| {
    let first = |icon: Icon| Level::all().iter().position(|it| icon.is_in(&it.state().position));
    LESSONS.iter().map(|lesson| first(lesson.0)).collect()
});

/// What a level of the saga brings in that no earlier one had. Any other may be a player's first,
/// so it teaches all that it has.
fn lessons(level: &Level) -> Vec<Lesson> {
    let place = Level::all().iter().position(|it| it == level);
    let is_new = |&(&(icon, ..), first): &(&Lesson, &Option<usize>)| match place {
        Some(_) => *first == place,
        None => icon.is_in(&level.state().position),
    };
    LESSONS.iter().zip(&*FIRST_TAUGHT).filter(is_new).map(|(lesson, _)| *lesson).collect()
}

/// Reads the saga's levels, which would otherwise delay the first card or map.
pub fn read_ahead() {
    Level::all().iter().for_each(|level| _ = level.state());
    LazyLock::force(&FIRST_TAUGHT);
}

/// What a level is about: the latest of what it teaches, or else a goal.
pub fn emblem(level: &Level) -> Icon {
    let goals = level.state().position.goals.as_slice().iter().map(|goal| icons::goal(goal.aim));
    let any = Piece::Gem(Colour::ALL[level.text.len() % Colour::ALL.len()], Form::Plain);
    let mut icons =
        lessons(level).into_iter().rev().map(|lesson| lesson.0).chain(goals.map(Icon::Cell));
    icons.next().unwrap_or(Cell::of(any).into())
}

pub fn goal(goal: &Goal) -> String {
    match goal.aim.is_counted() {
        true => icons::so_many(goal.count, goal.aim),
        false => format!("all {}", icons::goal_name(goal.aim)),
    }
}

pub fn paint(canvas: &mut Canvas<'_>, level: &Level) {
    let (state, mut lessons, screen) = (level.state(), lessons(level), canvas.area());
    let goals = state.position.goals.as_slice();
    let lines = if canvas.theme.has_sprites() && screen.height >= 20 { 4 } else { 1 };
    let (tip, tip_lines) =
        wrapped(state.notes.tip.as_str(), WIDTH.min(screen.width).saturating_sub(4));
    let goal_lines = if goals.is_empty() { 0 } else { lines + 2 };
    // With many lessons the pictures shrink, and then the saga's earliest lessons go.
    let room = screen.height.saturating_sub(6 + goal_lines + tip_lines);
    let fits = |each: &u16| each * lessons.len() as u16 <= room;
    let each = [lines.max(2) + 1, 3].into_iter().find(fits).unwrap_or(2);
    lessons.drain(..lessons.len().saturating_sub((room / each).into()));
    let height = 6 + goal_lines + tip_lines + lessons.len() as u16 * each;
    canvas.button(screen, Control::SPACE);
    let title = level.title();
    let mut area = canvas.card(centred(screen, WIDTH, height), &title);

    let aim = match (state.position.mode.facts().counts_moves, goals.is_empty()) {
        (false, true) => "Score all that you can".into(),
        (false, false) => "In any number of moves, get".into(),
        (true, true) => {
            format!("In {} moves, score all that you can", state.position.moves)
        }
        (true, false) => format!("In {} moves, get", state.position.moves),
    };
    let heading = take(&mut area, 2);
    canvas.put(
        Line::from(Span::styled(level.grade.map_or("", Grade::name), QUIET)).right_aligned(),
        heading,
    );
    canvas.put(Line::from(Span::styled(aim, BOLD)).centered(), heading);
    let pitch = (area.width / goals.len().max(1) as u16).min(16);
    let row = centred(take(&mut area, goal_lines), pitch * goals.len() as u16, goal_lines);
    let side = (2 * lines).max(3);
    for (index, each) in (0..).zip(goals) {
        let mut place = Rect { x: row.x + index * pitch, width: pitch, ..row };
        canvas.goal(each.aim, centred(take(&mut place, lines), side, lines));
        canvas.put(Line::styled(goal(each), BOLD).centered(), take(&mut place, 1));
    }
    let (new, lines) = (if Level::all().contains(level) { "New: " } else { "" }, lines.min(each));
    for (icon, name, meaning) in lessons {
        let (place, side) = (take(&mut area, each), [4, 4, 5, 8][usize::from(lines) - 1]);
        canvas.icon(
            icon,
            Rect { width: side, height: lines.min(place.height), ..place }.intersection(place),
        );
        let words = vec![Line::styled(format!("{new}{name}"), BOLD.fg(GOLD)), meaning.into()];
        let beside = from_column(
            side + 2,
            Rect { y: place.y + lines / 4, height: place.height.min(2), ..place },
        );
        canvas.put(wrapped(words, beside.width).0, beside);
    }
    canvas.put(tip.centered(), take(&mut area, tip_lines + 1));
    canvas.legend(&[(KeyAction::Confirm, "play")], area);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_saga_teaches_each_thing_once_on_the_first_level_that_has_it() {
        for lesson in LESSONS.iter() {
            let first = Level::all().iter().position(|it| lesson.0.is_in(&it.state().position));
            let taught = (0..).zip(Level::all()).filter(|it| lessons(it.1).contains(lesson));
            assert!(taught.map(|it| it.0).eq(first), "{}", lesson.1);
        }
    }
}
