//! One function takes the terminal and one gives it back.

use std::io::{self, IsTerminal, stdin, stdout};
use std::sync::Once;
use std::{panic, process};

use crossterm::event::{DisableMouseCapture, EnableMouseCapture};
use crossterm::style::{Attribute, SetAttribute};
use crossterm::terminal::{
    self, DisableLineWrap, EnableLineWrap, EnterAlternateScreen, LeaveAlternateScreen,
};
use crossterm::{cursor, execute};

/// Also false once the terminal has closed.
pub fn has_terminal() -> bool {
    stdin().is_terminal() && stdout().is_terminal()
}

pub fn take() -> io::Result<()> {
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
    // A shell resets the mode of a stopped job, while crossterm still believes it raw.
    terminal::disable_raw_mode()?;
    terminal::enable_raw_mode()?;
    execute!(stdout(), EnterAlternateScreen, DisableLineWrap, cursor::Hide, EnableMouseCapture)
}

/// Does what it can: the terminal may be gone.
pub fn give_back() {
    let _ = execute!(
        stdout(),
        DisableMouseCapture,
        SetAttribute(Attribute::Reset),
        cursor::Show,
        EnableLineWrap,
        LeaveAlternateScreen
    );
    let _ = terminal::disable_raw_mode();
}

/// What Ctrl-Z does outside raw mode. Returns when the shell continues the job.
pub fn stop() {
    #[cfg(unix)]
    let _ = rustix::process::kill_current_process_group(rustix::process::Signal::TSTP);
}
