//! Lays out the page with the board on it, painted or plain.

use super::board::{self, Placement};
use super::canvas::{Canvas, wrap};
use super::scene::Scene;
use super::theme::{ALARM, GOLD, Style};
use super::{help, panel};
use crate::engine::state::Mode;
use crate::levels::Level;

/// The legend and the compiler's line.
const FOOTER: usize = 2;
/// With fewer columns the score and the messages would be cut short.
const NARROWEST: usize = 32;
const MOST_TROUBLE_LINES: usize = 10;

pub fn paint(canvas: &mut Canvas, scene: &Scene<'_>) -> Option<Placement> {
    let (view, trouble) = (scene.view, trouble(canvas, scene));
    let tip = wrap(&view.frame().hud.tip, canvas.width.saturating_sub(2));

    // A scale that leaves room for everything, or else the smallest, with what there is room for.
    let choices: Vec<Placement> = Placement::choices(view, 1).collect();
    let fits = |place: &Placement, beside: usize, below: usize| {
        (place.right() + beside).max(NARROWEST) <= canvas.width
            && place.bottom() + below + FOOTER <= canvas.height
    };
    let roomy =
        choices.iter().find(|it| fits(it, panel::WIDTH, 1 + tip.len().min(1) + trouble.len()));
    let tight = || choices.iter().find(|it| fits(it, 0, trouble.len()));
    let Some(&place) = roomy.or_else(tight) else {
        if let Some(place) = choices.iter().find(|it| fits(it, 0, 0)) {
            return Some(cramped(canvas, scene, place, &trouble));
        }
        let smallest = choices.last()?;
        if trouble.is_empty() {
            too_small(canvas, smallest.right().max(NARROWEST), smallest.bottom() + FOOTER);
        }
        lines(canvas, 0, &trouble, Style::PLAIN);
        return None;
    };

    let spare = canvas.height - place.bottom() - trouble.len() - FOOTER;
    if place.right() + panel::WIDTH <= canvas.width {
        title(canvas, scene);
        // A low board still gets its whole panel.
        let bottom = place.bottom()
            + spare.saturating_sub(1 + tip.len()).min(14_usize.saturating_sub(place.bottom()));
        panel::beside(canvas, view.frame(), place.right() + 3, place.top, bottom);
        below(canvas, scene, bottom, &tip, &trouble);
    } else {
        panel::above(canvas, view.frame());
        below(canvas, scene, place.bottom(), &tip, &trouble);
    }
    board::paint(canvas, &place, view, scene.refused());
    Some(place)
}

/// Where the board fits but the trouble does not fit below it, the trouble covers its last rows.
fn cramped(
    canvas: &mut Canvas,
    scene: &Scene<'_>,
    place: &Placement,
    trouble: &[&str],
) -> Placement {
    panel::above(canvas, scene.view.frame());
    board::paint(canvas, place, scene.view, None);
    let padded: Vec<String> =
        trouble.iter().map(|line| format!("{line:<0$}", canvas.width)).collect();
    for (y, line) in (canvas.height.saturating_sub(padded.len())..).zip(&padded) {
        canvas.put(0, y, line, Style::PLAIN);
    }
    *place
}

fn trouble<'a>(canvas: &Canvas, scene: &Scene<'a>) -> Vec<&'a str> {
    scene
        .trouble
        .iter()
        .flat_map(|text| wrap(text, canvas.width))
        .take(MOST_TROUBLE_LINES)
        .collect()
}

fn title(canvas: &mut Canvas, scene: &Scene<'_>) {
    let x = canvas.put(1, 0, "Meta Crush Saga", Style::HEADING);
    let frame = scene.view.frame();
    let name = match (Level::of(frame), frame.hud.number) {
        (Some(level), _) => format!("Level {}: {}", level.number, level.name),
        (None, Some(number)) => format!("Level {number}"),
        (None, None) if frame.hud.mode == Mode::Endless => frame.hud.mode.to_string(),
        (None, None) => frame.hud.rules.to_string(),
    };
    canvas.put(x + 2, 0, &name, Style::PLAIN);
}

/// The tip, the notice, any trouble, the legend and the compiler's line, from line `y` down.
fn below(canvas: &mut Canvas, scene: &Scene<'_>, mut y: usize, tip: &[&str], trouble: &[&str]) {
    let spare = canvas.height - y - trouble.len() - FOOTER;
    for line in tip.iter().take(spare.saturating_sub(1)) {
        canvas.put(1, y, line, Style::PLAIN);
        y += 1;
    }
    let notice = scene.notice(canvas.theme);
    if let Some((text, style)) = &notice {
        canvas.put(1, y, text, *style);
    }
    // With no line to spare, a notice takes the legend's.
    if spare > 0 || notice.is_none() {
        y += usize::from(spare > 0);
        help::legend(canvas, y + trouble.len(), scene.legend());
    } else {
        y += 1;
    }
    lines(canvas, y, trouble, Style::PLAIN);
    if let Some(first) = trouble.first() {
        canvas.put(0, y, first, Style::ink(ALARM).bold());
    }
    y += trouble.len() + usize::from(spare > 0 || notice.is_none());
    if let Some(activity) = scene.activity {
        let x = canvas.put(1, y, &activity.summary(), Style::QUIET);
        if let Some(state) = activity.state() {
            canvas.put((x + 1).min(canvas.width - state.len()), y, state, Style::ink(GOLD).bold());
        }
    }
}

fn lines(canvas: &mut Canvas, top: usize, lines: &[&str], style: Style) {
    for (y, line) in (top..).zip(lines) {
        canvas.put(0, y, line, style);
    }
}

/// The frame as it was baked, and below it only what must be said. What does not fit goes off
/// the top, as it would from a scrolling terminal.
pub fn plain(canvas: &mut Canvas, scene: &Scene<'_>) -> Option<Placement> {
    let (view, notice) = (scene.view, scene.notice(canvas.theme));
    let frame = view.text();
    let mut text: Vec<&str> = frame.lines().collect();
    let layout = view.frame().layout();
    let (first, cell) = (layout.corner(), (layout.word + 2, layout.lines_per_row));
    let cells = (layout.size.width(), layout.size.height());
    let width = first.0 + cell.0 * cells.0;
    let least_height = text.len().saturating_sub(first.1);
    text.extend(notice.as_ref().map(|(text, _)| text.as_str()));
    text.extend(trouble(canvas, scene));
    if scene.trouble.is_empty() && (width > canvas.width || least_height > canvas.height) {
        too_small(canvas, width, text.len());
        return None;
    }
    let hidden = text.len().saturating_sub(canvas.height);
    lines(canvas, 0, &text[hidden..], Style::PLAIN);
    if let Some(state) = scene.activity.and_then(|it| it.state()) {
        match text.len() < canvas.height {
            true => canvas.put(0, text.len(), state, Style::PLAIN),
            false => canvas.put(canvas.width.saturating_sub(state.len()), 0, state, Style::PLAIN),
        };
    }
    let top = (first.1 - cell.1 / 2).checked_sub(hidden)?;
    Some(Placement { left: first.0 - 1, top, cell, cells })
}

fn too_small(canvas: &mut Canvas, width: usize, height: usize) {
    let (have_width, have_height) = (canvas.width, canvas.height);
    let text = format!(
        "The terminal is too small: this board needs {width}x{height}, \
         and there is {have_width}x{have_height}. Enlarge the window, or press q to quit."
    );
    for (y, line) in wrap(&text, canvas.width).into_iter().enumerate() {
        canvas.put(0, y, line, Style::BOLD);
    }
}
