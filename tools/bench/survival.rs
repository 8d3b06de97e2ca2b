//! How long runs of survival last. Nothing here depends on the machine.

use anyhow::Result;
use meta_crush_saga::bot::cores;
use meta_crush_saga::bot::players::{GameResult, Strategy};

use crate::engine::rules::new_game;
use crate::engine::{Ending, Mode};
use crate::report::{Row, median};

const SEEDS: usize = 200;

fn runs(player: Strategy) -> Vec<GameResult> {
    let mut runs = Vec::new();
    let play = |index| player.play(&new_game(Mode::Survival.deal(index as u64 + 1)).position);
    cores::in_order(cores::available(), SEEDS, play, |run| {
        runs.push(run);
        true
    });
    runs
}

pub fn measure() -> Result<()> {
    let runs = [Strategy::Casual, Strategy::Bot].map(runs);
    let [casual, bot] = runs.each_ref().map(|runs| median(runs.iter().map(|run| run.swaps)));
    let all = runs.concat();
    let longest = all.iter().fold(0, |longest, run| run.swaps.max(longest));
    let ended = all.iter().filter(|run| run.ending == Some(Ending::FuseRanOut)).count();

    let row = |what: &str, swaps| {
        Row::new(format!("survival, {SEEDS} seeds: {what}"), format!("{swaps} swaps"))
    };
    row("the casual player's median run", casual)
        .target("30 to 80", (30..=80).contains(&casual))
        .print();
    row("the bot's median run", bot).target(format!("≥ {}", 2 * casual), bot >= 2 * casual).print();
    // A run that was given up might have gone on for any length.
    let is_bounded = all.iter().all(|run| run.ending.is_some());
    row("the longest run", longest).target("≤ 1,000", is_bounded && longest <= 1_000).print();
    Row::new("survival: runs that a fuse ended", format!("{ended} of {}", all.len())).print();
    Ok(())
}
