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
        format!("{} of {} keys were compiled ahead", activity.keys_from_reel, activity.keys);
    canvas.put(Line::styled(figures, QUIET).centered(), foot);

    let lit = match activity.pressed_at {
        Some(at) if model.now < at + Activity::WRITING => Station::File,
        _ if game.pipeline.build().is_some() => Station::Cargo,
        _ => Station::Frame,
    };
    let (is_roomy, is_airy) = (inside.height >= 28, inside.height >= 34);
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
        take(&mut inside, is_airy.into());
        body
    };

    let text = model.show.reel().text();
    let mut body = station(canvas, Station::File, "Your key goes into the state file", 2);
    if let Some(line) = text.lines().find(|line| line.starts_with('>')) {
        canvas.put(Span::styled(line, QUIET), take(&mut body, 1));
    }
    let input = match activity.written.as_str() {
        "" => Span::styled("(press one)", QUIET),
        line => Span::styled(line, BOLD.fg(GOLD)),
    };
    canvas.put(input, body);

    let command = if model.settings.compiler_only { "check" } else { "build" };
    let heading = format!("cargo {command} runs ({} so far)", activity.builds);
    let candidates = duel::candidates(model, is_roomy);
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

/// Where there is no room for all of it, it loses its spare blanks, and then scrolls to the cursor.
fn frame(canvas: &mut Canvas<'_>, model: &Model, text: &str, mut area: Rect) {
    let (reel, mut body) = (model.show.reel(), leave(&mut area, 1));
    let held = reel.pointer.selection.map_or(String::new(), |it| format!(", holds {it}"));
    let motion = if reel.frame().is_moving() { "moving" } else { "settled" };
    let caption = format!("cursor {}{held}, {motion}", reel.pointer.cursor);

    let mut lines = Vec::from_iter(text.lines().map(String::from));
    if lines.len() > body.height.into() {
        // The title goes too.
        lines.remove(0);
        lines.retain(|line| !line.trim_matches([' ', '|']).is_empty());
    }
    let is_board = |line: &String| line.trim_start().starts_with(['|', '-']);
    let width = lines.iter().filter(|it| is_board(it)).map(String::len).max().unwrap_or(0);
    if width > body.width.into() {
        let rows = Vec::from_iter(lines.iter().filter(|it| it.starts_with(" |")).cloned());
        let is_blank = |x: usize| rows.iter().all(|row| row.as_bytes().get(x) == Some(&b' '));
        let kept =
            Vec::from_iter((0..width).filter(|&x| x > 0 && !(is_blank(x) && is_blank(x - 1))));
        for line in lines.iter_mut().filter(|it| is_board(it)) {
            *line = kept.iter().filter_map(|&x| line.get(x..=x)).collect();
        }
    }
    let cursor =
        |(y, line): (usize, &String)| Some((line.find([')', ']'])?, y)).filter(|_| is_board(line));
    let (x, y) = lines.iter().enumerate().find_map(cursor).unwrap_or_default();
    let hidden = |cursor: usize, room: u16| (cursor + 1).saturating_sub(room.into());
    let (left, top) = (hidden(x, body.width), hidden(y, body.height));
    for line in lines.iter().skip(top) {
        let line = String::from_iter(line.chars().skip(left));
        canvas.put(Span::styled(line, PLAIN), take(&mut body, 1));
    }
    let below = if body.is_empty() { area } else { body };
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
