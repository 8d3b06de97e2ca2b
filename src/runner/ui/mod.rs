//! Draws the model. It shows what a build baked, and decides nothing about the game.

mod board;
mod game;
mod help;
mod level_list;
mod notice;
mod palette;
mod panel;
mod sprite;
#[cfg(test)]
mod tests;
mod text;
mod theme;
mod tile;

pub use board::Placement;
pub use help::HELP;
use ratatui::buffer::Buffer;
pub use theme::Theme;

use crate::app::{Model, Page};

/// Returns where the board is, if it shows. The model changes only in how far a page is scrolled.
pub fn draw(buffer: &mut Buffer, model: &mut Model, theme: Theme) -> Option<Placement> {
    let mut board = None;
    match model.page {
        Page::Board if theme.plain => board = game::plain(buffer, model, theme),
        Page::Board => board = game::paint(buffer, model, theme),
        Page::Help { ref mut scrolled } => help::paint(buffer, scrolled),
        Page::Levels { chosen } => level_list::paint(buffer, model, chosen, theme),
    }
    theme.limit(buffer);
    board
}
