//! Files that the runner carries inside itself, as one text: each file's name and then its
//! contents, each followed by a NUL.

use std::path::Path;
use std::{fs, io};

/// The folders whose Rust goes into the stage.
const STAGED: [&str; 7] = ["bake", "bot", "build", "engine", "files", "renderer", "wire"];

/// The sources of the package in `root`, under two manifests that are the stage's.
pub fn stage(root: &Path) -> io::Result<String> {
    let mut bundle = file(root, "Cargo.toml", "src/runner/stage/renderer.toml")?;
    bundle += &file(root, "src/Cargo.toml", "src/runner/stage/engine.toml")?;
    for name in ["build.rs", "src/lib.rs"] {
        bundle += &file(root, name, name)?;
    }
    for name in STAGED {
        bundle += &folder(root, &format!("src/{name}"), ".rs")?;
    }
    Ok(bundle)
}

/// An editor's backups, locks and swap files are left out.
pub fn folder(root: &Path, path: &str, extension: &str) -> io::Result<String> {
    let entries = fs::read_dir(root.join(path))?;
    let mut names = Vec::from_iter(entries.flatten().map(|entry| entry.file_name()));
    names.sort();
    let names = names.iter().filter_map(|name| name.to_str()).filter(|name| !name.starts_with('.'));
    let part = |path: String| match path.ends_with(extension) {
        true => file(root, &path, &path),
        false if root.join(&path).is_dir() => folder(root, &path, extension),
        false => Ok(String::new()),
    };
    names.map(|name| part(format!("{path}/{name}"))).collect()
}

fn file(root: &Path, name: &str, path: &str) -> io::Result<String> {
    let text = fs::read_to_string(root.join(path))
        .map_err(|error| io::Error::other(format!("{path}: {error}")))?;
    Ok(format!("{name}\0{text}\0"))
}
