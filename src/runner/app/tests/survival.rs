//! Survival's card, and its table of runs.

use super::*;
use crate::engine::Mode;
use crate::levels::OPENING;
use crate::save::{Best, SurvivalRun, Win};

const ID: GameId = GameId::Dealt(Mode::Survival);

impl Bench {
    /// At its card.
    pub fn survival() -> Self {
        let mut bench = Self::new(OPENING, Request::Play);
        bench.press(&[
            Control::Menu,
            Control::Choose(page::MenuItem::Dealt(Mode::Survival).index()),
        ]);
        bench
    }

    /// Makes the first legal swap each time, so many times at most.
    pub fn swap_blindly(&mut self, most: usize) {
        for _ in 0..most {
            if self.model.show.reel().frame().ending().is_none() {
                self.play(&format!("{} settle", swaps_of(&self.shown())[0]));
            }
        }
    }
}

#[test]
fn a_run_is_entered_when_a_fuse_ends_it_and_not_before() {
    let mut bench = Bench::survival();
    assert_eq!(bench.model.page, Page::Card { level: ID });
    bench.swap_blindly(3);
    assert_eq!(bench.stored.best(ID), None);
    bench.swap_blindly(1_000);
    let (position, runs) =
        (bench.model.show.reel().frame().position, &bench.stored.best(ID).unwrap().runs);
    let kept = Vec::from_iter(runs.iter().map(|it| (it.score, it.wave, it.swaps)));
    assert_eq!(kept, [(position.score, position.wave.number, bench.record().swaps())]);
}

#[test]
fn the_table_keeps_the_ten_best_deals_each_once() {
    let mut progress = Progress::default();
    for (deal, score) in (1..=12).map(|it| (it, 10 * it)).chain([(12, 5), (11, 500)]) {
        let run = SurvivalRun { deal: deal.to_string(), score, wave: 1, swaps: 1, helped: false };
        progress.enter(&Win { id: ID, best: Best { score, runs: vec![run], ..Best::default() } });
    }
    let scores = Vec::from_iter(progress.best(ID).unwrap().runs.iter().map(|it| it.score));
    assert_eq!(scores, [500, 120, 100, 90, 80, 70, 60, 50, 40, 30]);
}
