//! All that can wake the game, gathered into one channel, so that it sleeps when nothing happens.

use std::io;
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};

use super::terminal::has_terminal;
use crate::app::{AppEvent, Control};

/// The longest sleep. A terminal can close without a signal.
pub const HEARTBEAT: Duration = Duration::from_millis(500);

pub const QUIT: Mail = Mail::Event(AppEvent::Control(Control::Quit));

pub enum Mail {
    Event(AppEvent),
    Terminal(crossterm::event::Event),
    /// The terminal has said what its background is.
    Background {
        light: bool,
    },
    /// The process was stopped, and the screen may show something else by now.
    #[cfg(unix)]
    Continued,
    DiskFailed,
}

pub struct Inbox {
    pub sender: Sender<Mail>,
    receiver: Receiver<Mail>,
}

impl Inbox {
    pub fn open() -> io::Result<Self> {
        let (sender, receiver) = mpsc::channel();
        #[cfg(unix)]
        forward_signals(sender.clone())?;
        Ok(Self { sender, receiver })
    }

    /// Sleeps until something happens or `deadline` comes, and returns all that has happened.
    pub fn wait(&self, deadline: Option<Instant>) -> Vec<Mail> {
        loop {
            let left = deadline.map(|deadline| deadline.saturating_duration_since(Instant::now()));
            match self.receiver.recv_timeout(left.unwrap_or(HEARTBEAT).min(HEARTBEAT)) {
                Ok(first) => return [first].into_iter().chain(self.receiver.try_iter()).collect(),
                Err(_) if !has_terminal() => return vec![QUIT],
                Err(_) if left.is_some_and(|left| left <= HEARTBEAT) => return Vec::new(),
                Err(_) => {}
            }
        }
    }

    /// Those that came too late for the screen.
    pub fn last_warnings(&self) -> impl Iterator<Item = String> {
        let warning = |mail: Mail| {
            if let Mail::Event(AppEvent::Warning(text)) = mail { Some(text) } else { None }
        };
        self.receiver.try_iter().filter_map(warning)
    }
}

#[cfg(unix)]
fn forward_signals(sender: Sender<Mail>) -> io::Result<()> {
    use signal_hook::consts::{
        SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGTTIN, SIGWINCH,
    };
    let heard = [SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGTTIN, SIGWINCH];
    let mut signals = signal_hook::iterator::Signals::new(heard)?;
    std::thread::spawn(move || {
        for signal in &mut signals {
            _ = sender.send(match signal {
                SIGCONT => Mail::Continued,
                // The screen measures itself.
                SIGWINCH => Mail::Terminal(crossterm::event::Event::Resize(0, 0)),
                SIGTSTP => Mail::Event(AppEvent::Control(Control::Suspend)),
                // What is typed at the shell must not stop a game that is ending in the background.
                SIGTTIN => continue,
                _ => QUIT,
            });
        }
    });
    Ok(())
}
