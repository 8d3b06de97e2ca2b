//! How the player likes the game. Plain data: `save/config.rs` keeps it, and the command line
//! overrules it.

use clap::{ColorChoice, ValueEnum};
use serde::de::Error;
use serde::{Deserialize, Deserializer};

use crate::keymap::{Keymap, Preset};
use crate::ui::Depth;

/// Each field that is not skipped is a key of `config.toml`.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub struct Settings {
    #[serde(deserialize_with = "word")]
    pub theme: ThemeName,
    #[serde(deserialize_with = "switch")]
    pub ascii: bool,
    /// Whatever the locale says.
    #[serde(skip)]
    pub assume_utf8: bool,
    #[serde(deserialize_with = "word")]
    pub color: ColorChoice,
    /// In place of what the terminal seems to have.
    #[serde(skip)]
    pub colours: Option<Depth>,
    #[serde(deserialize_with = "word")]
    pub motion: Speed,
    /// Space and then an arrow swaps, with no second space.
    #[serde(rename = "swap", deserialize_with = "is_two_keys")]
    pub two_key_swap: bool,
    #[serde(deserialize_with = "switch")]
    pub idle_hint: bool,
    #[serde(deserialize_with = "switch")]
    pub plain: bool,
    #[serde(deserialize_with = "switch")]
    pub strict: bool,
    #[serde(deserialize_with = "switch")]
    pub compiler_only: bool,
    /// `save/config/keys.rs` reads them, since it must know the place of each.
    #[serde(deserialize_with = "read_later")]
    pub keys: Keymap,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum ThemeName {
    Auto,
    Dark,
    Light,
    #[value(alias = "color-blind")]
    ColourBlind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Speed {
    Off,
    Slow,
    Normal,
    Fast,
}

/// A row of the settings screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    Theme,
    Ascii,
    Motion,
    Swap,
    Keys,
    IdleHint,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            theme: ThemeName::Auto,
            ascii: false,
            assume_utf8: false,
            color: ColorChoice::Auto,
            colours: None,
            motion: Speed::Normal,
            two_key_swap: true,
            idle_hint: true,
            plain: false,
            strict: false,
            compiler_only: false,
            keys: Keymap::default(),
        }
    }
}

impl Speed {
    /// How much longer things take.
    pub fn factor(self) -> f32 {
        match self {
            Self::Off => 0.0,
            Self::Slow => 1.6,
            Self::Normal => 1.0,
            Self::Fast => 0.55,
        }
    }
}

impl Setting {
    pub const ALL: &[Self] =
        &[Self::Theme, Self::Ascii, Self::Motion, Self::Swap, Self::Keys, Self::IdleHint];

    pub fn label(self) -> &'static str {
        match self {
            Self::Theme => "Theme",
            Self::Ascii => "ASCII only",
            Self::Motion => "Motion",
            Self::Swap => "Swap with",
            Self::Keys => "Move with",
            Self::IdleHint => "Idle hint",
        }
    }

    /// One line, of at most 56 characters.
    pub fn about(self) -> &'static str {
        match self {
            Self::Theme => "Auto follows your terminal's background.",
            Self::Ascii => "Turn this on if the board looks torn or garbled.",
            Self::Motion => "How fast the candy slides, pops and falls.",
            Self::Swap => "Space and an arrow, or space, an arrow and space.",
            Self::Keys => "[keys] in config.toml can change any key.",
            Self::IdleHint => "Shows a swap after ten seconds without a key.",
        }
    }
}

impl Settings {
    /// The setting's value, in words.
    pub fn shown(&self, setting: Setting) -> &'static str {
        let switch = |on: bool| if on { "on" } else { "off" };
        match setting {
            Setting::Theme => match self.theme {
                ThemeName::Auto => "auto",
                ThemeName::Dark => "dark",
                ThemeName::Light => "light",
                ThemeName::ColourBlind => "colour-blind",
            },
            Setting::Ascii => switch(self.ascii),
            Setting::Motion => match self.motion {
                Speed::Off => "off",
                Speed::Slow => "slow",
                Speed::Normal => "normal",
                Speed::Fast => "fast",
            },
            Setting::Swap if self.two_key_swap => "two keys",
            Setting::Swap => "three keys",
            Setting::Keys if self.keys.preset == Preset::Wasd => "WASD",
            Setting::Keys => "arrows",
            Setting::IdleHint => switch(self.idle_hint),
        }
    }

    /// To the setting's next or previous value, wrapping round at the ends.
    pub fn turn(&mut self, setting: Setting, forward: bool) {
        match setting {
            Setting::Theme => self.theme = beside(self.theme, forward),
            Setting::Ascii => self.ascii = !self.ascii,
            Setting::Motion => self.motion = beside(self.motion, forward),
            Setting::Swap => self.two_key_swap = !self.two_key_swap,
            Setting::Keys => self.keys.preset = beside(self.keys.preset, forward),
            Setting::IdleHint => self.idle_hint = !self.idle_hint,
        }
    }
}

fn beside<T: ValueEnum + Copy + PartialEq>(value: T, forward: bool) -> T {
    let all = T::value_variants();
    let index = all.iter().position(|&it| it == value).unwrap_or(0);
    all[(index + if forward { 1 } else { all.len() - 1 }) % all.len()]
}

/// The same words as the command line takes.
fn word<'de, D: Deserializer<'de>, T: ValueEnum>(value: D) -> Result<T, D::Error> {
    String::deserialize(value).ok().and_then(|word| T::from_str(&word, false).ok()).ok_or_else(
        || {
            let words = T::value_variants().iter().filter_map(T::to_possible_value);
            let words = Vec::from_iter(words.map(|it| format!("\"{}\"", it.get_name())));
            D::Error::custom(format!("takes one of {}", words.join(", ")))
        },
    )
}

fn read_later<'de, D: Deserializer<'de>>(value: D) -> Result<Keymap, D::Error> {
    serde::de::IgnoredAny::deserialize(value).map(|_| Keymap::default())
}

fn switch<'de, D: Deserializer<'de>>(value: D) -> Result<bool, D::Error> {
    bool::deserialize(value).map_err(|_| D::Error::custom("takes true or false"))
}

fn is_two_keys<'de, D: Deserializer<'de>>(value: D) -> Result<bool, D::Error> {
    #[derive(Clone, PartialEq, ValueEnum)]
    enum SwapKeys {
        TwoKeys,
        ThreeKeys,
    }
    word(value).map(|it: SwapKeys| it == SwapKeys::TwoKeys)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_setting_turns_alone_and_turns_back() {
        for &setting in Setting::ALL {
            let (usual, mut turned) = (Settings::default(), Settings::default());
            turned.turn(setting, true);
            for &other in Setting::ALL {
                assert_eq!(turned.shown(other) != usual.shown(other), other == setting);
            }
            turned.turn(setting, false);
            assert_eq!(turned, usual);
            assert!(setting.about().len() <= 56);
        }
        assert_eq!(beside(ThemeName::Auto, false), ThemeName::ColourBlind);
    }
}
