//! Colours and characters, and what is left of them on a terminal that has less.

use std::env;

use clap::ColorChoice;

use crate::cli::Look;

// Indices into the 256-colour palette.
pub const BLACK: u8 = 16;
pub const WHITE: u8 = 231;
pub const GREY: u8 = 244;
pub const GOLD: u8 = 214;
const PINK: u8 = 205;
pub const ALARM: u8 = 196;
pub const GREEN: u8 = 35;

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Style {
    pub ink: Option<u8>,
    pub paper: Option<u8>,
    pub bold: bool,
    pub reverse: bool,
}

impl Style {
    pub const PLAIN: Self = Self { ink: None, paper: None, bold: false, reverse: false };
    pub const BOLD: Self = Self::PLAIN.bold();
    pub const HEADING: Self = Self::ink(PINK).bold();
    pub const QUIET: Self = Self::ink(GREY);

    pub const fn ink(colour: u8) -> Self {
        Self { ink: Some(colour), ..Self::PLAIN }
    }

    pub const fn on(self, colour: u8) -> Self {
        Self { paper: Some(colour), ..self }
    }

    pub const fn bold(self) -> Self {
        Self { bold: true, ..self }
    }

    pub const fn reversed(self) -> Self {
        Self { reverse: true, ..self }
    }
}

#[derive(Clone, Copy)]
pub struct Theme {
    pub colour: bool,
    pub unicode: bool,
}

impl Theme {
    pub fn detect(look: Look) -> Self {
        let set = |name: &str| env::var(name).ok().filter(|value| !value.is_empty());
        let colour = match look.color.unwrap_or_default() {
            ColorChoice::Always => true,
            ColorChoice::Never => false,
            ColorChoice::Auto => {
                set("NO_COLOR").is_none() && set("TERM").as_deref() != Some("dumb")
            }
        };
        let locale = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().find_map(set);
        let unicode =
            locale.map_or(cfg!(windows), |it| it.to_lowercase().replace('-', "").contains("utf8"));
        Self { colour: colour && !look.plain, unicode }
    }

    /// Whether pieces can be drawn as solid tiles.
    pub fn has_tiles(self) -> bool {
        self.colour && self.unicode
    }

    pub fn style(self, style: Style) -> Style {
        if self.colour { style } else { Style { ink: None, paper: None, ..style } }
    }

    /// Each character that the screen uses has a stand-in. Others come from a user's text.
    pub fn character(self, character: char) -> char {
        match character {
            _ if self.unicode || character.is_ascii() => character,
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
