//! What the terminal can show, and whether it is light or dark.

use std::env;

use clap::ColorChoice;

use super::terminal::is_dumb;
use crate::settings::{Settings, ThemeName};
use crate::ui::{COLOUR_BLIND, DARK, Depth, LIGHT, Theme};

#[derive(Clone, Copy)]
pub struct Abilities {
    /// 16, 256 or `1 << 24`.
    pub colours: u32,
    /// `--color never`, or `NO_COLOR` that `--color always` does not overrule.
    pub no_color: bool,
    /// The locale is UTF-8. `--ascii` is not weighed here, since it can change during play.
    pub unicode: bool,
    /// The terminal prints escape sequences instead of obeying them.
    pub dumb: bool,
    /// Of the terminal's background, whatever the theme.
    pub light: bool,
}

impl Abilities {
    /// From the environment. The terminal itself may know better whether it is light.
    pub fn detect(settings: Settings) -> Self {
        let set = |name: &str| env::var(name).ok().filter(|value| !value.is_empty());
        Self::of(settings, is_dumb(), set)
    }

    /// Whether it matters if the terminal is light, so that it is worth asking.
    pub fn follows_background(self, settings: Settings) -> bool {
        settings.theme == ThemeName::Auto && !(self.no_color || self.dumb || settings.plain)
    }

    /// How to draw under these settings, which may change during play.
    pub fn theme(self, settings: Settings) -> Theme {
        let depth = match self.colours {
            _ if self.no_color || settings.plain => Depth::None,
            ..256 => Depth::Sixteen,
            256 => Depth::Indexed,
            _ => Depth::True,
        };
        let palette = match settings.theme {
            ThemeName::Auto if self.light => &LIGHT,
            ThemeName::Auto | ThemeName::Dark => &DARK,
            ThemeName::Light => &LIGHT,
            ThemeName::ColourBlind => &COLOUR_BLIND,
        };
        let unicode = self.unicode && !settings.ascii;
        Theme { depth, unicode, plain: settings.plain, dumb: self.dumb, palette }
    }

    fn of(settings: Settings, dumb: bool, set: impl Fn(&str) -> Option<String>) -> Self {
        let term = set("TERM").unwrap_or_default();
        let colours = match set("COLORTERM").as_deref() {
            Some("truecolor" | "24bit") => 1 << 24,
            _ if term.ends_with("-direct") || term.contains("truecolor") => 1 << 24,
            // A multiplexer inherits Windows Terminal's variable, but not its colours.
            _ if set("WT_SESSION").is_some() && !term.starts_with("screen") => 1 << 24,
            _ if term.contains("256") || cfg!(windows) && term.is_empty() => 256,
            _ if ["kitty", "alacritty", "ghostty", "foot", "wezterm"]
                .iter()
                .any(|it| term.contains(it)) =>
            {
                1 << 24
            }
            _ => 16,
        };
        let no_color = match settings.color {
            ColorChoice::Always => false,
            ColorChoice::Never => true,
            ColorChoice::Auto => set("NO_COLOR").is_some(),
        };
        let locale = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().find_map(&set);
        let unicode =
            locale.map_or(cfg!(windows), |it| it.to_lowercase().replace('-', "").contains("utf8"));
        let light = set("COLORFGBG").is_some_and(|it| names_light(&it));
        Self { colours, no_color, unicode, dumb, light }
    }
}

/// `COLORFGBG` ends with the background's number among the sixteen colours.
fn names_light(colours: &str) -> bool {
    matches!(colours.rsplit(';').next().and_then(|it| it.parse::<u8>().ok()), Some(7 | 9..=15))
}

#[cfg(test)]
mod tests;
