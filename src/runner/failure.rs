//! Errors and their exit statuses.

use std::fmt;
use std::io::{self, Write};
use std::process::ExitCode;

use crate::files::Unreadable;
use crate::wire::job::Verdict;

/// For cargo or the disk, and for any other error that is not a [`Rejection`].
const FAILED: u8 = 3;

/// The input was at fault. The message is ready to print.
#[derive(Debug)]
pub struct Rejection {
    pub verdict: Verdict,
    pub message: String,
}

impl Rejection {
    pub fn unreadable(why: &Unreadable, name: &str) -> Self {
        Self { verdict: Verdict::Refused, message: why.message(name) }
    }

    pub fn misused(cause: &str) -> Self {
        Self { verdict: Verdict::Misused, message: format!("error: {cause}\n") }
    }
}

impl fmt::Display for Rejection {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.message)
    }
}

impl std::error::Error for Rejection {}

pub fn describe(error: &anyhow::Error) -> String {
    escaped(&match error.downcast_ref::<Rejection>() {
        Some(rejection) => rejection.message.clone(),
        None => format!("error: {error:#}\n"),
    })
}

/// Things that went wrong without stopping a command. However it ends, they are printed.
#[derive(Default)]
pub struct Warnings(pub Vec<String>);

impl Drop for Warnings {
    fn drop(&mut self) {
        for warning in &self.0 {
            let _ = writeln!(io::stderr(), "{}", escaped(warning.trim_end()));
        }
    }
}

/// Safe to show on a terminal, whatever paths and file contents the text quotes.
fn escaped(text: &str) -> String {
    let visible = |character: char| match character {
        '\n' => character.to_string(),
        _ if character.is_control() => character.escape_unicode().to_string(),
        _ => character.to_string(),
    };
    text.chars().map(visible).collect()
}

pub fn report(error: &anyhow::Error) -> ExitCode {
    // The terminal may be gone, and `eprint!` would panic.
    let _ = io::stderr().write_all(describe(error).as_bytes());
    let rejection = error.downcast_ref::<Rejection>();
    rejection.map_or(FAILED, |rejection| rejection.verdict.exit_status()).into()
}
