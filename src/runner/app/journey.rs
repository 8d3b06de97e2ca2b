//! Which game is on the board, and where it leads.

use super::{Control, Destination, Model, page};
use crate::engine::Mode;
use crate::levels::Level;

impl Model {
    /// What kind of game is on the board, and its name.
    pub fn heading(&self) -> (String, String) {
        let frame = self.show.reel().frame();
        match (Level::of(frame), frame.hud.number, frame.hud.mode) {
            (Some(level), ..) => (format!("Level {}", level.number), level.name.clone()),
            (None, Some(number), _) => (format!("Level {number}"), String::new()),
            (None, None, Mode::Endless) => ("Endless".into(), String::new()),
            (None, None, Mode::Counted) => (format!("{:?}", frame.hud.rules), String::new()),
        }
    }

    /// Where `n` leads from the frame on screen, in words and as a control.
    pub fn way_on(&self) -> (&'static str, Control) {
        let onward = self.onward();
        let words = if let Destination::Level(_) = onward {
            "next level"
        } else if let Destination::Deal(..) = onward {
            "endless play"
        } else if onward == Destination::Restart {
            "retry"
        } else {
            "new game"
        };
        (words, Control::Go(onward))
    }

    /// Whether the last level is won on screen, and no other is left to win.
    pub fn is_saga_over(&self) -> bool {
        let frame = self.show.reel().frame();
        let last = Level::of(frame).is_some_and(|level| level.next().is_none());
        frame.stars().is_some() && last && page::unwon(&self.progress).next().is_none()
    }
}
