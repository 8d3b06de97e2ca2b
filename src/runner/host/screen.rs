//! Holds the terminal, sends it what has changed, and gives it back when dropped.

use std::io::{self, Write};
use std::sync::mpsc::Sender;

use crossterm::event::DisableMouseCapture;
use crossterm::terminal::{BeginSynchronizedUpdate, Clear, ClearType, EndSynchronizedUpdate};
use crossterm::{execute, queue};
use ratatui::backend::{Backend, CrosstermBackend};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::abilities::Abilities;
#[cfg(windows)]
use super::console::ConsoleReader as Reader;
use super::inbox::Mail;
#[cfg(unix)]
use super::reader::Reader;
use super::terminal;
use crate::app::{Model, Page};
use crate::settings::Settings;
use crate::ui::{self, Targets};

/// For a terminal that does not know its own size.
const USUAL_SIZE: (u16, u16) = (80, 24);

pub struct Screen {
    abilities: Abilities,
    reader: Reader,
    /// False while the game is in the background.
    held: bool,
    /// False while the terminal has the mouse, for text to be selected with it.
    has_mouse: bool,
    /// `None` if the terminal is blank, or about to be cleared.
    shown: Option<Buffer>,
    /// What goes out before the next picture.
    update: Vec<u8>,
    targets: Targets,
}

impl Screen {
    /// What the terminal sends from now on goes to `inbox`.
    pub fn take(settings: Settings, inbox: Sender<Mail>) -> io::Result<Self> {
        // `NO_COLOR` has already been weighed against `--color`.
        crossterm::style::force_color_output(true);
        let held = terminal::take().inspect_err(|_| terminal::give_back())?;
        let abilities = Abilities::detect(settings);
        let reader = Reader::spawn(inbox, held && abilities.follows_background(settings));
        let (update, targets) = Default::default();
        Ok(Self { abilities, reader, held, has_mouse: true, shown: None, update, targets })
    }

    pub fn set_light(&mut self, light: bool) {
        self.abilities.light = light;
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
            (false, true) => queue!(self.update, terminal::REPORT_MOUSE)?,
            (true, true) | (false, false) => {}
        }
        let shown = self.shown.take().unwrap_or_else(|| Buffer::empty(area()));
        let picture = self.shown.insert(Buffer::empty(shown.area));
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

    /// Asks the terminal to put `text` on the clipboard. It does not say whether it has.
    pub fn copy(&mut self, text: &str) -> io::Result<()> {
        match self.held && !self.abilities.dumb {
            true => execute!(
                io::stdout(),
                crossterm::clipboard::CopyToClipboard::to_clipboard_from(text)
            ),
            false => Ok(()),
        }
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
        self.give_back();
        terminal::stop();
        self.resume()
    }

    pub fn resume(&mut self) -> io::Result<()> {
        self.forget();
        (self.held, self.has_mouse) = (terminal::take()?, true);
        Ok(())
    }

    /// Over a slow link, reports of the mouse go on coming for a while after they are turned off.
    fn give_back(&mut self) {
        let is_ours = self.held && !self.abilities.dumb && !terminal::is_in_background();
        if is_ours && execute!(io::stdout(), DisableMouseCapture).is_ok() {
            self.reader.drain();
        }
        terminal::give_back();
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        self.give_back();
    }
}

fn area() -> Rect {
    let known = crossterm::terminal::size().ok().filter(|&(width, height)| width > 0 && height > 0);
    let (width, height) = known.unwrap_or(USUAL_SIZE);
    Rect::new(0, 0, width, height)
}
