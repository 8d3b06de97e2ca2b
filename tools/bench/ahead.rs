//! What must be baked before it is asked for: hints, undo, new levels, and the swaps of a mouse
//! and of the bot, which may be anywhere.

use std::fs;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};

use crate::engine::Key;
use crate::live::LiveGame;
use crate::mirror::{self, Mirror};
use crate::play::{FAST_PLAYER, ONE_REFRESH};
use crate::report::{Row, milliseconds, percentile};
use crate::sandbox::Sandbox;
use crate::sight::{Labels, Sight};

const A_SECOND: Duration = Duration::from_secs(1);
const A_GLANCE: Duration = Duration::from_millis(300);

/// What the screen shows once an action has been answered.
#[derive(Clone, Copy)]
enum Sign {
    Moves(u64),
    Hint,
}

/// Actions, each with its name, and the time at which it was sent.
#[derive(Default)]
struct Log(Vec<(&'static str, Instant, Sign)>);

impl Log {
    /// Sends `input`, and then waits for its `sign` and for so long.
    fn act(
        &mut self,
        live: &mut LiveGame,
        what: &'static str,
        input: &str,
        sign: Sign,
        then: Duration,
    ) {
        self.0.push((what, Instant::now(), sign));
        live.terminal.send(input);
        live.pause(then);
        live.terminal
            .wait_until(what, |screen| Sight::of(screen).is_some_and(|it| sign.is_in(&it)));
    }

    /// Drags a random legal swap, and returns the game as undo will bring it back.
    fn drag(
        &mut self,
        live: &mut LiveGame,
        labels: &Labels,
        what: &'static str,
        then: Duration,
    ) -> Result<Mirror> {
        let swap = live.mirror.choose_swap()?;
        let (before, input) = (live.mirror, labels.drag(swap));
        live.mirror.press(Key::Swap(swap));
        self.act(live, what, &input, Sign::of(&live.mirror), then);
        Ok(before)
    }

    /// A row for each name, in the order of their first use.
    fn print(&self, live: &mut LiveGame) -> Result<()> {
        // For the last picture to arrive whole.
        live.pause(A_GLANCE);
        let (sights, mut delays) = (live.sights(), Vec::<(&str, Vec<Duration>)>::new());
        for &(what, sent, sign) in &self.0 {
            let shown = sights.iter().find(|(at, sight)| *at >= sent && sign.is_in(sight));
            let delay = shown.with_context(|| format!("{what} was never shown"))?.0 - sent;
            match delays.iter_mut().find(|kind| kind.0 == what) {
                Some((_, delays)) => delays.push(delay),
                None => delays.push((what, vec![delay])),
            }
        }
        for (what, delays) in delays {
            let (count, delay) = (delays.len(), percentile(95, delays));
            Row::new(format!("{what}: 95th percentile of {count}"), milliseconds(delay))
                .target(format!("≤ {} ms", ONE_REFRESH.as_millis()), delay <= ONE_REFRESH)
                .print();
        }
        Ok(())
    }
}

impl Sign {
    fn of(game: &Mirror) -> Self {
        Self::Moves(game.position().moves)
    }

    fn is_in(self, sight: &Sight) -> bool {
        match self {
            Self::Moves(moves) => sight.effect.moves == moves,
            Self::Hint => sight.hinted,
        }
    }
}

/// Each round makes one swap that stays, so no round meets a board of an earlier one.
pub fn actions(sandbox: &Sandbox, runs: usize) -> Result<()> {
    const AT_REST: &str = "a swap by mouse, at rest for a second";

    let start = Mirror::saga_level()?;
    let (mut live, mut log) = (LiveGame::start(sandbox, start, &[])?, Log::default());
    live.pause(A_SECOND);
    let labels = live.labels();
    for _ in 0..runs {
        log.act(&mut live, "a hint, at rest for a second", "i", Sign::Hint, FAST_PLAYER);
        let before = log.drag(&mut live, &labels, AT_REST, A_GLANCE)?;
        let after = Sign::of(&live.mirror);
        log.act(&mut live, "undo", "u", Sign::of(&before), FAST_PLAYER);
        log.act(&mut live, "redo", "U", after, FAST_PLAYER);
        if before.position().moves < start.position().moves {
            log.act(&mut live, "undo", "u", Sign::of(&before), FAST_PLAYER);
            let earlier = Sign::Moves(before.position().moves + 1);
            log.act(&mut live, "undo", "u", earlier, FAST_PLAYER);
            log.act(&mut live, "redo", "U", Sign::of(&before), FAST_PLAYER);
            log.act(&mut live, "restart", "r", Sign::of(&start), FAST_PLAYER);
        }
        log.act(&mut live, "undo", "u", Sign::of(&before), Duration::ZERO);
        live.mirror = before;
        log.drag(&mut live, &labels, "a swap by mouse, straight after an undo", A_GLANCE)?;
        // One space hurries the cascade and selects a gem, and the other lets that go.
        live.terminal.send("  ");
        live.mirror.press(Key::Settle);
        live.catch_up();
        live.pause(A_SECOND);
    }
    log.print(&mut live)?;
    live.quit().map(drop)
}

/// Wins one level after another. With no motion, a result shows the moment that it is known.
pub fn next_level(sandbox: &Sandbox, runs: usize) -> Result<()> {
    const RESULT: &str = "Esc board";
    const REACTION: Duration = Duration::from_millis(500);

    let files = mirror::level_files()?;
    let first = Mirror::read(&files[0])?;
    let (mut live, mut log) = (LiveGame::start(sandbox, first, &["--still"])?, Log::default());
    for pair in files.windows(2).take(runs) {
        for swap in mirror::solution(&fs::read_to_string(&pair[0])?)? {
            live.mirror.keys_for(swap).into_iter().for_each(|key| live.press(key, Duration::ZERO));
        }
        live.terminal.wait_for(RESULT);
        live.pause(REACTION);
        live.mirror = Mirror::read(&pair[1])?;
        live.mirror.two_key_swap = true;
        // The second Enter closes the level's card, which would show with no frame behind it.
        let sign = Sign::of(&live.mirror);
        log.act(&mut live, "the next level, from the result", "\r\r", sign, Duration::ZERO);
        live.terminal.wait_until("the result to go", |screen| !screen.contents().contains(RESULT));
        live.follow_cursor();
    }
    log.print(&mut live)?;
    live.quit().map(drop)
}

pub fn mouse(sandbox: &Sandbox, runs: usize) -> Result<()> {
    let (mut live, mut log) =
        (LiveGame::start(sandbox, Mirror::saga_level()?, &[])?, Log::default());
    live.pause(A_GLANCE);
    let labels = live.labels();
    for _ in 0..runs {
        log.drag(&mut live, &labels, "a swap by mouse, at rest for 0.3 s", Duration::ZERO)?;
        live.catch_up();
        live.pause(A_GLANCE);
    }
    // The press that begins each drag is a key too, and only moves the pointer.
    let baked = live.sight().keys_from_reel.saturating_sub(runs as u64);
    let percent = 100.0 * baked as f64 / runs as f64;
    let what = "swaps by mouse anywhere on a 9×9 level, at rest for 0.3 s: from a reel";
    Row::new(what, format!("{baked} of {runs}, {percent:.1}%"))
        .target("≥ 95%", percent >= 95.0)
        .print();
    ensure!(live.quit()?, "the game that was dragged is not the one that was meant");
    Ok(())
}

pub fn bot(sandbox: &Sandbox, runs: usize) -> Result<()> {
    let mut live = LiveGame::start(sandbox, Mirror::saga(9, 9, 999)?, &[])?;
    live.pause(A_SECOND);
    live.terminal.send("a");
    live.pause(A_SECOND * runs as u32);
    let sights = live.sights();
    let moves =
        Vec::from_iter(sights.chunk_by(|one, next| one.1.effect.moves == next.1.effect.moves));
    let waited = moves.iter().filter(|sights| sights.iter().any(|(_, it)| it.waiting)).count();
    ensure!(moves.len() > 1, "the bot made no swap");
    let what = "the bot playing: swaps and cascades that waited for the compiler";
    Row::new(what, format!("{waited} of {}", moves.len() - 1)).target("0", waited == 0).print();
    live.quit().map(drop)
}
