//! Errors and their exit statuses.

use std::fmt;
use std::io::{self, Write};
use std::process::ExitCode;
use std::sync::Mutex;

use crate::engine::read::is_control;
use crate::files::Unreadable;
use crate::wire::AnswerKind;

/// For cargo or the disk, and for any other error that is not a [`Rejection`].
const FAILED: u8 = 3;

/// The input was at fault. The message is ready to print.
#[derive(Debug)]
pub struct Rejection {
    pub kind: AnswerKind,
    pub message: String,
}

impl Rejection {
    pub fn unreadable(why: &Unreadable, name: &str) -> Self {
        Self { kind: AnswerKind::Refused, message: why.message(name) }
    }

    pub fn misused(cause: &str) -> Self {
        Self { kind: AnswerKind::Misused, message: format!("error: {cause}\n") }
    }
}

impl fmt::Display for Rejection {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.message)
    }
}

impl std::error::Error for Rejection {}

/// What the compiler said of sources that it did not accept.
#[derive(Debug)]
pub struct CompileError {
    pub rendered: String,
    /// Const evaluation met a bug, which no damage to the stage can cause.
    pub is_in_a_rule: bool,
}

impl fmt::Display for CompileError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.rendered)
    }
}

impl std::error::Error for CompileError {}

pub fn describe(error: &anyhow::Error) -> String {
    escaped(&match error.downcast_ref::<Rejection>() {
        Some(rejection) => rejection.message.clone(),
        None if error.is::<CompileError>() => format!("{error}\n"),
        None => format!("error: {error:#}\n"),
    })
}

/// What went wrong without stopping the command, until the screen or the exit shows it.
static WARNINGS: Mutex<Vec<String>> = Mutex::new(Vec::new());

pub fn warn(warning: &str) {
    WARNINGS.lock().expect("a panic ends the process").push(escaped(warning.trim_end()));
}

pub fn take_warnings() -> Vec<String> {
    std::mem::take(&mut WARNINGS.lock().expect("a panic ends the process"))
}

/// Safe to show on a terminal, whatever paths and file contents the text quotes.
pub fn escaped(text: &str) -> String {
    Vec::from_iter(text.split('\n').map(one_line)).join("\n")
}

/// The same for a name, which must not break its line either.
pub fn one_line(name: &str) -> String {
    let visible = |character: char| match is_control(character) {
        true => character.escape_unicode().to_string(),
        false => character.to_string(),
    };
    name.chars().map(visible).collect()
}

/// Prints what is left to say. The terminal may be gone, and then `eprint!` would panic.
pub fn report(result: anyhow::Result<()>) -> ExitCode {
    take_warnings().iter().for_each(|warning| _ = writeln!(io::stderr(), "{warning}"));
    let Err(error) = result else { return ExitCode::SUCCESS };
    let _ = io::stderr().write_all(describe(&error).as_bytes());
    error.downcast_ref::<Rejection>().map_or(FAILED, |it| it.kind.exit_status()).into()
}
