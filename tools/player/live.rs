//! One game in a terminal. Keys go out on schedule, and only afterwards is each matched with the
//! picture that answered it, so that watching takes no time from the game.

use std::path::PathBuf;
use std::time::{Duration, Instant};
use std::{fs, thread};

use anyhow::{Context, Result, ensure};

use crate::engine::board::Direction;
use crate::engine::key::Key;
use crate::mirror::{Effect, Mirror};
use crate::sandbox::{Sandbox, Window};
use crate::sight::{Labels, Sight, last_build};
use crate::terminal::{self, Terminal};

pub struct LiveGame {
    pub mirror: Mirror,
    pub terminal: Terminal,
    started: Instant,
    state: PathBuf,
    sent: Vec<(Instant, Effect)>,
    last_due: Option<Instant>,
}

/// When a key was written, and when its effect was on the screen.
pub struct Answer {
    pub sent: Instant,
    pub shown: Instant,
}

impl LiveGame {
    /// In the usual window, with the compiler's pane open.
    pub fn start(sandbox: &Sandbox, mirror: Mirror, arguments: &[&str]) -> Result<Self> {
        let mut live = Self::start_in(Window::USUAL, sandbox, mirror, arguments)?;
        live.open_pane();
        Ok(live)
    }

    /// There is no [`Sight`] of it until the pane is opened.
    pub fn start_in(
        window: Window,
        sandbox: &Sandbox,
        mut mirror: Mirror,
        arguments: &[&str],
    ) -> Result<Self> {
        mirror.two_key_swap = !arguments.contains(&"--strict");
        let state = sandbox.state_file(&mirror.frame())?;
        let started = Instant::now();
        let mut terminal = sandbox.launch(&state, arguments, window);
        terminal.pass_card("Moves");
        Ok(Self { mirror, terminal, started, state, sent: Vec::new(), last_due: None })
    }

    pub fn open_pane(&mut self) {
        self.terminal.send("c");
        self.follow_cursor();
    }

    /// A level may open with its cursor moved off a hole, or on to the first swap.
    pub fn follow_cursor(&mut self) {
        let cursor = self.sight().effect.pointer.cursor;
        self.mirror.press(Key::Goto(cursor));
    }

    /// From the start of the process to its first picture.
    pub fn launch(&self) -> Result<Duration> {
        Ok(*self.pictures().first().context("nothing was drawn")? - self.started)
    }

    /// When each picture arrived.
    pub fn pictures(&self) -> Vec<Instant> {
        let mut times = Vec::new();
        self.terminal.review(|at, _| times.push(at));
        times
    }

    /// Presses `key` one `interval` after the last, whether or not that has been answered.
    pub fn press(&mut self, key: Key, interval: Duration) {
        self.mirror.press(key);
        let due = self.last_due.map_or_else(Instant::now, |last| last + interval);
        thread::sleep(due.saturating_duration_since(Instant::now()));
        self.last_due = Some(due);
        self.sent.push((Instant::now(), self.mirror.effect()));
        self.terminal.send(bytes_of(key));
    }

    /// Walks to a random legal swap and makes it.
    pub fn swap(&mut self, interval: Duration) -> Result<()> {
        self.mirror.keys_to_swap()?.into_iter().for_each(|key| self.press(key, interval));
        Ok(())
    }

    /// Waits until the screen shows every key and a settled board. The schedule goes on from then.
    pub fn catch_up(&mut self) {
        let effect = self.mirror.effect();
        // Reading every picture of a cascade would compete with the game that is painting them.
        self.sit_out();
        self.terminal.wait_until("the last key and a settled board", |screen| {
            Sight::of(screen).is_some_and(|it| it.effect == effect && it.settled)
        });
        self.pause(Duration::ZERO);
    }

    /// Waits for as long as the cascade should take, without looking.
    pub fn sit_out(&mut self) {
        self.pause(self.mirror.cascade().pace);
        self.mirror.press(Key::Settle);
    }

    /// The schedule goes on from its end.
    pub fn pause(&mut self, time: Duration) {
        thread::sleep(time);
        self.last_due = Some(Instant::now());
    }

    pub fn keys(&self) -> usize {
        self.sent.len()
    }

    pub fn sight(&self) -> Sight {
        self.read("the compiler's pane", Sight::of)
    }

    /// How long it took, as the first picture says.
    pub fn first_build(&self) -> Result<Duration> {
        let mut first = None;
        self.terminal.review(|_, screen| first = first.or_else(|| last_build(screen)));
        first.context("no picture tells of a build")
    }

    pub fn labels(&self) -> Labels {
        self.read("the board's labels", |screen| Labels::of(screen, self.mirror.size()))
    }

    fn read<T>(&self, what: &str, read: impl Fn(&vt100::Screen) -> Option<T>) -> T {
        let mut found = None;
        self.terminal.wait_until(what, |screen| {
            found = read(screen);
            found.is_some()
        });
        found.expect("the wait ended")
    }

    pub fn sights(&self) -> Vec<(Instant, Sight)> {
        let mut sights = Vec::new();
        self.terminal.review(|at, screen| sights.extend(Sight::of(screen).map(|it| (at, it))));
        sights
    }

    /// One for each key, up to the first that was never answered. A picture may answer several.
    pub fn answers(&self) -> Vec<Answer> {
        let (mut answers, mut before) = (Vec::new(), None);
        for (shown, Sight { effect, .. }) in self.sights() {
            if before.replace(effect).is_none_or(|before| before == effect) {
                continue;
            }
            let open = &self.sent[answers.len()..];
            if let Some(last) = open.iter().position(|&(sent, it)| sent <= shown && it == effect) {
                answers.extend(open[..=last].iter().map(|&(sent, _)| Answer { sent, shown }));
            }
        }
        answers
    }

    /// Quits, and says whether the state file holds exactly the mirror's game.
    pub fn quit(mut self) -> Result<bool> {
        self.terminal.send("q");
        ensure!(self.terminal.wait_for_exit() == 0, "the game failed:\n{}", self.terminal.text());
        Ok(fs::read_to_string(&self.state)? == self.mirror.frame())
    }
}

/// What a terminal sends for it.
pub fn bytes_of(key: Key) -> &'static str {
    match key {
        Key::Arrow(Direction::Up) => terminal::UP,
        Key::Arrow(Direction::Down) => terminal::DOWN,
        Key::Arrow(Direction::Left) => terminal::LEFT,
        Key::Arrow(Direction::Right) => terminal::RIGHT,
        Key::Space => " ",
        _ => unreachable!("the tools play with arrows and space"),
    }
}
