//! A bot on the public library, measured beside the built-in players. It tries every legal swap, and
//! keeps the one that gets furthest. Like them, it cannot see the gems to come.
//!
//! ```text
//! cargo run --example bot -- 7
//! ```
//!
//! The argument is a level's number, a rival such as `O2`, or `all` for the whole saga.

use std::cmp::Reverse;
use std::process::ExitCode;

use meta_crush_saga::{Game, LegalSwap, Rival, Settled, arena};

/// The bot. The arena gives it a game with a made-up seed, so the gems that drop here are a guess.
fn choose(game: &Settled) -> LegalSwap<'_> {
    game.swaps().max_by_key(worth).expect("a settled game has a swap")
}

/// Less left of the goals is better, and then more points.
fn worth(swap: &LegalSwap<'_>) -> (Reverse<u64>, u64) {
    let after = swap.play().0.settle();
    let left = after.position().goals().map(|(_, left)| left).sum();
    (Reverse(left), after.position().score())
}

fn main() -> ExitCode {
    let wanted = std::env::args().nth(1).unwrap_or("1".into());
    let table = if let Some(level) = wanted.parse().ok().and_then(Game::level) {
        arena::levels([level], 1..=20, choose)
    } else if let Ok(rival) = wanted.parse::<Rival>() {
        arena::duels(rival, 1..=50, choose)
    } else if wanted == "all" {
        arena::levels((1..).map_while(Game::level), 1..=5, choose)
    } else {
        eprintln!("error: {wanted:?} is not a level's number, a rival from O0 to O3, or `all`");
        return ExitCode::from(2);
    };
    print!("{table}");
    ExitCode::SUCCESS
}
