//! What the terminal can show, and whether it is light or dark.

use std::env;

use clap::ColorChoice;

use super::terminal::is_dumb;
use crate::settings::{Settings, ThemeName};
use crate::ui::{COLOUR_BLIND, DARK, Depth, LIGHT, Theme};

#[derive(Clone, Copy)]
pub struct Abilities {
    pub depth: Depth,
    /// It takes UTF-8. `--ascii` is not weighed here, since it can change during play.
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
        Self::of(settings, is_dumb(), locale_is_utf8(), set)
    }

    /// Whether it matters if the terminal is light, so that it is worth asking.
    pub fn follows_background(self, settings: Settings) -> bool {
        settings.theme == ThemeName::Auto
            && self.depth != Depth::None
            && !(self.dumb || settings.plain)
    }

    /// How to draw under these settings, which may change during play.
    pub fn theme(self, settings: Settings) -> Theme {
        let depth = if settings.plain { Depth::None } else { self.depth };
        let palette = match settings.theme {
            ThemeName::Auto if self.light => &LIGHT,
            ThemeName::Auto | ThemeName::Dark => &DARK,
            ThemeName::Light => &LIGHT,
            ThemeName::ColourBlind => &COLOUR_BLIND,
        };
        let unicode = self.unicode && !settings.ascii;
        Theme { depth, unicode, plain: settings.plain, dumb: self.dumb, palette }
    }

    fn of(
        settings: Settings,
        dumb: bool,
        utf8: bool,
        set: impl Fn(&str) -> Option<String>,
    ) -> Self {
        let depth = match settings.color {
            ColorChoice::Never => Depth::None,
            ColorChoice::Auto if set("NO_COLOR").is_some() => Depth::None,
            ColorChoice::Auto | ColorChoice::Always => {
                settings.colours.unwrap_or_else(|| depth(&set))
            }
        };
        // ssh passes on a locale's name whether or not it is installed here.
        let locale = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().find_map(&set);
        let named_utf8 =
            locale.map_or(cfg!(windows), |it| it.to_lowercase().replace('-', "").contains("utf8"));
        let light = set("COLORFGBG").is_some_and(|it| names_light(&it));
        Self { depth, unicode: utf8 || named_utf8 || settings.assume_utf8, dumb, light }
    }
}

fn depth(set: impl Fn(&str) -> Option<String>) -> Depth {
    let term = set("TERM").unwrap_or_default();
    let term_has = |words: &[&str]| words.iter().any(|word| term.contains(word));
    let depth = match set("COLORTERM").as_deref() {
        Some("truecolor" | "24bit") => Depth::True,
        _ if term_has(&["-direct", "truecolor"]) => Depth::True,
        // A multiplexer inherits Windows Terminal's variable, but not its colours.
        _ if set("WT_SESSION").is_some() && !term.starts_with("screen") => Depth::True,
        _ if term.contains("256") || cfg!(windows) && term.is_empty() => Depth::Indexed,
        _ if term_has(&["kitty", "alacritty", "ghostty", "foot", "wezterm"]) => Depth::True,
        _ => Depth::Sixteen,
    };
    // GNU screen inherits all of these from the terminal round it, and scrambles true colour.
    let in_gnu_screen = set("STY").is_some() || term.starts_with("screen.");
    if in_gnu_screen && depth == Depth::True { Depth::Indexed } else { depth }
}

/// As the system has it. A name such as `en_IN` does not say.
fn locale_is_utf8() -> bool {
    // SAFETY: the locale is this thread's only while it lives, and its text is read meanwhile.
    #[cfg(unix)]
    unsafe {
        let locale = libc::newlocale(libc::LC_CTYPE_MASK, c"".as_ptr(), std::ptr::null_mut());
        if locale.is_null() {
            return false;
        }
        let usual = libc::uselocale(locale);
        let is_utf8 = std::ffi::CStr::from_ptr(libc::nl_langinfo(libc::CODESET)) == c"UTF-8";
        libc::uselocale(usual);
        libc::freelocale(locale);
        is_utf8
    }
    #[cfg(not(unix))]
    false
}

/// `COLORFGBG` ends with the background's number among the sixteen colours.
fn names_light(colours: &str) -> bool {
    matches!(colours.rsplit(';').next().and_then(|it| it.parse::<u8>().ok()), Some(7 | 9..=15))
}

#[cfg(test)]
mod tests;
