//! The table `[keys]` of `config.toml`.

use clap::ValueEnum;
use toml_edit::{Document, Item, Value};

use crate::keymap::{KeyAction, Keymap, MOST_KEYS, Preset, key_named, key_words};

/// Where in the text a fault is, and its cause.
type KeyFault = (usize, String);

/// For a text that is known to be TOML.
pub fn read(text: &str) -> Result<Keymap, KeyFault> {
    let (mut keymap, document) = (Keymap::default(), Document::parse(text).ok());
    let Some(item) = document.as_ref().and_then(|it| it.get("keys")) else { return Ok(keymap) };
    let start = |item: &Item| item.span().map_or(0, |it| it.start);
    let table =
        item.as_table_like().ok_or((start(item), "`keys` is a table: write `[keys]`".into()))?;
    // The preset comes first, wherever it stands, since the other lines take keys from it.
    if let Some(preset) = table.get("preset") {
        let wrong = (start(preset), "`preset` takes one of \"arrows\", \"wasd\"".into());
        keymap.preset =
            preset.as_str().and_then(|it| Preset::from_str(it, true).ok()).ok_or(wrong)?;
    }
    let mut places = Vec::new();
    for (name, item) in table.iter().filter(|it| it.0 != "preset") {
        let at = table.key(name).and_then(|it| it.span()).map_or(0, |it| it.start);
        let action = KeyAction::from_str(name, false).map_err(|_| {
            let all = Vec::from_iter(KeyAction::value_variants().iter().map(|it| it.name()));
            (at, format!("`{name}` is no action; they are {}", all.join(", ")))
        })?;
        let values: Vec<&Value> = match item.as_array() {
            Some(array) => array.iter().collect(),
            None => item.as_value().into_iter().collect(),
        };
        if values.len() > MOST_KEYS || !item.is_value() {
            return Err((
                at,
                format!("`{name}` takes a list of up to {MOST_KEYS} keys, as [\"Left\", \"a\"]"),
            ));
        }
        let mut keys = Vec::new();
        for value in values {
            let (at, word) = (value.span().map_or(at, |it| it.start), value.to_string());
            let unknown = format!(
                "{} is no key; write a small letter, a digit or a sign in quotes, or one of {}",
                word.trim(),
                key_words()
            );
            let key = value.as_str().and_then(key_named).ok_or((at, unknown))?;
            if let Some(owner) = keymap.owner(key) {
                return Err((
                    at,
                    format!("{} is the key of `{}` already", word.trim(), owner.name()),
                ));
            }
            keys.push(key);
        }
        keymap.set(action, &keys);
        places.push((at, action));
    }
    // With either preset, since the settings page can turn to the other.
    for map in Preset::value_variants().iter().map(|&it| keymap.with_preset(it)) {
        let is_lost = |it: &&KeyAction| it.is_needed() && map.keys(**it).is_empty();
        if let Some(&lost) = KeyAction::value_variants().iter().find(is_lost) {
            let usual = Keymap::default().with_preset(map.preset).keys(lost);
            let took_it = |it: &&(usize, KeyAction)| {
                it.1 == lost || map.keys(it.1).iter().any(|key| usual.contains(key))
            };
            let at = places.iter().rfind(took_it).map_or(0, |it| it.0);
            return Err((
                at,
                format!("this leaves `{}` with no key; give it another", lost.name()),
            ));
        }
    }
    Ok(keymap)
}
