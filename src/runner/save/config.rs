//! `config.toml`: read whole when a game starts, and changed one key at a time.

mod keys;

use std::path::Path;

use anyhow::{Context, Result};
use toml_edit::{Document, DocumentMut, Value, de};

use crate::failure::{Rejection, describe, warn};
use crate::files::{self, Unreadable};
use crate::places;
use crate::settings::{Setting, Settings, Speed};
use crate::wire::AnswerKind;

/// A file that has been read and found good.
#[derive(Debug)]
pub struct Config {
    settings: Settings,
    /// With its comments and layout.
    document: DocumentMut,
}

impl Config {
    /// A missing file is an empty one.
    pub fn load() -> Result<Settings> {
        // Someone with no home folder has no configuration.
        let Ok(path) = places::config() else { return Ok(Settings::default()) };
        Ok(Self::parse(&read(&path)?, &path)?.settings)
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
        if let Some((before, _)) = text.split_once('\0') {
            return Err(refusal(path, before, "this file is not text"));
        }
        let (text, still) = without_still(text);
        let parsed =
            de::from_str(&text).and_then(|it| Ok(Self { settings: it, document: text.parse()? }));
        let mut config = parsed.map_err(|error| {
            let before = text.get(..error.span().map_or(0, |it| it.start)).unwrap_or(&text);
            refusal(path, before, &cause(error.message(), before))
        })?;
        config.settings.keys =
            keys::read(&text).map_err(|(at, cause)| refusal(path, &text[..at], &cause))?;
        if still {
            config.settings.motion = Speed::Off;
            config.set(&["motion"], "off".into());
        }
        Ok(config)
    }

    /// Keeps the comments round the old value.
    fn set(&mut self, path: &[&str], mut value: Value) {
        // A file of nothing but comments keeps them at its top.
        if self.document.is_empty() {
            let comments = self.document.trailing().as_str().unwrap_or_default().lines();
            let comments = String::from_iter(comments.flat_map(|line| [line, "\n"]));
            self.document.decor_mut().set_prefix(comments);
            self.document.set_trailing("");
        }
        if let [table, _] = path {
            self.document.entry(table).or_insert_with(toml_edit::table);
        }
        let item = path.iter().fold(self.document.as_item_mut(), |item, key| &mut item[key]);
        if let Some(old) = item.as_value() {
            *value.decor_mut() = old.decor().clone();
        }
        *item = value.into();
    }
}

/// A stored `still = true` means `motion = "off"`. Returns the text with that key's line made a
/// comment, and whether it was true.
fn without_still(text: &str) -> (String, bool) {
    let still = Document::parse(text).ok().and_then(|document| {
        let (key, value) = document.get_key_value("still")?;
        Some((text.split_at(key.span()?.start), value.as_bool()?))
    });
    still.map_or((text.into(), false), |((before, after), still)| {
        (format!("{before}# {after}"), still)
    })
}

/// For a fault in a value, adds what its key takes. `theme = dark` is the likeliest slip, and the
/// allowed values show the quotes.
fn cause(message: &str, before: &str) -> String {
    let line = before.rsplit('\n').next().unwrap_or_default();
    let key = line.split_once('=').map_or("", |(key, _)| key.trim());
    // No key takes a number, and the refusal of one says what it does take.
    let refused = de::from_str::<Settings>(&format!("{key} = 0")).err();
    match refused.as_ref().map(de::Error::message).filter(|it| it.starts_with("takes ")) {
        Some(takes) if takes == message => format!("`{key}` {takes}"),
        Some(takes) => format!("{message}; `{key}` {takes}"),
        None => message.into(),
    }
}

/// At the place that `before` leads up to.
fn refusal(path: &Path, before: &str, cause: &str) -> Rejection {
    let line = before.matches('\n').count() + 1;
    let column = before.chars().rev().take_while(|&it| it != '\n').count() + 1;
    let message = format!("error: {}:{line}:{column}: {cause}\n", path.display());
    Rejection { kind: AnswerKind::Refused, message }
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
    let old = read(path)?;
    let mut config = Config::parse(&old, path)?;
    let word = settings.shown(setting).to_lowercase().replace(' ', "-").into();
    match setting {
        Setting::Theme => config.set(&["theme"], word),
        Setting::Ascii => config.set(&["ascii"], settings.ascii.into()),
        Setting::Motion => config.set(&["motion"], word),
        Setting::Swap => config.set(&["swap"], word),
        Setting::Keys => config.set(&["keys", "preset"], word),
        Setting::IdleHint => config.set(&["idle-hint"], settings.idle_hint.into()),
    }
    let line_end = if old.contains("\r\n") { "\r\n" } else { "\n" };
    let text = config.document.to_string().replace('\n', line_end);
    files::replace(path, text.as_bytes())
        .with_context(|| format!("cannot write {}", path.display()))
}

#[cfg(test)]
mod tests;
