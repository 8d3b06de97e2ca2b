//! `config.toml`: read whole when a game starts, and changed one key at a time.

use std::ops::Range;
use std::path::Path;

use anyhow::{Context, Result};
use clap::ValueEnum;
use toml::de::{DeTable, DeValue};

use crate::failure::{Rejection, describe, warn};
use crate::files::{self, Unreadable};
use crate::places;
use crate::settings::{Setting, Settings};
use crate::wire::Verdict;

const KEYS: &str =
    "theme, ascii, color, motion, swap, idle-hint, plain, still, strict, compiler-only";

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Config {
    pub settings: Settings,
    /// Apart from `motion`, so that `--no-still` brings back the speed that the file gives.
    pub still: bool,
    /// Whether the file says how to swap. If not, that depends on who is playing.
    pub sets_swap: bool,
}

impl Config {
    /// A missing file is an empty one.
    pub fn load() -> Result<Self> {
        // Someone with no home folder has no configuration.
        let Ok(path) = places::config() else { return Ok(Self::default()) };
        Ok(Self::parse(&read(&path)?, &path)?)
    }

    /// Writes one setting. A failure is only warned of.
    pub fn record(setting: Setting, settings: Settings) {
        if let Err(error) = places::config().and_then(|path| write(&path, setting, settings)) {
            let why = describe(&error);
            warn(&format!(
                "warning: the setting is not saved: {}",
                why.trim_start_matches("error: ")
            ));
        }
    }

    fn parse(text: &str, path: &Path) -> Result<Self, Rejection> {
        let refuse = |span: Option<Range<usize>>, cause: &str| {
            refusal(path, text.get(..span.map_or(0, |it| it.start)).unwrap_or(text), cause)
        };
        if let Some(at) = text.find('\0') {
            return Err(refuse(Some(at..at), "this file is not text"));
        }
        let document = DeTable::parse(text).map_err(|error| {
            let before = text.get(..error.span().map_or(0, |it| it.start)).unwrap_or(text);
            let line = text.lines().nth(before.matches('\n').count()).unwrap_or_default();
            // `theme = dark` is the likeliest slip, and the allowed values show the quotes.
            let key = line.split_once('=').map(|(key, _)| key.trim());
            let allowed = key.and_then(|key| Some((key, Self::default().set(key, None)?.err()?)));
            let help = allowed.map(|(key, values)| format!("; `{key}` takes {values}"));
            refuse(error.span(), &format!("{}{}", error.message(), help.unwrap_or_default()))
        })?;
        let mut config = Self::default();
        let mut entries = Vec::from_iter(document.get_ref());
        entries.sort_by_key(|(key, _)| key.span().start);
        for (key, value) in entries {
            let (place, key) = (Some(key.span()), key.get_ref());
            match config.set(key, Some(value.get_ref())) {
                Some(Ok(())) => {}
                Some(Err(values)) => {
                    return Err(refuse(Some(value.span()), &format!("`{key}` takes {values}")));
                }
                None => {
                    let key = key.escape_debug();
                    return Err(refuse(
                        place,
                        &format!("there is no key `{key}`; the keys are {KEYS}"),
                    ));
                }
            }
        }
        Ok(config)
    }

    /// `None` for an unknown key. The error lists the values that the key takes.
    fn set(&mut self, key: &str, value: Option<&DeValue<'_>>) -> Option<Result<(), String>> {
        let switch = value.and_then(DeValue::as_bool).ok_or("true or false".into());
        let (settings, text) = (&mut self.settings, value.and_then(DeValue::as_str));
        Some(match key {
            "theme" => word(text).map(|it| settings.theme = it),
            "ascii" => switch.map(|it| settings.ascii = it),
            "color" => word(text).map(|it| settings.color = it),
            "motion" => word(text).map(|it| settings.motion = it),
            "swap" => word(text).map(|it: SwapKeys| {
                (settings.two_key_swap, self.sets_swap) = (it == SwapKeys::TwoKeys, true)
            }),
            "idle-hint" => switch.map(|it| settings.idle_hint = it),
            "plain" => switch.map(|it| settings.plain = it),
            "still" => switch.map(|it| self.still = it),
            "strict" => switch.map(|it| settings.strict = it),
            "compiler-only" => switch.map(|it| settings.compiler_only = it),
            _ => return None,
        })
    }
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum SwapKeys {
    TwoKeys,
    ThreeKeys,
}

/// The same words as the command line takes.
fn word<T: ValueEnum>(text: Option<&str>) -> Result<T, String> {
    text.and_then(|word| T::from_str(word, false).ok()).ok_or_else(|| {
        let values = T::value_variants().iter().filter_map(T::to_possible_value);
        let names = Vec::from_iter(values.map(|it| format!("\"{}\"", it.get_name())));
        format!("one of {}", names.join(", "))
    })
}

/// At the place that `before` leads up to.
fn refusal(path: &Path, before: &str, cause: &str) -> Rejection {
    let line = before.matches('\n').count() + 1;
    let column = before.chars().rev().take_while(|&it| it != '\n').count() + 1;
    let message = format!("error: {}:{line}:{column}: {cause}\n", path.display());
    Rejection { verdict: Verdict::Refused, message }
}

fn read(path: &Path) -> Result<String, Rejection> {
    let cause = match files::read_text(path) {
        Ok(text) => return Ok(text),
        Err(Unreadable::Missing) => return Ok(String::new()),
        Err(Unreadable::Failed(error)) if error.kind() == std::io::ErrorKind::NotADirectory => {
            return Ok(String::new());
        }
        Err(Unreadable::Folder) => "this is a folder, not a text file".into(),
        Err(Unreadable::Device) => "this is a device or a pipe, not a text file".into(),
        Err(Unreadable::TooLarge) => "this file is too large to be a configuration".into(),
        Err(Unreadable::Failed(error)) => format!("this file cannot be read: {}", error.kind()),
    };
    Err(refusal(path, "", &cause))
}

fn write(path: &Path, setting: Setting, settings: Settings) -> Result<()> {
    let mut text = read(path)?;
    let config = Config::parse(&text, path)?;
    let word = format!("\"{}\"", settings.shown(setting).replace(' ', "-"));
    let (key, value) = match setting {
        Setting::Theme => ("theme", word),
        Setting::Ascii => ("ascii", settings.ascii.to_string()),
        Setting::Motion => ("motion", word),
        Setting::Swap => ("swap", word),
        Setting::IdleHint => ("idle-hint", settings.idle_hint.to_string()),
    };
    put(&mut text, key, &value)?;
    // It would overrule the speed that was just chosen.
    if setting == Setting::Motion && config.still {
        put(&mut text, "still", "false")?;
    }
    files::replace(path, text.as_bytes())
        .with_context(|| format!("cannot write {}", path.display()))
}

/// Changes nothing but the old value. A new key goes below all that is there, which has no tables.
fn put(text: &mut String, key: &str, value: &str) -> Result<()> {
    let old = DeTable::parse(text)?.get_ref().get(key).map(toml::Spanned::span);
    let end = if text.contains("\r\n") { "\r\n" } else { "\n" };
    match old {
        Some(old) => text.replace_range(old, value),
        None if text.is_empty() || text.ends_with('\n') => {
            *text += &format!("{key} = {value}{end}")
        }
        None => *text += &format!("{end}{key} = {value}{end}"),
    }
    Ok(())
}

#[cfg(test)]
mod tests;
