//! The duel's rivals: how well they play, natively, and how long the compiler takes over a reply.

use std::time::Duration;

use anyhow::{Context, Result, anyhow};

use crate::builds::{Race, baseline, entrant};
use crate::engine::rules::{Game, Phase, deal, new_game, rival};
use crate::engine::{
    Deal, DuelResult, Ending, Key, Position, Random, Rival, Rules, Size, State, draw,
};
use crate::process;
use crate::report::{Row, median};

/// Each seed is played from both sides.
const SEEDS: u64 = 200;

/// Plays to the end, and shows `look` each board on which the second side is to swap.
fn play(seed: u64, sides: [Rival; 2], mut look: impl FnMut(&Game)) -> Result<DuelResult> {
    let mut game = Game::new(&new_game(Deal::duel(sides[1], seed)));
    while let Phase::Settled(board) = *game.phase() {
        if let Some(Ending::Duel(result)) = board.ending() {
            return Ok(result);
        } else if board.awaits_reply() {
            look(&game);
        }
        let choice = rival::choose(&board, sides[board.position().duel.turn as usize]);
        _ = game.press(Key::Swap(choice.context("no swap")?.swap));
        _ = game.settle();
    }
    Err(anyhow!("a cascade did not end"))
}

pub fn rivals() -> Result<()> {
    use Rival::{O0, O1, O2, O3};
    for (stronger, weaker, least) in
        [(O1, O0, 60.0), (O2, O1, 60.0), (O3, O2, 60.0), (O3, O1, 85.0)]
    {
        let mut wins = 0;
        for seed in 1..=SEEDS {
            wins += u32::from(play(seed, [stronger, weaker], |_| {})? == DuelResult::Won);
            wins += u32::from(play(seed, [weaker, stronger], |_| {})? == DuelResult::Lost);
        }
        let percent = f64::from(wins) * 50.0 / SEEDS as f64;
        Row::new(
            format!("-{stronger} beats -{weaker}, of {} games", 2 * SEEDS),
            format!("{percent:.1}%"),
        )
        .target(format!("≥ {least}%"), percent >= least)
        .print();
    }
    Ok(())
}

impl Race<'_> {
    /// Each round has another board, from the turns of whole duels.
    pub fn reply(&self) -> Result<()> {
        let mut boards = Vec::new();
        for seed in 1..=self.runs.div_ceil(7) as u64 {
            play(seed, [Rival::O2, Rival::O3], |game| {
                boards.push(draw::frame(game).as_str().to_owned())
            })?;
        }
        let (mut empty, mut bases, mut replies) = (baseline(self.sandbox)?, Vec::new(), Vec::new());
        for board in &boards {
            let mut step =
                self.sandbox.runner(&self.sandbox.state_file(board)?, &["step", "reply"]);
            bases.push(process::run(&mut empty)?.time);
            replies.push(process::run(&mut step)?.time);
        }
        let (base, worst) =
            (median(bases), replies.iter().copied().max().unwrap_or(Duration::ZERO));
        let what =
            |which: &str| format!("`step reply` for -O3: {which} of {} boards", boards.len());
        Row::timed(what("median"), median(replies), base).at_most(6.0).print();
        Row::timed(what("worst"), worst, base).at_most(20.0).print();
        Ok(())
    }

    pub fn saga_replay(&self) -> Result<()> {
        let size = Size::new(9, 9).context("no such size")?;
        let mut game = Game::new(&State::of(Position { moves: 100, ..deal(size, Rules::Saga, 1) }));
        let (mut text, mut dice) = (draw::frame(&game).as_str().to_owned(), Random { seed: 1 });
        while let Phase::Settled(board) = game.phase()
            && let mut swaps = board.swaps()
            && let nth = dice.below(swaps.len())
            && let Some(swap) = std::iter::from_fn(|| swaps.pop()).nth(nth)
        {
            text += &format!("> input: {swap}\n");
            _ = (game.press(Key::Swap(swap)), game.settle());
        }
        let file =
            self.sandbox.state_file(&format!("{text}> claim: {}\n", game.position().score))?;
        let mut command = self.sandbox.runner(&file, &["replay", "--verify"]);
        command.arg(&file);
        let (base, [verify]) = self.run([entrant(command)])?;
        let what = "`replay --verify`, 100 random swaps on a plain 9×9 saga board";
        Row::timed(what, verify.time, base.time).at_most(4.5).print();
        Ok(())
    }
}
