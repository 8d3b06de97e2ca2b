//! A build's whole input: one state text and one request.

use std::path::PathBuf;

use super::variable;
use crate::engine::protocol::{
    self, APPENDED, NAME_VARIABLE, NONCE_VARIABLE, ORDER_VARIABLE, Request, STATE_VARIABLE,
};
use crate::files;

const DEFAULT_STATE: &str = "state/current_state.txt";

pub struct Order {
    pub path: PathBuf,
    /// What messages call the file.
    pub name: String,
    text: Result<String, files::Unreadable>,
    line: String,
}

impl Order {
    pub fn from_environment() -> Self {
        variable(NONCE_VARIABLE);
        let given = variable(STATE_VARIABLE).map(PathBuf::from);
        // Watching the folder also catches an older file that was moved into place.
        let watched = given.clone().unwrap_or_else(|| "state".into());
        println!("cargo::rerun-if-changed={}", watched.display());
        let path = given.unwrap_or_else(|| DEFAULT_STATE.into());

        let text = |name: &str| variable(name).map(|value| value.to_string_lossy().into_owned());
        let line = text(ORDER_VARIABLE);
        Self {
            name: text(NAME_VARIABLE).unwrap_or_else(|| path.display().to_string()),
            // The runner has already cut the file at the limit, and may have appended keys.
            text: if line.is_some() {
                files::read_whole(&path).map(|it| String::from_utf8_lossy(&it).into())
            } else {
                files::read_text(&path)
            },
            line: line.unwrap_or_default(),
            path,
        }
    }

    pub fn digest(&self) -> u64 {
        protocol::digest(&[
            self.text.as_deref().unwrap_or_default().as_bytes(),
            self.line.as_bytes(),
        ])
    }

    pub fn request(&self) -> Request {
        let name = self.line.split_whitespace().next().unwrap_or(Request::Frame.name());
        Request::named(name.as_bytes()).expect("the runner sends only known requests")
    }

    /// The words after the request and the length.
    pub fn words(&self) -> Vec<&str> {
        self.line.split_whitespace().skip(2).collect()
    }

    /// The file's own bytes, and the keys appended to them.
    pub fn text(&self) -> Result<(&str, &str), String> {
        let text = self.text.as_deref().map_err(|unreadable| unreadable.message(&self.name))?;
        let own = self.line.split_whitespace().nth(1).and_then(|word| word.parse().ok());
        let (own, appended) = text.split_at(own.unwrap_or(text.len()));
        Ok((own, appended.strip_prefix(APPENDED).unwrap_or_default()))
    }
}
