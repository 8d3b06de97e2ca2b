//! Holds the terminal, sends it what has changed, and gives it back when dropped.

use std::io::{self, Write};

use crossterm::queue;
use crossterm::terminal::{BeginSynchronizedUpdate, Clear, ClearType, EndSynchronizedUpdate};
use ratatui::backend::{Backend, CrosstermBackend};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::terminal;
use crate::app::Model;
use crate::cli::Look;
use crate::engine::Square;
use crate::ui::{self, Placement, Theme};

/// For a terminal that does not know its own size.
const USUAL_SIZE: (u16, u16) = (80, 24);

pub struct Screen {
    theme: Theme,
    /// `None` if the terminal is blank, or about to be cleared.
    shown: Option<Buffer>,
    /// What goes out before the next picture.
    update: Vec<u8>,
    board: Option<Placement>,
}

impl Screen {
    pub fn take(look: Look) -> io::Result<Self> {
        // The theme has already weighed `NO_COLOR` against `--color`.
        crossterm::style::force_color_output(true);
        let screen =
            Self { theme: Theme::detect(look), shown: None, update: Vec::new(), board: None };
        terminal::take()?;
        Ok(screen)
    }

    /// Writes nothing if nothing has changed.
    pub fn show(&mut self, model: &mut Model) -> io::Result<()> {
        let shown = self.shown.take().unwrap_or_else(|| Buffer::empty(area()));
        let picture = self.shown.insert(Buffer::empty(shown.area));
        self.board = ui::draw(picture, model, self.theme);
        let changes = shown.diff(picture);
        if changes.is_empty() && self.update.is_empty() {
            return Ok(());
        }
        CrosstermBackend::new(&mut self.update).draw(changes.into_iter())?;
        let mut whole = Vec::new();
        queue!(whole, BeginSynchronizedUpdate)?;
        whole.append(&mut self.update);
        queue!(whole, EndSynchronizedUpdate)?;
        io::stdout().write_all(&whole).and_then(|()| io::stdout().flush())
    }

    pub fn square_at(&self, x: u16, y: u16) -> Option<Square> {
        self.board?.square_at(x, y)
    }

    /// The next picture is measured afresh and sent whole.
    pub fn forget(&mut self) {
        self.shown = None;
        _ = queue!(self.update, Clear(ClearType::All));
    }

    pub fn suspend(&mut self) -> io::Result<()> {
        terminal::give_back();
        terminal::stop();
        self.resume()
    }

    pub fn resume(&mut self) -> io::Result<()> {
        self.forget();
        terminal::take()
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        terminal::give_back();
    }
}

fn area() -> Rect {
    let known = crossterm::terminal::size().ok().filter(|&(width, height)| width > 0 && height > 0);
    let (width, height) = known.unwrap_or(USUAL_SIZE);
    Rect::new(0, 0, width, height)
}
