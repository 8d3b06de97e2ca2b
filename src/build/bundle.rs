//! Files that the runner carries inside itself, as one text: each file's name and then its
//! contents, each followed by a NUL.

use std::path::Path;
use std::{fs, io};

/// The folders whose Rust goes into the stage.
const STAGED: [&str; 7] = ["bake", "bot", "build", "engine", "files", "renderer", "wire"];

/// The package's own sources, under two manifests that are the stage's.
pub fn stage() -> io::Result<String> {
    let mut bundle = file("Cargo.toml", "src/runner/stage/renderer.toml")?;
    bundle += &file("src/Cargo.toml", "src/runner/stage/engine.toml")?;
    bundle += &(file("build.rs", "build.rs")? + &file("src/lib.rs", "src/lib.rs")?);
    STAGED
        .iter()
        .try_fold(bundle, |bundle, name| Ok(bundle + &folder(&format!("src/{name}"), ".rs")?))
}

/// An editor's backups, locks and swap files are left out.
pub fn folder(path: &str, extension: &str) -> io::Result<String> {
    let mut names = Vec::from_iter(fs::read_dir(path)?.flatten().map(|entry| entry.file_name()));
    names.sort();
    let names = names.iter().filter_map(|name| name.to_str()).filter(|name| !name.starts_with('.'));
    let part = |path: String| match Path::new(&path).is_dir() {
        true => folder(&path, extension),
        false if path.ends_with(extension) => file(&path, &path),
        false => Ok(String::new()),
    };
    names.map(|name| part(format!("{path}/{name}"))).collect()
}

fn file(name: &str, path: &str) -> io::Result<String> {
    let text =
        fs::read_to_string(path).map_err(|error| io::Error::other(format!("{path}: {error}")))?;
    Ok(format!("{name}\0{text}\0"))
}
