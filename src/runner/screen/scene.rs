//! All that the screen is told, and the words for it.

use std::time::Duration;

use super::level_list::LevelList;
use super::theme::{ALARM, GOLD, GREEN, Style, Theme};
use crate::engine::board::Swap;
use crate::engine::state::{Ending, Status};
use crate::levels::Level;
use crate::reel::Reel;

pub struct Scene<'a> {
    pub view: &'a Reel,
    pub page: &'a Page,
    pub mode: Mode,
    pub message: Option<Message>,
    /// Refusals, failures and warnings, each of one or more lines.
    pub trouble: Vec<&'a str>,
    pub activity: Option<Activity>,
}

pub enum Page {
    Board,
    /// With the lines that are off the top of a small terminal.
    Help {
        scrolled: usize,
    },
    Levels(LevelList),
}

#[derive(Clone, Copy)]
pub enum Mode {
    Playing,
    Paused,
    Bot,
    Quitting,
    Replay { paused: bool, ended: bool },
}

/// Shown until the next key.
#[derive(Clone, Copy)]
pub enum Message {
    Refused(Swap),
    Text(&'static str),
}

/// The compiler at work.
#[derive(Clone, Copy, Default)]
pub struct Activity {
    builds: usize,
    last_build: Duration,
    frames: usize,
    pub keys: usize,
    pub keys_from_reel: usize,
    /// A key has no baked frame yet.
    pub waiting: bool,
    pub blocked: bool,
}

impl Activity {
    pub fn count(&mut self, took: Duration, frames: usize) {
        self.builds += 1;
        self.last_build = took;
        self.frames += frames;
    }

    pub fn summary(&self) -> String {
        let Self { builds, frames, keys, keys_from_reel, .. } = self;
        let last = self.last_build.as_millis();
        format!(
            "builds {builds} · last {last} ms · frames baked {frames} · \
             keys from reel {keys_from_reel}/{keys}"
        )
    }

    pub fn state(&self) -> Option<&'static str> {
        self.waiting.then_some("building")
    }
}

impl Scene<'_> {
    pub fn refused(&self) -> Option<Swap> {
        if let Some(Message::Refused(swap)) = self.message { Some(swap) } else { None }
    }

    /// The one thing that the player most needs to be told.
    pub fn notice(&self, theme: Theme) -> Option<(String, Style)> {
        let (plain, calm) =
            (|text: &str| Some((text.to_owned(), Style::BOLD)), Style::ink(GREEN).bold());
        let ending =
            if let Status::Over(ending) = self.view.frame().status { Some(ending) } else { None };
        match (self.mode, self.message) {
            _ if self.activity.is_some_and(|it| it.blocked) => {
                plain("Waiting for another cargo to release its lock")
            }
            (Mode::Quitting, _) => plain("Saving"),
            (Mode::Replay { ended: true, .. }, _) => plain("End of the replay"),
            (Mode::Replay { paused, .. }, _) => {
                plain(if paused { "Replay, paused" } else { "Replay" })
            }
            (_, Some(Message::Text(text))) => plain(text),
            _ if ending.is_some() => ending.map(|ending| self.ending(ending, theme)),
            (_, Some(Message::Refused(_))) => Some((
                "Swap refused: try another neighbour, or Esc to let go".into(),
                Style::ink(ALARM).bold(),
            )),
            (Mode::Paused, _) => plain("Paused: . steps one tick, p goes on"),
            (Mode::Bot, _) => Some(("The bot is playing: a stops it".into(), calm)),
            (Mode::Playing, None) => {
                Some((format!("Hint: swap {}", self.view.frame().hud.hint?), calm))
            }
        }
    }

    fn ending(&self, status: Ending, theme: Theme) -> (String, Style) {
        let frame = self.view.frame();
        let Ending::Won { stars } = status else {
            let again = if frame.hud.goals.is_empty() { "n new game" } else { "r retry" };
            return (
                format!("Game over: {status}. {again} · u undo · s levels"),
                Style::ink(ALARM).bold(),
            );
        };
        let onward = match Level::of(frame).map(|level| level.next()) {
            Some(Some(_)) => "n next level",
            Some(None) => "The saga is over. n endless play",
            None => "n new game",
        };
        (
            format!(" You won! {} {onward} · r retry · s levels ", theme.stars(stars)),
            Style::ink(GOLD).bold().reversed(),
        )
    }

    pub fn legend(&self) -> &'static [(&'static str, &'static str)] {
        match self.mode {
            Mode::Replay { .. } => &[("p", "pause"), (".", "step"), ("q", "quit")],
            _ => &[
                ("arrows", "move"),
                ("space", "swap"),
                ("s", "saga levels"),
                ("i", "hint"),
                ("u", "undo"),
                ("?", "help"),
                ("q", "quit"),
            ],
        }
    }
}
