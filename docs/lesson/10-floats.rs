//! Step 10: the compiler works out how far a falling gem has dropped at each tick.

/// In rows a second, each second.
const GRAVITY: f64 = 60.0;
const SECONDS_FOR_A_TICK: f64 = 0.1;

const fn rows_fallen(ticks: usize) -> f64 {
    let seconds = ticks as f64 * SECONDS_FOR_A_TICK;
    GRAVITY * seconds * seconds / 2.0
}

static ROWS: [u8; 8] = {
    let (mut rows, mut ticks) = ([0; 8], 0);
    while ticks < rows.len() {
        rows[ticks] = rows_fallen(ticks).round() as u8;
        ticks += 1;
    }
    rows
};

fn main() {
    println!("{ROWS:?}");
}
