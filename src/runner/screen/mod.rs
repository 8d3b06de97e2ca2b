//! The screen. It paints what a build baked, and decides nothing about the game.

mod board;
mod canvas;
mod game;
mod help;
mod level_list;
mod panel;
mod scene;
mod terminal;
mod theme;
mod tile;

use std::io::{self, Write};

use crossterm::queue;
use crossterm::terminal::{BeginSynchronizedUpdate, EndSynchronizedUpdate};
pub use help::{HELP, scroll_help};
pub use level_list::LevelList;
pub use scene::{Activity, Message, Mode, Page, Scene};
pub use terminal::has_terminal;

use self::board::Placement;
use self::canvas::Canvas;
use self::theme::Theme;
use crate::cli::Look;
use crate::engine::board::Square;

/// For a terminal that does not know its own size.
const USUAL_SIZE: (u16, u16) = (80, 24);

/// Holds the terminal, and gives it back when dropped.
pub struct Screen {
    theme: Theme,
    plain: bool,
    shown: Option<Canvas>,
    board: Option<Placement>,
}

impl Screen {
    pub fn take(look: Look) -> io::Result<Self> {
        // The theme has already weighed `NO_COLOR` against `--color`.
        crossterm::style::force_color_output(true);
        let screen =
            Self { theme: Theme::detect(look), plain: look.plain, shown: None, board: None };
        terminal::take()?;
        Ok(screen)
    }

    pub fn show(&mut self, scene: &Scene<'_>) -> io::Result<()> {
        let (width, height) =
            self.shown.as_ref().map_or_else(size, |shown| (shown.width, shown.height));
        let mut canvas = Canvas::new(width, height, self.theme);
        self.board = None;
        match scene.page {
            Page::Board if self.plain => self.board = game::plain(&mut canvas, scene),
            Page::Board => self.board = game::paint(&mut canvas, scene),
            Page::Help { scrolled } => help::paint(&mut canvas, *scrolled),
            Page::Levels(list) => list.paint(&mut canvas, &scene.trouble),
        }
        let changes = canvas.changes_from(self.shown.as_ref())?;
        self.shown = Some(canvas);
        if changes.is_empty() {
            return Ok(());
        }
        let mut update = Vec::new();
        queue!(update, BeginSynchronizedUpdate)?;
        update.extend(changes);
        queue!(update, EndSynchronizedUpdate)?;
        let mut out = io::stdout().lock();
        out.write_all(&update)?;
        out.flush()
    }

    pub fn square_at(&self, x: usize, y: usize) -> Option<Square> {
        self.board?.square_at(x, y)
    }

    /// The next picture is measured afresh and sent whole.
    pub fn forget(&mut self) {
        self.shown = None;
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

fn size() -> (usize, usize) {
    let known = crossterm::terminal::size().ok().filter(|&(width, height)| width > 0 && height > 0);
    let (width, height) = known.unwrap_or(USUAL_SIZE);
    (width.into(), height.into())
}
