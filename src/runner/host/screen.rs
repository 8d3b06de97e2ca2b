//! Holds the terminal, sends it what has changed, and gives it back when dropped.

use std::io::{self, Write};

use crossterm::event::{DisableMouseCapture, EnableMouseCapture};
use crossterm::queue;
use crossterm::terminal::{BeginSynchronizedUpdate, Clear, ClearType, EndSynchronizedUpdate};
use ratatui::backend::{Backend, CrosstermBackend};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::abilities::Abilities;
use super::terminal;
use crate::app::{Model, Page};
use crate::ui::{self, Targets};

/// For a terminal that does not know its own size.
const USUAL_SIZE: (u16, u16) = (80, 24);

pub struct Screen {
    abilities: Abilities,
    /// False while the game is in the background.
    held: bool,
    /// False while the terminal has the mouse, for text to be selected with it.
    has_mouse: bool,
    /// `None` if the terminal is blank, or about to be cleared.
    shown: Option<Buffer>,
    /// The picture before that, kept only for its memory.
    before: Buffer,
    /// What goes out before the next picture.
    update: Vec<u8>,
    targets: Targets,
}

impl Screen {
    pub fn take(abilities: Abilities) -> io::Result<Self> {
        // `NO_COLOR` has already been weighed against `--color`.
        crossterm::style::force_color_output(true);
        let (before, update, targets) = Default::default();
        let mut screen =
            Self { abilities, held: false, has_mouse: true, shown: None, before, update, targets };
        screen.held = terminal::take()?;
        Ok(screen)
    }

    pub fn is_held(&self) -> bool {
        self.held
    }

    /// Writes nothing if nothing has changed.
    pub fn show(&mut self, model: &mut Model) -> io::Result<()> {
        if !self.held {
            return Ok(());
        } else if self.abilities.dumb {
            return self.print(model);
        }
        let wants_mouse = !matches!(model.page, Page::Share { .. });
        match (std::mem::replace(&mut self.has_mouse, wants_mouse), wants_mouse) {
            (true, false) => queue!(self.update, DisableMouseCapture)?,
            (false, true) => queue!(self.update, EnableMouseCapture)?,
            (true, true) | (false, false) => {}
        }
        let picture = self.shown.get_or_insert_with(|| Buffer::empty(area()));
        let shown = &mut self.before;
        shown.resize(picture.area);
        std::mem::swap(shown, picture);
        picture.reset();
        self.targets = ui::draw(picture, model, self.abilities.theme(model.settings));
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

    /// For a terminal that can only scroll: each new picture goes below the last.
    fn print(&mut self, model: &mut Model) -> io::Result<()> {
        const TALLEST: u16 = 128;
        let mut picture = Buffer::empty(Rect { height: TALLEST, ..area() });
        ui::draw(&mut picture, model, self.abilities.theme(model.settings));
        if self.shown.as_ref() != Some(&picture) {
            let lines = picture.content.chunks(picture.area.width.into());
            let lines = lines.map(|cells| String::from_iter(cells.iter().map(|it| it.symbol())));
            let lines = Vec::from_iter(lines.map(|line| line.trim_end().to_owned()));
            write!(io::stdout(), "{}\r\n\r\n", lines.join("\r\n").trim_end())?;
        }
        self.shown = Some(picture);
        Ok(())
    }

    pub fn targets(&self) -> &Targets {
        &self.targets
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
        (self.held, self.has_mouse) = (terminal::take()?, true);
        Ok(())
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
