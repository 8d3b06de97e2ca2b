//! Where things are kept.

use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result};
use etcetera::BaseStrategy;

const FOLDER: &str = "meta-crush";
pub const DAYS: &str = "daily";
const STATE: &str = "current_state.txt";

/// The cache folder, which exists once this returns.
pub fn cache() -> Result<PathBuf> {
    let usual = std::path::absolute(base()?.cache_dir().join(FOLDER))?;
    // Cargo puts the stage into a list of paths, so its name cannot hold the list's separator.
    #[cfg(unix)]
    if env::join_paths([&usual]).is_err() {
        return temporary_cache().with_context(|| {
            format!(
                "cargo cannot build in {}, which has a `:`; set XDG_CACHE_HOME",
                usual.display()
            )
        });
    }
    fs::create_dir_all(&usual).with_context(|| format!("cannot create {}", usual.display()))?;
    Ok(usual)
}

/// Programs are run from it, so it must be this user's alone.
#[cfg(unix)]
fn temporary_cache() -> Option<PathBuf> {
    use std::os::unix::fs::{DirBuilderExt, MetadataExt};
    let user = rustix::process::geteuid().as_raw();
    let folder = std::path::absolute(env::temp_dir()).ok()?.join(format!("{FOLDER}-{user}"));
    _ = fs::DirBuilder::new().mode(0o700).create(&folder);
    let found = fs::symlink_metadata(&folder).ok()?;
    let is_own = found.is_dir() && found.uid() == user && found.mode() & 0o077 == 0;
    (is_own && env::join_paths([&folder]).is_ok()).then_some(folder)
}

pub fn data() -> Result<PathBuf> {
    Ok(base()?.data_dir().join(FOLDER))
}

/// The user's own levels.
pub fn levels() -> Result<PathBuf> {
    Ok(data()?.join("levels"))
}

/// Each day's level, and the lines that share a win of it.
pub fn days() -> Result<PathBuf> {
    Ok(data()?.join(DAYS))
}

pub fn config() -> Result<PathBuf> {
    Ok(base()?.config_dir().join(FOLDER).join("config.toml"))
}

fn base() -> Result<impl BaseStrategy> {
    etcetera::choose_base_strategy().context("cannot find your home folder")
}

/// The checkout that this is run in.
pub fn checkout() -> Option<PathBuf> {
    let here = env::current_dir().unwrap_or_default();
    let by_cargo_run = env::var_os("CARGO_MANIFEST_DIR").map(PathBuf::from);
    here.ancestors().chain(by_cargo_run.as_deref()).find(|it| is_checkout(it)).map(PathBuf::from)
}

/// The checkout's state file when run from one, else the one in the data folder.
pub fn default_state() -> Result<PathBuf> {
    let Some(checkout) = checkout() else { return Ok(data()?.join(STATE)) };
    let state = checkout.join("state").join(STATE);
    Ok(state.strip_prefix(env::current_dir().unwrap_or_default()).unwrap_or(&state).to_owned())
}

pub fn is_checkout(folder: &Path) -> bool {
    let name = concat!("name = \"", env!("CARGO_PKG_NAME"), '"');
    fs::read_to_string(folder.join("Cargo.toml"))
        .is_ok_and(|manifest| manifest.lines().any(|line| line == name))
}
