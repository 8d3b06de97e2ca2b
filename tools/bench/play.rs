//! From a key to the screen, with look-ahead and then with `--strict`.

use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};

use crate::engine::board::{Size, Square};
use crate::live::{Answer, LiveGame};
use crate::mirror::{self, Mirror};
use crate::report::{Row, median, milliseconds, percentile};
use crate::sandbox::Sandbox;
use crate::sight::Sight;

pub const FAST_PLAYER: Duration = Duration::from_millis(1000 / 8);
pub const KEY_REPEAT: Duration = Duration::from_micros(1_000_000 / 30);

const INSTANT: Duration = Duration::from_millis(5);
pub const ONE_REFRESH: Duration = Duration::from_millis(16);

/// Without waiting for cascades.
pub fn walk(sandbox: &Sandbox, runs: usize) -> Result<()> {
    for mode in Mode::BOTH {
        let mut live = mode.start(sandbox, Mirror::opening()?)?;
        for _ in 0..mode.share(3 * runs / 2) {
            live.swap(FAST_PLAYER)?;
        }
        live.catch_up();
        mode.latency("swap to swap at 8 keys a second", &live, Some(INSTANT))?;
        live.quit()?;
    }
    Ok(())
}

/// One arrow would soon stop at the edge, so a hold turns there and sweeps the whole board.
pub fn held(sandbox: &Sandbox, runs: usize) -> Result<()> {
    for mode in Mode::BOTH {
        let mut mirror = Mirror::opening()?;
        let mut path = sweep(mirror.size());
        let to_start = mirror::arrows(mirror.effect().pointer.cursor, path[0]);
        to_start.into_iter().for_each(|key| mirror.press(key));

        let mut live = mode.start(sandbox, mirror)?;
        for _ in 0..mode.share(runs.div_ceil(3)) {
            for key in path.windows(2).flat_map(|step| mirror::arrows(step[0], step[1])) {
                live.press(key, KEY_REPEAT);
            }
            live.catch_up();
            path.reverse();
        }
        let answers = mode.latency("an arrow held at 30 keys a second", &live, Some(INSTANT))?;
        let late = answers.chunks(path.len() - 1).map(moves_after_release).max().unwrap_or(0);
        mode.print(
            Row::new(mode.name("moves after release"), late.to_string()).target("0", late == 0),
        );
        live.quit()?;
    }
    Ok(())
}

/// Every square once, row by row, there and back.
fn sweep(size: Size) -> Vec<Square> {
    let square = |index: usize| {
        let (row, along) = (index / size.width(), index % size.width());
        Square { column: if row % 2 == 0 { along } else { size.width() - 1 - along }, row }
    };
    (0..size.width() * size.height()).map(square).collect()
}

/// The key is released when its next repeat fails to come.
fn moves_after_release(hold: &[Answer]) -> usize {
    let release = hold[hold.len() - 1].sent + KEY_REPEAT;
    hold.iter().filter(|answer| answer.shown > release).count()
}

/// A player who waits for each cascade, and goes on as soon as it ends.
pub fn cascades(sandbox: &Sandbox, runs: usize) -> Result<()> {
    for mode in Mode::BOTH {
        let mut live = mode.start(sandbox, Mirror::saga_level()?)?;
        let mut cascades = Vec::new();
        for _ in 0..mode.share(runs.div_ceil(2)) {
            live.swap(FAST_PLAYER)?;
            cascades.push((live.keys() - 1, live.mirror.cascade()));
            live.catch_up();
        }
        let answers = mode.latency("a 9×9 level, waiting for cascades", &live, None)?;

        let (sights, mut took, mut stalled) = (live.sights(), Duration::ZERO, 0);
        for (key, _) in &cascades {
            let (time, waited) = watch(answers[*key].shown, &sights)?;
            (took, stalled) = (took + time, stalled + usize::from(waited));
        }
        let baked: Duration = cascades.iter().map(|(_, cascade)| cascade.pace).sum();
        let figure = format!(
            "{stalled} of {}; they took {:.2} times their baked delays",
            cascades.len(),
            took.div_duration_f64(baked),
        );
        let what = mode.name("cascades that waited for the compiler");
        mode.print(Row::new(what, figure).target("0", stalled == 0));
        live.quit()?;
    }
    Ok(())
}

/// How long a cascade took from its first picture, and whether a tick of it waited for a build.
fn watch(start: Instant, sights: &[(Instant, Sight)]) -> Result<(Duration, bool)> {
    let sights = &sights[sights.partition_point(|(at, _)| *at <= start)..];
    let end = sights.iter().position(|(_, sight)| sight.settled);
    let end = end.context("a cascade never ended")?;
    Ok((sights[end].0 - start, sights[..end].iter().any(|(_, sight)| sight.waiting)))
}

#[derive(Clone, Copy)]
struct Mode {
    strict: bool,
}

impl Mode {
    const BOTH: [Self; 2] = [Self { strict: false }, Self { strict: true }];

    fn start(self, sandbox: &Sandbox, mirror: Mirror) -> Result<LiveGame> {
        LiveGame::start(sandbox, mirror, if self.strict { &["--strict"] } else { &[] })
    }

    /// `--strict` is slow, and there only for comparison, so it plays less.
    fn share(self, count: usize) -> usize {
        if self.strict { count.div_ceil(7) } else { count }
    }

    fn name(self, what: &str) -> String {
        if self.strict { format!("{what}, `--strict`") } else { what.into() }
    }

    fn print(self, row: Row) {
        row.judged_if(!self.strict).print();
    }

    /// Prints the rows for a finished game, and returns its answers.
    fn latency(self, what: &str, live: &LiveGame, usual: Option<Duration>) -> Result<Vec<Answer>> {
        let (what, answers, keys) = (self.name(what), live.answers(), live.keys());
        ensure!(answers.len() == keys, "{what}: key {} was never answered", answers.len() + 1);
        let delays = || answers.iter().map(|answer| answer.shown - answer.sent);
        for (name, delay, most) in [
            ("median", median(delays()), usual),
            ("95th percentile", percentile(95, delays()), Some(ONE_REFRESH)),
        ] {
            let row = Row::new(format!("{what}: {name}"), milliseconds(delay));
            self.print(match most {
                Some(most) => row.target(format!("≤ {} ms", most.as_millis()), delay <= most),
                None => row,
            });
        }
        if !self.strict {
            let baked = live.sight().keys_from_reel;
            let share = format!("{baked} of {keys}, {:.1}%", 100.0 * baked as f64 / keys as f64);
            Row::new(format!("{what}: keys from a reel"), share).print();
        }
        Ok(answers)
    }
}
