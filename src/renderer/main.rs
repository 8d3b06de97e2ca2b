//! The renderer. The game is over by the time that this program starts: the compiler has played
//! the keys and drawn the frame, and all that is left is to print it.

#![cfg_attr(feature = "bare", no_std, no_main)]
#![cfg_attr(not(stuck), allow(long_running_const_eval))]

#[cfg(feature = "bare")]
mod bare;
mod output;

use meta_crush_saga::bake::{Baked, bake};
use meta_crush_saga::wire::job::room;

/// The state and the keys, which `build.rs` read from the state file.
const JOB: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/job.bin"));

/// This line is the whole game.
static BAKED: Baked<{ room(JOB) }> = bake(JOB);

static SHOWN: &[u8] = BAKED.shown();
static ANSWER: &[u8] = BAKED.sections().as_bytes();
static STATUS: u8 = BAKED.kind().exit_status();

/// The runner passes an argument to get the whole answer. Anyone else gets the frame.
fn render(has_argument: bool) -> u8 {
    match (has_argument, STATUS) {
        (true, _) => output::print(ANSWER),
        (false, 0) => output::print(SHOWN),
        (false, status) => output::complain(SHOWN, status),
    }
}

#[cfg(not(feature = "bare"))]
fn main() -> std::process::ExitCode {
    render(std::env::args_os().len() > 1).into()
}

// With `--compiler-only` there is no program at all: the answer is this error's message.
// SAFETY: only whole characters are baked. To check that would add a twentieth to the frame's time.
#[cfg(diagnostic)]
const _: () = panic!("{}", unsafe { str::from_utf8_unchecked(ANSWER) });

// If the keys lead to the same panic, `STATUS` has no value, and that error stands alone.
#[cfg(crashed)]
const _: () = assert!(STATUS > 0, "a rule panicked on a swap that the bot tried");

// The lint that was allowed above now ends the evaluation, and shows the loop if the keys reach it.
#[cfg(stuck)]
const _: () = panic!("a rule never ends: look for a loop that does not move on");

// With a longer name than `the::GAME`, the warning's first line would not fit in 80 columns.
#[cfg(no_runner)]
mod the;
