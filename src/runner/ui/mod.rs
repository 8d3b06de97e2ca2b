//! Draws the model. It shows what a build baked, and decides nothing about the game.

mod board;
mod calendar;
mod canvas;
mod card;
mod duel;
mod effects;
mod ending;
mod font;
mod game;
mod glyphs;
mod help;
mod icons;
mod loading;
mod looks;
mod map;
mod notice;
mod pack;
mod palette;
mod pane;
mod panel;
mod pieces;
mod place;
mod plain;
mod preview;
mod question;
mod result;
mod road;
mod scene;
mod scenery;
mod settings;
mod share;
mod sprite;
mod tabs;
#[cfg(test)]
mod tests;
mod text;
mod theme;
mod tile;
mod title;
mod words;

pub use canvas::Targets;
pub use card::read_ahead;
pub use help::HELP;
pub use palette::{COLOUR_BLIND, DARK, LIGHT};
use ratatui::buffer::Buffer;
pub use theme::{Depth, Theme};

use self::canvas::Canvas;
use crate::app::{Model, Page};

/// Returns what can be clicked. The model changes only in how far a page is scrolled.
pub fn draw(buffer: &mut Buffer, model: &mut Model, theme: Theme) -> Targets {
    let canvas = &mut Canvas { buffer, theme, targets: Targets::default() };
    if let Page::Help { scrolled } = &mut model.page {
        help::paint(canvas, scrolled);
    } else {
        paint(canvas, model, model.page);
    }
    theme.limit(canvas.buffer);
    std::mem::take(&mut canvas.targets)
}

fn paint(canvas: &mut Canvas<'_>, model: &Model, page: Page) {
    match page {
        Page::Board if canvas.theme.plain => plain::paint(canvas, model),
        Page::Board => game::paint(canvas, model),
        Page::Title { chosen } => title::paint(canvas, model, chosen),
        Page::Rivals { chosen } => duel::rivals(canvas, model, chosen),
        Page::Map { chosen } => map::paint(canvas, model, chosen),
        Page::Card { level, .. } => match model.catalog.find(level) {
            Some(level) => card::paint(canvas, level),
            // Its file was removed as the card opened.
            None => game::paint(canvas, model),
        },
        Page::Calendar { chosen } => calendar::paint(canvas, model, chosen),
        Page::Share { .. } => model.share.iter().for_each(|it| share::paint(canvas, model, it)),
        Page::Result(over) => {
            game::paint(canvas, model);
            if over.since <= model.now {
                result::paint(canvas, model, over);
            }
        }
        Page::Help { mut scrolled } => help::paint(canvas, &mut scrolled),
        Page::Settings { chosen } => settings::paint(canvas, model, chosen),
        Page::Question(asked) => {
            paint(canvas, model, model.behind);
            question::paint(canvas, model, asked);
        }
    }
}
