//! The compiler at work, as three stations that light up in turn: the state file, cargo, and the
//! frame that came out.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span, Text};

use super::canvas::Canvas;
use super::duel;
use super::text::{from_column, leave, take, wrapped};
use super::theme::{ALARM, BOLD, GOLD, GREEN, PLAIN, QUIET};
use super::words::counted;
use crate::app::{Activity, Control, CurrentGame, Model};
use crate::failure::escaped;

/// How far a station's lines stand in from its heading.
const INDENT: u16 = 2;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Station {
    File,
    Cargo,
    Frame,
}

/// How many columns it takes of a screen so wide.
pub fn width(screen: u16) -> u16 {
    if screen < 76 { screen } else { (screen / 2).clamp(40, 64) }
}

/// What the last build did, for when the pane is closed.
pub fn summary(Activity { baked, took, .. }: &Activity, width: u16) -> Vec<Line<'static>> {
    let (frames, time) = (counted(*baked, "frame"), format!("in {} ms", took.as_millis()));
    let lines = match width {
        32.. => vec![format!("rustc made {frames} {time}")],
        _ => vec!["rustc made".into(), frames, time],
    };
    lines.into_iter().map(|line| Line::styled(line, QUIET)).collect()
}

pub fn paint(canvas: &mut Canvas<'_>, model: &Model, game: &CurrentGame, area: Rect) {
    let activity = &game.activity;
    let card = canvas.card(area, "The compiler plays each key");
    canvas.button(Rect { height: 1, ..area }, Control::Compiler);
    let mut foot = Rect { x: card.x.saturating_sub(1), width: card.width + 2, ..card };
    let mut inside = leave(&mut foot, 1);
    let figures =
        format!("{} of {} keys were computed ahead", activity.keys_from_reel, activity.keys);
    canvas.put(Line::styled(figures, QUIET).centered(), foot);

    let lit = match activity.pressed_at {
        Some(at) if model.now < at + Activity::WRITING => Station::File,
        _ if game.pipeline.build().is_some() => Station::Cargo,
        _ => Station::Frame,
    };
    let is_roomy = inside.height >= 30;
    let mut station = |canvas: &mut Canvas<'_>, station: Station, heading: &str, lines: u16| {
        let (sign, style) =
            if station == lit { ('▸', BOLD.fg(GOLD).reversed()) } else { (' ', BOLD) };
        let (line, number) = (take(&mut inside, 1), station as usize + 1);
        canvas.put(
            Span::styled(format!("{sign}{number} {heading:<0$}", line.width.into()), style),
            line,
        );
        let body = from_column(
            if station == Station::Frame { 0 } else { INDENT },
            take(&mut inside, lines),
        );
        take(&mut inside, is_roomy.into());
        body
    };

    let text = model.show.reel().text();
    let mut body = station(canvas, Station::File, "Your key goes into the state file", 3);
    for line in text.lines().filter(|line| line.starts_with('>')).take(2) {
        canvas.put(Span::styled(line, QUIET), take(&mut body, 1));
    }
    let input = match activity.written.as_str() {
        "" => Span::styled("(press one)", QUIET),
        line => Span::styled(line, BOLD.fg(GOLD)),
    };
    canvas.put(input, body);

    let command = if model.settings.compiler_only { "check" } else { "build" };
    let heading = format!("cargo {command} runs, number {}", activity.builds);
    let candidates = duel::candidates(model);
    let mut body = station(canvas, Station::Cargo, &heading, 3 + candidates.len() as u16);
    cargo_lines(canvas, &activity.last.cargo_lines, take(&mut body, 3));
    canvas.put(Text::from(candidates), body);

    let body = station(canvas, Station::Frame, "const fn has drawn this frame", u16::MAX);

    match activity.last.diagnostic.as_str() {
        "" => frame(canvas, model, &text, body),
        error => diagnostic(canvas, error, body),
    }
}

/// As cargo printed them. Only the stage's path is left out.
fn cargo_lines(canvas: &mut Canvas<'_>, lines: &[String], mut area: Rect) {
    for line in &lines[lines.len().saturating_sub(2)..] {
        let line = escaped(line.trim());
        let (verb, rest) = line.split_at(line.find(' ').unwrap_or(0));
        let rest = if verb == "Finished" { rest } else { rest.split(" (").next().unwrap_or(rest) };
        let (words, height) = wrapped(Span::styled(verb, BOLD.fg(GREEN)) + rest.into(), area.width);
        canvas.put(words, take(&mut area, height));
    }
}

/// Without its blank lines, and scrolled so that the cursor shows, where there is no room for all.
fn frame(canvas: &mut Canvas<'_>, model: &Model, text: &str, mut area: Rect) {
    let (reel, all) = (model.show.reel(), Vec::from_iter(text.lines()));
    let (pointer, layout) = (reel.pointer, reel.frame().layout);
    let body = leave(&mut area, 1);
    let held = pointer.selection.map_or(String::new(), |it| format!(", holds {it}"));
    let motion = if reel.frame().is_moving() { "moving" } else { "settled" };
    let caption = format!("cursor {}{held}, {motion}", pointer.cursor);

    let (left, top) = layout.corner();
    let (x, y) = (
        left + (layout.word + 2) * pointer.cursor.column,
        top + layout.lines_per_row * pointer.cursor.row,
    );
    let is_tight = all.len() > body.height.into();
    let is_shown = |line: &str| !is_tight || !line.trim_matches([' ', '|']).is_empty();
    let lines = Vec::from_iter(all.iter().copied().filter(|line| is_shown(line)));
    let y = all[..y].iter().filter(|line| is_shown(line)).count();
    let hidden = |cursor: usize, room: u16| (cursor + 1).saturating_sub(room.into());
    let (left, top) = (hidden(x + layout.word, body.width), hidden(y, body.height));
    let mut rest = body;
    for line in lines.iter().skip(top).take(body.height.into()) {
        let line = String::from_iter(line.chars().skip(left));
        canvas.put(Span::styled(line, PLAIN), take(&mut rest, 1));
    }
    let below = if rest.is_empty() { area } else { rest };
    canvas.put(Span::styled(caption, QUIET), from_column(INDENT, below));
}

/// As rustc printed it, up to the runner's sections. Where lines are short, the frame's blank ones go.
fn diagnostic(canvas: &mut Canvas<'_>, text: &str, mut area: Rect) {
    let for_a_person = |line: &&str| !line.trim_start().starts_with('@');
    let blank = |line: &&str| area.height < 28 && line.trim_matches([' ', '|']).is_empty();
    for line in Vec::from_iter(
        text.lines().take_while(for_a_person).filter(|it| !blank(it)).take(area.height.into()),
    ) {
        let line = escaped(line.strip_prefix("              ").unwrap_or(line));
        let (head, rest) =
            line.split_at(if line.starts_with("error") { line.find(':').unwrap_or(0) } else { 0 });
        canvas.put(Span::styled(head, BOLD.fg(ALARM)) + rest.into(), take(&mut area, 1));
    }
}
