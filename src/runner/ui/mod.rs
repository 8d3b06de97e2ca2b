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
mod keys;
mod loading;
mod looks;
mod map;
mod meter;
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
mod records;
mod report;
mod result;
mod road;
mod scene;
mod scenery;
mod settings;
mod share;
mod sprite;
mod survival;
mod tabs;
#[cfg(test)]
mod tests;
mod text;
mod theme;
mod tile;
mod title;
mod tutorial;
mod words;

pub use canvas::Targets;
pub use card::read_ahead;
pub use keys::key_table;
pub use palette::{COLOUR_BLIND, DARK, LIGHT};
use ratatui::buffer::Buffer;
pub use theme::{Depth, Theme};

use self::canvas::Canvas;
use crate::app::{Model, Page};
use crate::engine::Mode;
use crate::keymap::KeyAction;
use crate::levels::GameId;

/// Returns what can be clicked. The model changes only in how far a page is scrolled.
pub fn draw(buffer: &mut Buffer, model: &mut Model, theme: Theme) -> Targets {
    let canvas =
        &mut Canvas { buffer, theme, keys: model.settings.keys, targets: Targets::default() };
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
        Page::Card { level: GameId::Dealt(Mode::Survival) } => {
            survival::card(canvas, model, (KeyAction::Confirm, "play"))
        }
        Page::BestRuns => survival::card(canvas, model, (KeyAction::Back, "back")),
        Page::Records => records::paint(canvas, model),
        Page::Verdict => share::verdict(canvas, model),
        Page::Card { level } => match model.catalog.find(level) {
            Some(level) => card::paint(canvas, level),
            // Its file was removed as the card opened.
            None => game::paint(canvas, model),
        },
        Page::Calendar { chosen } => calendar::paint(canvas, model, chosen),
        Page::Share { is_copied, .. } => share::paint(canvas, model, is_copied),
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
