//! Exercise 2: a loop with no trait calls.
//!
//! `longest_run` is correct, but it calls a trait's method in four places. Rewrite those. The
//! macros `each!` and `attempt!` are in scope.

#[macro_use]
#[path = "../kit.rs"]
mod kit;

#[derive(Clone, Copy, PartialEq)]
enum Gem {
    Red,
    Green,
}

const fn gem(letter: u8) -> Result<Gem, &'static str> {
    match letter {
        b'R' => Ok(Gem::Red),
        b'G' => Ok(Gem::Green),
        _ => Err("unknown gem"),
    }
}

/// The length of the longest run of `colour` in a row of letters.
const fn longest_run(row: &[u8], colour: Gem) -> Result<usize, &'static str> {
    let (mut longest, mut run) = (0, 0);
    for &letter in row {
        run = if gem(letter)? == colour { run + 1 } else { 0 };
        longest = longest.max(run);
    }
    Ok(longest)
}

// The check. Change nothing below this line.

const _: () = assert!(matches!(longest_run(b"RGGRRRGR", Gem::Red), Ok(3)));
const _: () = assert!(matches!(longest_run(b"GRGG", Gem::Green), Ok(2)));
const _: () = assert!(matches!(longest_run(b"", Gem::Red), Ok(0)));
const _: () = assert!(longest_run(b"RRQ", Gem::Red).is_err());
