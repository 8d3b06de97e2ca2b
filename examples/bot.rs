//! A bot on the public library. It tries every legal swap, and keeps the one that gets furthest.
//!
//! ```text
//! cargo run --no-default-features --features levels --example bot -- 7
//! ```

use std::cmp::Reverse;
use std::error::Error;

use meta_crush_saga::{Game, LegalSwap};

/// Less left of the goals is better, and then more points.
fn worth(swap: &LegalSwap<'_>) -> (Reverse<u64>, u64) {
    let after = swap.play().0.settle();
    let left = after.position().goals().map(|(_, left)| left).sum();
    (Reverse(left), after.position().score())
}

fn main() -> Result<(), Box<dyn Error>> {
    let number = std::env::args().nth(1).map_or(Ok(1), |number| number.parse())?;
    let mut game = Game::level(number).ok_or("there is no such level")?;
    loop {
        game = match &game {
            Game::Settled(settled) => {
                let best = settled.swaps().max_by_key(worth).expect("a settled game has a swap");
                print!("{best} ");
                best.play().0
            }
            Game::Moving(moving) => moving.tick().0,
            Game::Over(over) => {
                print!("\n{over}");
                return Ok(());
            }
        };
    }
}
