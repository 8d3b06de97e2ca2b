//! Lays an episode's scenery out round what a page has drawn.

use ratatui::style::Color;

use super::episodes::{Scenery, ink};
use crate::ui::palette::Rgb;

/// All that the picture depends on.
#[derive(PartialEq)]
pub struct Landscape {
    /// Its place in [`Scenery::ALL`].
    pub episode: usize,
    pub width: usize,
    pub is_light: bool,
    pub ground: Rgb,
    /// Its details are faint, and it has no specks, so that nothing is taken for a piece.
    pub is_quiet: bool,
    /// The cells that have no details, and where the land fades towards the `ground`.
    pub taken: Vec<bool>,
    /// The cells near text. They have no details either, which are too bright to write on.
    pub lettered: Vec<bool>,
}

impl Landscape {
    /// Those of each cell's two dots.
    pub fn colours(&self) -> Vec<[Color; 2]> {
        let (scenery, width) = (&Scenery::ALL[self.episode], self.width);
        let height = 2 * self.taken.len() / width;
        let [sky, horizon, far, near] = scenery.land(self.is_light);
        // The landscape keeps its shape in any window, and a wider one shows more of it.
        let share = |dots: usize| dots as f32 / height as f32;
        let top = |share: f32| ((1.0 - share) * height as f32) as usize;
        let tops = Vec::from_iter((0..width).map(|x| (scenery.skyline)(share(x)).map(top)));

        let mut art = vec![None; width * height];
        self.line_up(&mut art, scenery.aloft, 37, |x| height / 5 + x / 16 % 3 * height / 10);
        self.line_up(&mut art, scenery.planted, 11, |x| tops[x][1] + 2 + x / 7 % 3 * height / 20);
        let strength = if self.is_quiet { 100 } else { 210 };
        let dot = |x: usize, y: usize| {
            let [back, front] = tops[x];
            let land = match y {
                _ if y >= front => near,
                _ if y >= back => far,
                _ => sky.mix(horizon, (y / 2 * 800 / height).min(255) as u8),
            };
            let speck = (scenery.speck)((x, y), 1.0 - share(y), share(y) - share(back));
            match art[y * width + x].or(speck.filter(|_| y < front && !self.is_quiet).and_then(ink))
            {
                _ if self.taken[y / 2 * width + x] => land.mix(self.ground, 110),
                Some(detail) if self.is_free(x, y) => land.mix(detail, strength),
                Some(_) | None => land,
            }
        };
        let cell = |at: usize| [0, 1].map(|half| dot(at % width, at / width * 2 + half).color());
        (0..self.taken.len()).map(cell).collect()
    }

    fn is_free(&self, x: usize, y: usize) -> bool {
        let cell = y / 2 * self.width + x;
        self.taken.get(cell) == Some(&false) && !self.lettered[cell]
    }

    /// Puts copies of a `picture` into `art`, at least so far `apart`, each where all of it will
    /// show. `foot` gives the row below one that starts in a column.
    fn line_up(
        &self,
        art: &mut [Option<Rgb>],
        picture: &[&str],
        apart: usize,
        foot: impl Fn(usize) -> usize,
    ) {
        let mut next = 1;
        for left in 0..self.width.saturating_sub(picture[0].len()) {
            let rows = (foot(left).saturating_sub(picture.len())..).zip(picture);
            let dots = rows.flat_map(|(y, row)| (left..).zip(row.chars()).map(move |it| (it, y)));
            if left >= next && dots.clone().all(|((x, _), y)| self.is_free(x, y)) {
                dots.for_each(|((x, sign), y)| art[y * self.width + x] = ink(sign));
                next = left + apart;
            }
        }
    }
}
