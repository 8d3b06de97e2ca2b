//! Reads the Windows console on a thread. It gives whole events, and no escape sequences.

use std::sync::mpsc::Sender;
use std::thread;
use std::time::Duration;

use crossterm::event::{self, MouseEventKind};

use super::inbox::{Mail, QUIT};

pub struct ConsoleReader;

impl ConsoleReader {
    /// Once the console is in raw mode. With `ask`, first asks whether it is light.
    pub fn spawn(sender: Sender<Mail>, ask: bool) -> Self {
        // Reading a reply would take the keys that lie before it.
        if ask
            && let Ok(false) = event::poll(Duration::ZERO)
            && let Ok(colour) = terminal_colorsaurus::background_color(Default::default())
        {
            _ = sender.send(Mail::Background { light: colour.perceived_lightness() > 0.5 });
        }
        thread::spawn(move || {
            while let Ok(event) = event::read() {
                let moved =
                    event.as_mouse_event().is_some_and(|it| it.kind == MouseEventKind::Moved);
                if !moved && !event.is_key_release() {
                    _ = sender.send(Mail::Terminal(event));
                }
            }
            _ = sender.send(QUIT);
        });
        Self
    }

    /// The console's mouse events never reach a shell as text.
    pub fn drain(&self) {}
}
