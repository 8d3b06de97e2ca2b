//! What the terminal can show, and whether it is light or dark.

use std::env;
use std::time::Duration;

use clap::ColorChoice;
use crossterm::event::{Event, KeyCode, KeyModifiers};
use terminal_colorsaurus::QueryOptions;

use super::terminal::{has_terminal, is_dumb, is_in_background};
use crate::settings::{Settings, ThemeName};
use crate::ui::{COLOUR_BLIND, DARK, Depth, LIGHT, Theme};

/// All that a terminal which never answers can cost.
const PATIENCE: Duration = Duration::from_millis(200);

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
    /// Before the terminal is taken. Its mode is changed meanwhile, so the process must not end
    /// until this has returned.
    pub fn detect(settings: Settings) -> Self {
        let set = |name: &str| env::var(name).ok().filter(|value| !value.is_empty());
        Self::of(settings, is_dumb(), set, ask_if_light)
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

    fn of(
        settings: Settings,
        dumb: bool,
        set: impl Fn(&str) -> Option<String>,
        ask: impl FnOnce() -> Option<bool>,
    ) -> Self {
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
        let asks = settings.theme == ThemeName::Auto && !(no_color || dumb || settings.plain);
        let light = asks.then(ask).flatten();
        let light = light.unwrap_or_else(|| set("COLORFGBG").is_some_and(|it| names_light(&it)));
        Self { colours, no_color, unicode, dumb, light }
    }
}

/// `COLORFGBG` ends with the background's number among the sixteen colours.
fn names_light(colours: &str) -> bool {
    matches!(colours.rsplit(';').next().and_then(|it| it.parse::<u8>().ok()), Some(7 | 9..=15))
}

fn ask_if_light() -> Option<bool> {
    // A job in the background would be stopped for changing the terminal's mode.
    if !has_terminal() || is_in_background() {
        return None;
    }
    let mut options = QueryOptions::default();
    options.timeout = PATIENCE;
    let background = unless_typed_ahead(|| terminal_colorsaurus::background_color(options).ok())?;
    Some(background.perceived_lightness() > 0.5)
}

/// Reading a reply would take the keys that lie before it.
#[cfg(unix)]
fn unless_typed_ahead<T>(ask: impl FnOnce() -> Option<T>) -> Option<T> {
    use rustix::termios::{LocalModes, OptionalActions, tcgetattr, tcsetattr};
    let input = std::io::stdin();
    let usual = tcgetattr(&input).ok()?;
    // In the usual mode, keys are not counted until Enter ends their line.
    let mut by_key = usual.clone();
    by_key.local_modes.remove(LocalModes::ICANON);
    tcsetattr(&input, OptionalActions::Now, &by_key).ok()?;
    let waiting = rustix::io::ioctl_fionread(&input) != Ok(0);
    _ = tcsetattr(&input, OptionalActions::Now, &usual);
    if waiting { None } else { ask() }
}

#[cfg(not(unix))]
fn unless_typed_ahead<T>(ask: impl FnOnce() -> Option<T>) -> Option<T> {
    if crossterm::event::poll(Duration::ZERO).ok()? { None } else { ask() }
}

/// Picks out a reply that came after the wait for it: `ESC ] 11 ; rgb:… BEL`, or with `ESC \` at
/// its end. crossterm reads it as keys, and `r` restarts the game.
#[derive(Default)]
pub struct LateReply {
    /// How many characters have followed the `]`, while a reply is under way.
    read: Option<usize>,
}

impl LateReply {
    pub fn swallows(&mut self, event: &Event) -> bool {
        const OPENING: &[u8] = b"11;";
        const LONGEST: usize = "11;rgba:ffff/ffff/ffff/ffff".len();
        let Some(key) = event.as_key_press_event() else { return false };
        let control = key.modifiers.contains(KeyModifiers::CONTROL);
        let letter = if key.code == KeyCode::Esc { Some('\x1b') } else { key.code.as_char() };
        let goes_on = match (self.read.take(), letter) {
            // With no Alt, its escape came in an earlier read.
            (_, Some(']')) => {
                self.read = Some(0);
                return key.modifiers.contains(KeyModifiers::ALT);
            }
            (None, _) | (_, None) => return false,
            (Some(read), Some(letter)) if read < OPENING.len() => {
                (letter == char::from(OPENING[read])).then_some(read)
            }
            // BEL reads as Ctrl-G.
            (Some(_), Some(letter)) if control => return letter == 'g',
            (Some(_), Some('\\')) => return true,
            (Some(read), Some(letter)) => {
                let belongs = letter.is_ascii_hexdigit() || "rg:/#\x1b".contains(letter);
                (belongs && read <= LONGEST).then_some(read)
            }
        };
        self.read = goes_on.map(|read| read + 1);
        self.read.is_some()
    }
}

#[cfg(test)]
mod tests;
