//! All that can wake the game, gathered into one channel, so that it sleeps when nothing happens.

use std::path::Path;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::Result;
use crossterm::event::{self as terminal, KeyEventKind, MouseEventKind};
use notify::{EventKind, RecommendedWatcher, RecursiveMode, Watcher};

use super::builder::Built;
use crate::screen;
use crate::stage::Notice;

/// The longest sleep. A terminal can close without a signal, and a file can change unannounced.
const HEARTBEAT: Duration = Duration::from_millis(500);

pub enum Event {
    Terminal(terminal::Event),
    /// The state file may have changed.
    File,
    Notice(Notice),
    Built(Box<Result<Built>>),
    /// The process was stopped, and the screen may show something else by now.
    Continued,
    /// A signal asks the game to end.
    Terminate,
    /// There is no terminal any more.
    Closed,
}

pub struct Events {
    pub sender: Sender<Event>,
    receiver: Receiver<Event>,
    watcher: Option<RecommendedWatcher>,
    heartbeat: Instant,
}

impl Events {
    pub fn listen() -> Result<Self> {
        let (sender, receiver) = mpsc::channel();
        #[cfg(unix)]
        forward_signals(sender.clone())?;
        Ok(Self { sender, receiver, watcher: None, heartbeat: Instant::now() + HEARTBEAT })
    }

    /// Once the terminal is in raw mode, and before the screen is first measured.
    pub fn read_terminal(&self) {
        // crossterm hears of resizes only from its first use, so that cannot wait for the thread.
        _ = terminal::poll(Duration::ZERO);
        let sender = self.sender.clone();
        thread::spawn(move || {
            while let Ok(event) = terminal::read() {
                match event {
                    terminal::Event::Key(key) if key.kind == KeyEventKind::Release => {}
                    terminal::Event::Mouse(mouse) if mouse.kind == MouseEventKind::Moved => {}
                    _ => _ = sender.send(Event::Terminal(event)),
                }
            }
            _ = sender.send(Event::Closed);
        });
    }

    /// Watches the file's folder, because many editors save by putting a new file in its place.
    /// Where the system will not, the heartbeat still finds each change.
    pub fn watch(&mut self, file: &Path) {
        let (sender, name) = (self.sender.clone(), file.file_name().map(ToOwned::to_owned));
        let forward = move |event: notify::Result<notify::Event>| {
            if let Ok(event) = event
                && !matches!(event.kind, EventKind::Access(_))
                && event.paths.iter().any(|path| path.file_name() == name.as_deref())
            {
                _ = sender.send(Event::File);
            }
        };
        self.watcher = notify::recommended_watcher(forward).ok();
        if let (Some(watcher), Some(folder)) = (&mut self.watcher, file.parent()) {
            _ = watcher.watch(folder, RecursiveMode::NonRecursive);
        }
    }

    /// Sleeps until something happens or `deadline` comes, and returns all that has happened.
    pub fn wait(&mut self, deadline: Option<Instant>) -> Vec<Event> {
        let until = deadline.map_or(self.heartbeat, |deadline| deadline.min(self.heartbeat));
        let first = self.receiver.recv_timeout(until.saturating_duration_since(Instant::now()));
        let mut events: Vec<Event> = first.into_iter().chain(self.receiver.try_iter()).collect();
        if Instant::now() >= self.heartbeat {
            self.heartbeat = Instant::now() + HEARTBEAT;
            events.push(if screen::has_terminal() { Event::File } else { Event::Closed });
        }
        events
    }
}

#[cfg(unix)]
fn forward_signals(sender: Sender<Event>) -> std::io::Result<()> {
    use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM};
    let mut signals =
        signal_hook::iterator::Signals::new([SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM])?;
    thread::spawn(move || {
        for signal in &mut signals {
            _ = sender.send(match signal {
                SIGCONT => Event::Continued,
                SIGHUP => Event::Closed,
                _ => Event::Terminate,
            });
        }
    });
    Ok(())
}
