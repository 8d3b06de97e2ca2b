//! Solution 2: a loop with no trait calls.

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
    each!(index, 0..row.len(), {
        run = if attempt!(gem(row[index])) as u8 == colour as u8 { run + 1 } else { 0 };
        if run > longest {
            longest = run;
        }
    });
    Ok(longest)
}

// The check. Change nothing below this line.

const _: () = assert!(matches!(longest_run(b"RGGRRRGR", Gem::Red), Ok(3)));
const _: () = assert!(matches!(longest_run(b"GRGG", Gem::Green), Ok(2)));
const _: () = assert!(matches!(longest_run(b"", Gem::Red), Ok(0)));
const _: () = assert!(longest_run(b"RRQ", Gem::Red).is_err());
