//! Where things are kept.

use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result};
use etcetera::BaseStrategy;

const FOLDER: &str = "meta-crush";
const STATE: &str = "current_state.txt";

pub fn cache() -> Result<PathBuf> {
    Ok(std::path::absolute(base()?.cache_dir().join(FOLDER))?)
}

pub fn data() -> Result<PathBuf> {
    Ok(base()?.data_dir().join(FOLDER))
}

fn base() -> Result<impl BaseStrategy> {
    etcetera::choose_base_strategy().context("cannot find your home folder")
}

/// The checkout's state file when run from one, else the one in the data folder.
pub fn default_state() -> Result<PathBuf> {
    let here = env::current_dir().unwrap_or_default();
    let by_cargo_run = env::var_os("CARGO_MANIFEST_DIR").map(PathBuf::from);
    let Some(checkout) = here.ancestors().chain(by_cargo_run.as_deref()).find(|it| is_checkout(it))
    else {
        return Ok(data()?.join(STATE));
    };
    let state = checkout.join("state").join(STATE);
    Ok(state.strip_prefix(&here).unwrap_or(&state).to_owned())
}

fn is_checkout(folder: &Path) -> bool {
    let name = concat!("name = \"", env!("CARGO_PKG_NAME"), '"');
    fs::read_to_string(folder.join("Cargo.toml"))
        .is_ok_and(|manifest| manifest.lines().any(|line| line == name))
}
