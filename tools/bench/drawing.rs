//! What a picture costs in a large window, while as much as possible is moving.

use std::time::{Duration, Instant};

use anyhow::{Result, ensure};

use crate::live::LiveGame;
use crate::mirror::Mirror;
use crate::play::FAST_PLAYER;
use crate::process;
use crate::report::{Row, milliseconds};
use crate::sandbox::{Sandbox, Window};

const SIZE: (u16, u16) = (200, 55);
const MOST: Duration = Duration::from_millis(4);

/// Pairs of specials, and goals that their gems fly to but never meet.
const FIREWORKS: &str = "\
R  G  B  P  Y  Y  B  R  G
Y  B+ Y+ R  R  P  R  Y  Y
R  R  P  P  G  B  B  G  G
Y  P  R  Y  G  P  P  R- R
B  G  G  P  R- B+ Y  B  Y
B  R  G  B  Y  B  G  Y  B
R  R  B  G  G  R  G  Y  R
B! Y- R  P  Y  P  Y  P+ B+
G  P  B  Y  @  G  B  R  G
> rules: saga
> seed: 1
> goal: R 900, G 900, P 900
> moves: 99
";
/// After so many, few of its specials are left.
const SWAPS: usize = 3;

#[derive(Default)]
struct Tally {
    /// All the work of the thread that draws, which also takes the keys and the ticks.
    processor: Duration,
    moving: Duration,
    pictures: u32,
}

pub fn measure(sandbox: &Sandbox, runs: usize) -> Result<()> {
    for (colours, true_colour) in [("true colour", true), ("256 colours", false)] {
        let mut tally = Tally::default();
        for _ in 0..runs.div_ceil(21) {
            play(sandbox, Window { size: SIZE, true_colour }, &mut tally)?;
        }
        ensure!(tally.pictures > 0, "nothing was drawn in {colours}");
        let what = format!("drawing at {}×{}, {colours}", SIZE.0, SIZE.1);
        let cost = tally.processor / tally.pictures;
        Row::new(format!("{what}: a picture"), milliseconds(cost))
            .target(format!("≤ {} ms", MOST.as_millis()), cost <= MOST)
            .print();
        let rate = f64::from(tally.pictures) / tally.moving.as_secs_f64();
        Row::new(format!("{what}: pictures a second in motion"), format!("{rate:.0}")).print();
    }
    Ok(())
}

/// The pane stays shut, since the board is largest then. So only the saved game can show that the
/// swaps were made.
fn play(sandbox: &Sandbox, window: Window, tally: &mut Tally) -> Result<()> {
    /// For the last step to fade, and for the next reel to be baked.
    const REST: Duration = Duration::from_millis(1200);

    let mut live = LiveGame::start_in(window, sandbox, Mirror::parse(FIREWORKS)?, &[])?;
    let (id, mut cascades) = (live.terminal.process_id(), Vec::new());
    for _ in 0..SWAPS {
        for key in live.mirror.keys_for(live.mirror.biggest_swap()?) {
            live.press(key, FAST_PLAYER);
        }
        let (start, before) = (Instant::now(), process::main_thread_time(id)?);
        live.sit_out();
        tally.processor += process::main_thread_time(id)? - before;
        cascades.push(start..Instant::now());
        live.pause(REST);
    }
    let pictures = live.pictures();
    for cascade in cascades {
        tally.moving += cascade.end - cascade.start;
        tally.pictures += pictures.iter().filter(|at| cascade.contains(at)).count() as u32;
    }
    ensure!(live.quit()?, "the game that was drawn is not the one that was meant");
    Ok(())
}
