//! All that can wake the game, gathered into one channel, so that it sleeps when nothing happens.

use std::io;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::{Duration, Instant};

use crossterm::event::{self as terminal, KeyEventKind, MouseEventKind};

use super::abilities::LateReply;
use super::terminal::has_terminal;
use crate::app::{Control, Event};

/// The longest sleep. A terminal can close without a signal.
pub const HEARTBEAT: Duration = Duration::from_millis(500);

const QUIT: Mail = Mail::Event(Event::Control(Control::Quit));

pub enum Mail {
    Event(Event),
    Terminal(terminal::Event),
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

    /// Once the terminal is in raw mode, and before the screen is first measured.
    pub fn read_terminal(&self) {
        // crossterm hears of resizes only from its first use, so that cannot wait for the thread.
        _ = terminal::poll(Duration::ZERO);
        let sender = self.sender.clone();
        thread::spawn(move || {
            let mut late_reply = LateReply::default();
            while let Ok(event) = terminal::read() {
                let idle = matches!(event, terminal::Event::Key(key) if key.kind == KeyEventKind::Release)
                    || matches!(event, terminal::Event::Mouse(it) if it.kind == MouseEventKind::Moved);
                if !idle && !late_reply.swallows(&event) {
                    _ = sender.send(Mail::Terminal(event));
                }
            }
            _ = sender.send(QUIT);
        });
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
            if let Mail::Event(Event::Warning(text)) = mail { Some(text) } else { None }
        };
        self.receiver.try_iter().filter_map(warning)
    }
}

#[cfg(unix)]
fn forward_signals(sender: Sender<Mail>) -> io::Result<()> {
    use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGTTIN};
    let heard = [SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGTTIN];
    let mut signals = signal_hook::iterator::Signals::new(heard)?;
    thread::spawn(move || {
        for signal in &mut signals {
            _ = sender.send(match signal {
                SIGCONT => Mail::Continued,
                SIGTSTP => Mail::Event(Event::Control(Control::Suspend)),
                // What is typed at the shell must not stop a game that is ending in the background.
                SIGTTIN => continue,
                _ => QUIT,
            });
        }
    });
    Ok(())
}
