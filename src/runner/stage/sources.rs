//! The stage's files: the package's own sources, embedded, under two manifests of its own.

use std::path::Path;
use std::{fs, io};

use include_dir::{Dir, include_dir};

use crate::engine::kit::digest;

static FOLDERS: [(&str, Dir<'_>); 7] = [
    ("src/bake", include_dir!("$CARGO_MANIFEST_DIR/src/bake")),
    ("src/bot", include_dir!("$CARGO_MANIFEST_DIR/src/bot")),
    ("src/build", include_dir!("$CARGO_MANIFEST_DIR/src/build")),
    ("src/files", include_dir!("$CARGO_MANIFEST_DIR/src/files")),
    ("src/engine", include_dir!("$CARGO_MANIFEST_DIR/src/engine")),
    ("src/renderer", include_dir!("$CARGO_MANIFEST_DIR/src/renderer")),
    ("src/wire", include_dir!("$CARGO_MANIFEST_DIR/src/wire")),
];

const FILES: [(&str, &str); 4] = [
    ("Cargo.toml", include_str!("renderer.toml")),
    ("build.rs", include_str!("../../../build.rs")),
    ("src/Cargo.toml", include_str!("engine.toml")),
    ("src/lib.rs", include_str!("../../lib.rs")),
];

struct Source {
    folder: &'static str,
    path: &'static Path,
    bytes: &'static [u8],
}

fn all() -> Vec<Source> {
    let loose = |(path, text): (&'static str, &'static str)| Source {
        folder: "",
        path: Path::new(path),
        bytes: text.as_bytes(),
    };
    let mut sources = Vec::from(FILES.map(loose));
    let mut folders: Vec<_> = FOLDERS.iter().map(|(folder, dir)| (*folder, dir)).collect();
    while let Some((folder, dir)) = folders.pop() {
        folders.extend(dir.dirs().map(|dir| (folder, dir)));
        // An editor's backups and swap files must not make a new stage.
        let rust = dir.files().filter(|file| file.path().extension().is_some_and(|it| it == "rs"));
        sources.extend(rust.map(|file| Source {
            folder,
            path: file.path(),
            bytes: file.contents(),
        }));
    }
    sources
}

/// Changes when any source does, so whoever edits a rule plays the new rule.
pub fn fingerprint() -> u64 {
    digest(&all().iter().map(|source| source.bytes).collect::<Vec<_>>())
}

/// Writes each file that is missing or damaged, and says whether there was one.
pub fn restore(stage: &Path) -> io::Result<bool> {
    let mut restored = false;
    for Source { folder, path, bytes } in all() {
        let path = stage.join(folder).join(path);
        if !fs::read(&path).is_ok_and(|found| found == bytes) {
            fs::create_dir_all(path.parent().unwrap_or(stage))?;
            fs::write(path, bytes)?;
            restored = true;
        }
    }
    Ok(restored)
}
