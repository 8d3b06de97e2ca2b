//! One function takes the terminal and one gives it back.

use std::io::{self, IsTerminal, stdin, stdout};
use std::sync::Once;
use std::sync::atomic::{AtomicBool, Ordering};
use std::{env, panic, process};

use crossterm::event::{DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste};
use crossterm::style::{Attribute, SetAttribute};
use crossterm::terminal::{
    self, DisableLineWrap, EnableLineWrap, EnterAlternateScreen, LeaveAlternateScreen,
};
use crossterm::{cursor, execute};

/// Asks for clicks, drags and the wheel. crossterm's command also asks for every move, which the
/// game would only have to throw away.
#[cfg(unix)]
pub const REPORT_MOUSE: crossterm::style::Print<&str> =
    crossterm::style::Print("\x1b[?1000h\x1b[?1002h\x1b[?1006h");
#[cfg(windows)]
pub const REPORT_MOUSE: crossterm::event::EnableMouseCapture = crossterm::event::EnableMouseCapture;

static HELD: AtomicBool = AtomicBool::new(false);

/// Also false once the terminal has closed.
pub fn has_terminal() -> bool {
    stdin().is_terminal() && stdout().is_terminal()
}

/// Such a terminal prints escape sequences instead of obeying them.
pub fn is_dumb() -> bool {
    env::var_os("TERM").is_some_and(|name| name == "dumb")
}

/// Says whether it could. A job in the background would be stopped for trying.
pub fn take() -> io::Result<bool> {
    static HOOK: Once = Once::new();
    HOOK.call_once(|| {
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            give_back();
            report(panic);
            // Whichever thread it was, the others must not go on drawing.
            process::exit(101);
        }));
    });
    if is_in_background() {
        return Ok(false);
    }
    HELD.store(true, Ordering::Relaxed);
    // A shell resets the mode of a stopped job, while crossterm still believes it raw.
    terminal::disable_raw_mode()?;
    terminal::enable_raw_mode()?;
    if !is_dumb() {
        execute!(stdout(), EnterAlternateScreen, DisableLineWrap, cursor::Hide, REPORT_MOUSE)?;
        // On Windows crossterm cannot read a paste.
        if cfg!(unix) {
            execute!(stdout(), EnableBracketedPaste)?;
        }
    }
    Ok(true)
}

/// Does what it can: the terminal may be gone.
pub fn give_back() {
    if !HELD.swap(false, Ordering::Relaxed) {
        return;
    }
    if !is_in_background() {
        _ = terminal::disable_raw_mode();
    }
    if !is_dumb() {
        _ = execute!(stdout(), DisableBracketedPaste);
        let plain = SetAttribute(Attribute::Reset);
        _ = execute!(
            stdout(),
            DisableMouseCapture,
            plain,
            cursor::Show,
            EnableLineWrap,
            LeaveAlternateScreen
        );
    }
}

pub fn is_in_background() -> bool {
    #[cfg(unix)]
    return rustix::termios::tcgetpgrp(stdin())
        .is_ok_and(|front| front != rustix::process::getpgrp());
    #[cfg(not(unix))]
    false
}

/// What Ctrl-Z does outside raw mode. Returns when the shell continues the job.
///
/// The game catches SIGTSTP, so its own action is put back meanwhile. SIGSTOP would not do: where
/// there is no shell to continue the job, only SIGTSTP is ignored.
pub fn stop() {
    // SAFETY: all zeroes is the default action, and the pointers outlive the calls.
    #[cfg(unix)]
    unsafe {
        let (default, mut caught): (libc::sigaction, libc::sigaction) = std::mem::zeroed();
        libc::sigaction(libc::SIGTSTP, &default, &mut caught);
        libc::kill(0, libc::SIGTSTP);
        libc::sigaction(libc::SIGTSTP, &caught, std::ptr::null_mut());
    }
}
