//! The list of levels, with the player's stars and best scores.

use super::canvas::{Canvas, wrap};
use super::help::legend;
use super::panel::grouped;
use super::theme::{GOLD, Style};
use crate::engine::board::Direction;
use crate::levels::Level;
use crate::save::Progress;

pub struct LevelList {
    pub levels: &'static [Level],
    pub progress: Progress,
    pub chosen: usize,
}

impl LevelList {
    const PER_COLUMN: usize = 15;
    const COLUMN_WIDTH: usize = 39;

    pub fn step(&mut self, direction: Direction) {
        let next = match direction {
            Direction::Up => self.chosen.checked_sub(1),
            Direction::Down => Some(self.chosen + 1),
            Direction::Left => self.chosen.checked_sub(Self::PER_COLUMN),
            Direction::Right => Some(self.chosen + Self::PER_COLUMN),
        };
        self.chosen = next.filter(|&next| next < self.levels.len()).unwrap_or(self.chosen);
    }

    /// A small terminal gets the page of the list that holds the chosen level.
    pub fn paint(&self, canvas: &mut Canvas, trouble: &[&str]) {
        let bests = self.levels.iter().filter_map(|level| self.progress.best(level.number));
        let stars: u64 = bests.map(|best| best.stars).sum();
        let x = canvas.put(1, 0, "The saga", Style::HEADING);
        canvas.put(x + 2, 0, &format!("{stars} of {} stars", 3 * self.levels.len()), Style::PLAIN);

        let rows = canvas.height.saturating_sub(6).clamp(1, Self::PER_COLUMN);
        let per_page = rows * (canvas.width / Self::COLUMN_WIDTH).clamp(1, 2);
        let first = self.chosen / per_page * per_page;
        for (index, level) in self.levels.iter().skip(first).take(per_page).enumerate() {
            let (x, y) = (index / rows * Self::COLUMN_WIDTH, 2 + index % rows);
            let (mark, style) = if first + index == self.chosen {
                ('>', Style::BOLD.reversed())
            } else {
                (' ', Style::PLAIN)
            };
            let x =
                canvas.put(x, y, &format!("{mark}{:>2} {:<21}", level.number, level.name), style);
            let best = self.progress.best(level.number);
            let ink = if best.is_some() { Style::ink(GOLD) } else { Style::QUIET };
            let x = canvas.put(x + 1, y, &canvas.theme.stars(best.map_or(0, |it| it.stars)), ink);
            if let Some(best) = best {
                canvas.put(x, y, &format!("{:>8}", grouped(best.score)), Style::PLAIN);
            }
        }
        let tip = self.levels[self.chosen].state().notes.tip;
        canvas.put(1, rows + 3, tip.as_str(), Style::PLAIN);
        let keys = [
            ("arrows", "choose"),
            ("Enter", "play"),
            ("e", "endless"),
            ("c", "classic"),
            ("Esc", "back"),
            ("q", "quit"),
        ];
        legend(canvas, rows + 5, &keys);
        let width = canvas.width;
        for (y, line) in (rows + 6..).zip(trouble.iter().flat_map(|text| wrap(text, width))) {
            canvas.put(0, y, line, Style::BOLD);
        }
    }
}
