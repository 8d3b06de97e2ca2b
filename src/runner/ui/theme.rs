//! Colours and characters, and what is left of them on a terminal that has less.

use std::env;

use clap::ColorChoice;

use ratatui::buffer::Buffer;
use ratatui::style::{Color, Style};

use crate::settings::Settings;

pub const BLACK: Color = Color::Indexed(16);
pub const WHITE: Color = Color::Indexed(231);
pub const GREY: Color = Color::Indexed(244);
pub const GOLD: Color = Color::Indexed(214);
pub const ALARM: Color = Color::Indexed(196);
pub const GREEN: Color = Color::Indexed(35);

pub const PLAIN: Style = Style::new();
pub const BOLD: Style = PLAIN.bold();
pub const HEADING: Style = BOLD.fg(Color::Indexed(205));
pub const QUIET: Style = PLAIN.fg(GREY);

#[derive(Clone, Copy)]
pub struct Theme {
    pub colour: bool,
    pub unicode: bool,
    /// `--plain`: the baked frame as it is.
    pub plain: bool,
    /// The terminal cannot change what it has shown, so nothing may flicker.
    pub dumb: bool,
}

impl Theme {
    pub fn detect(settings: Settings, dumb: bool) -> Self {
        let set = |name: &str| env::var(name).ok().filter(|value| !value.is_empty());
        let colour = match settings.color {
            ColorChoice::Always => true,
            ColorChoice::Never => false,
            ColorChoice::Auto => set("NO_COLOR").is_none(),
        };
        let locale = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().find_map(set);
        let unicode =
            locale.map_or(cfg!(windows), |it| it.to_lowercase().replace('-', "").contains("utf8"));
        let plain = settings.plain || dumb;
        Self { colour: colour && !plain, unicode, plain, dumb }
    }

    /// Whether pieces can be drawn as solid tiles.
    pub fn has_tiles(self) -> bool {
        self.colour && self.unicode
    }

    /// Takes out of a picture what the terminal cannot show.
    pub fn limit(self, buffer: &mut Buffer) {
        if self.has_tiles() {
            return;
        }
        for cell in &mut buffer.content {
            if !self.colour {
                (cell.fg, cell.bg) = (Color::Reset, Color::Reset);
            }
            if !self.unicode && !cell.symbol().is_ascii() {
                cell.set_char(Self::stand_in(cell.symbol().chars().next().unwrap_or(' ')));
            }
        }
    }

    /// Each character that the screen uses has a stand-in. Others come from a user's text.
    fn stand_in(character: char) -> char {
        match character {
            '●' => 'R',
            '▲' => 'G',
            '◆' => 'B',
            '★' => 'Y',
            '♥' => 'P',
            '■' => 'O',
            '═' | '–' | '─' => '-',
            '║' => '|',
            '·' => '.',
            '░' => ':',
            '▒' => '%',
            '≈' => '=',
            _ => '?',
        }
    }

    pub fn stars(self, earned: u64) -> String {
        let (full, empty) = if self.unicode { ('★', '☆') } else { ('*', '-') };
        (0..3).map(|star| if star < earned { full } else { empty }).collect()
    }
}
