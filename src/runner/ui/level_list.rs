//! The list of levels, with the player's stars and best scores.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::{List, ListState, StatefulWidget, Widget};

use super::notice;
use super::text::{from_column, grouped, legend, take};
use super::theme::{BOLD, GOLD, HEADING, PLAIN, QUIET, Theme};
use crate::app::{LEVELS_PER_COLUMN, Model};
use crate::levels::Level;

const COLUMN_WIDTH: u16 = 39;

const KEYS: &[(&str, &str)] = &[
    ("arrows", "choose"),
    ("Enter", "play"),
    ("e", "endless"),
    ("c", "classic"),
    ("Esc", "back"),
    ("q", "quit"),
];

pub fn paint(buffer: &mut Buffer, model: &Model, chosen: usize, theme: Theme) {
    let (levels, mut area) = (Level::all(), buffer.area);
    let best = |level: &Level| model.progress.best(crate::save::Contest::Level(level.number));
    let stars: u64 = levels.iter().filter_map(best).map(|best| best.stars).sum();
    let heading = Span::styled(" The saga", HEADING)
        + format!("  {stars} of {} stars", 3 * levels.len()).into();
    heading.render(take(&mut area, 2), buffer);

    let line = |level: &Level| {
        let (mark, style) =
            if level.number == chosen + 1 { ('>', BOLD.reversed()) } else { (' ', PLAIN) };
        let (stars, ink) = best(level).map_or((0, QUIET), |best| (best.stars, PLAIN.fg(GOLD)));
        Line::from(vec![
            Span::styled(format!("{mark}{:>2} {:<21}", level.number, level.name), style),
            Span::styled(format!(" {}", theme.stars(stars)), ink),
            best(level).map_or(String::new(), |best| format!("{:>8}", grouped(best.score))).into(),
        ])
    };
    let rows = area.height.saturating_sub(4).clamp(1, LEVELS_PER_COLUMN as u16);
    let list = take(&mut area, rows);
    // A narrow terminal gets one long column. Each scrolls to show the chosen row.
    let length = if list.width >= 2 * COLUMN_WIDTH { LEVELS_PER_COLUMN } else { levels.len() };
    for (column, levels) in (0..).zip(levels.chunks(length)) {
        let area = from_column(column * COLUMN_WIDTH, list);
        let mut state = ListState::default().with_selected(Some(chosen % length));
        let area = Rect { width: area.width.min(COLUMN_WIDTH), ..area };
        StatefulWidget::render(List::new(levels.iter().map(line)), area, buffer, &mut state);
    }
    take(&mut area, 1);
    levels[chosen].state().notes.tip.as_str().render(from_column(1, take(&mut area, 2)), buffer);
    legend(KEYS, area.width).render(take(&mut area, 1), buffer);
    notice::trouble(model, area.width).0.style(BOLD).render(area, buffer);
}
