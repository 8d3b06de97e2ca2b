//! The compiler at work: each key's way through the state file, cargo and the reel.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::Paragraph;

use super::canvas::Canvas;
use super::duel;
use super::text::take;
use super::theme::{ALARM, BOLD, GOLD, GREEN, PLAIN, QUIET};
use super::words::counted;
use crate::app::{Activity, Control, CurrentGame, Model, Purpose};
use crate::engine::Status;
use crate::failure::escaped;
use crate::wait::cargo_words;

/// How many columns it takes of a screen so wide.
pub fn width(screen: u16) -> u16 {
    if screen < 76 { screen } else { (screen * 3 / 8).clamp(40, 64) }
}

pub fn paint(canvas: &mut Canvas<'_>, model: &Model, game: &CurrentGame, area: Rect) {
    let (activity, reel) = (&game.activity, model.show.reel());
    let mut inside = canvas.card(area, "The compiler");
    canvas.button(Rect { height: 1, ..area }, Control::Compiler);
    let bold = |text: String| Span::styled(text, BOLD);
    let (key, found) = match &activity.pressed {
        None => (Span::styled("press one", QUIET), Span::default()),
        Some((keys, baked)) => {
            let found = match (baked, game.is_waiting()) {
                (true, _) => Span::styled("found baked", BOLD.fg(GREEN)),
                (false, true) => Span::styled("building", BOLD.fg(GOLD)),
                (false, false) => Span::styled("built for it", BOLD.fg(GOLD)),
            };
            (bold(keys.clone()), found)
        }
    };
    let (_, took, frames) = activity.recent.front().copied().unwrap_or_default();
    let board = match reel.frame().status {
        Status::Moving(next) if game.is_waiting() => format!("next tick: {next}, building"),
        Status::Moving(next) => format!("next tick: {next}"),
        Status::Settled | Status::Over(_) => "settled".into(),
    };
    let selection = reel.pointer.selection.map_or(String::new(), |it| format!(", holds {it}"));
    let rows = [
        ("key", key + "  ".into() + found),
        ("file", latest(&activity.written, usize::from(inside.width).saturating_sub(7)).into()),
        (
            "cargo",
            cargo_words(model.settings.compiler_only)[..if inside.width < 40 { 2 } else { 3 }]
                .join(" ")
                .into(),
        ),
        (
            "build",
            bold(format!("{} ms", took.as_millis()))
                + format!(", baked {}", counted(frames, "frame")).into(),
        ),
        ("board", board.into()),
        ("cursor", format!("{}{selection}", reel.pointer.cursor).into()),
    ];
    for (label, line) in rows {
        let spans = [Span::styled(format!("{label:<7}"), QUIET)].into_iter().chain(line.spans);
        canvas.put(Line::from_iter(spans), take(&mut inside, 1));
    }
    let Activity { builds, frames, keys, keys_from_reel, .. } = activity;
    let totals =
        format!("builds {builds} · frames baked {frames}\nkeys from reel {keys_from_reel}/{keys}");
    canvas.put(Paragraph::new(totals).style(QUIET), take(&mut inside, 2));
    let gap = inside.height > 16 || activity.diagnostic.is_empty();
    take(&mut inside, gap.into());
    duel::candidates(canvas, model, &mut inside);
    if activity.diagnostic.is_empty() {
        builds_so_far(canvas, game, inside);
    } else {
        diagnostic(canvas, &activity.diagnostic, inside);
    }
}

/// The line, less its oldest keys if it is too long.
fn latest(line: &str, room: usize) -> String {
    match line.len().checked_sub(room) {
        Some(over @ 1..) => format!("> input: …{}", line.get(over + 10..).unwrap_or_default()),
        _ => line.into(),
    }
}

fn builds_so_far(canvas: &mut Canvas<'_>, game: &CurrentGame, mut area: Rect) {
    if let Some(Purpose(purpose)) =
        game.pipeline.build().map(|it| Purpose::of(it, game.pipeline.base()))
    {
        let words = format!("now {purpose}");
        canvas.put(Span::styled(words, BOLD.fg(GOLD)), take(&mut area, 1));
    }
    let activity = &game.activity;
    let shown = activity.recent.iter().take(area.height.into());
    // The first build may have set the stage, and would dwarf the rest.
    let longest = 3 * shown.clone().map(|build| build.1).min().unwrap_or_default();
    for (index, (Purpose(purpose), took, frames)) in shown.enumerate() {
        let words = format!(
            "{:>3} {purpose:<8} {:>4} ms {:>10} ",
            activity.builds - index,
            took.as_millis(),
            counted(*frames, "frame")
        );
        let room = usize::from(area.width).saturating_sub(words.len());
        let bar = "▆".repeat((took.div_duration_f32(longest).min(1.0) * room as f32) as usize);
        let (ink, paint) = if index == 0 { (PLAIN, PLAIN.fg(GOLD)) } else { (QUIET, QUIET) };
        canvas.put(Span::styled(words, ink) + Span::styled(bar, paint), take(&mut area, 1));
    }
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
