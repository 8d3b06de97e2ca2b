//! The star meter: a bar of the score, what each star needs, and how soon a win earns all three.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::canvas::Canvas;
use super::text::{grouped, take, wrapped};
use super::theme::{GOLD, PLAIN, QUIET};
use super::words::counted;
use crate::app::Model;
use crate::wire::frame::Prospect;

/// With its words, and without.
pub const LINES: u16 = 6;
pub const LEAST_LINES: u16 = 3;

/// `score` is the one that the panel shows.
pub fn paint(canvas: &mut Canvas<'_>, model: &Model, score: u64, mut area: Rect) {
    let frame = model.show.reel().frame();
    let (Some([_, two, three]), Some(prospect)) = (frame.star_scores, frame.prospect) else {
        return;
    };
    let is_lost = frame.ending().is_some() && frame.stars().is_none();
    let ink = |is_reached: bool| if is_reached && !is_lost { PLAIN.fg(GOLD) } else { QUIET };
    let width = usize::from(area.width);
    let filled = ((score as f64 / three.max(1) as f64).min(1.0) * width as f64) as usize;
    let bar = Span::styled("█".repeat(filled), ink(true))
        + Span::styled("·".repeat(width - filled), QUIET);
    canvas.put(bar, take(&mut area, 1));
    for (stars, needed) in [(2, two), (3, three)] {
        let signs = canvas.theme.stars(stars);
        canvas.put(
            Line::styled(format!("{signs} {}", grouped(needed)), ink(score >= needed)),
            take(&mut area, 1),
        );
    }
    let all = canvas.theme.stars(3);
    // `within` counts on no points from the swaps themselves. The solution shows what is in reach.
    let (solved_in, made) = (
        model.level().map_or(0, |it| it.solution().len()),
        model.record().map_or(0, |it| it.swaps()),
    );
    let about = solved_in.saturating_sub(made);
    let words = match prospect {
        _ if frame.ending().is_some() => return,
        Prospect { is_met: true, .. } => return,
        Prospect { within, .. } if within < about as u64 => {
            format!("{all}: win in about {}", counted(about, "move"))
        }
        Prospect { within: 0, lacking, .. } => {
            format!("{all}: a win now is {} short", grouped(lacking))
        }
        Prospect { within, .. } => {
            format!("{all}: win within {}", counted(within as usize, "move"))
        }
    };
    canvas.put(wrapped(Span::styled(words, PLAIN), area.width).0, area);
}
