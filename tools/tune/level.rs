//! A level's file: read by the engine, and rewritten line by line so that its board keeps its look.

use std::fs;
use std::path::{Path, PathBuf};

use crate::Fallible;
use crate::engine::board::Swap;
use crate::engine::read::Document;
use crate::engine::state::Position;

const SWAPS_PER_LINE: usize = 12;

pub struct Level {
    pub number: u64,
    pub start: Position,
    path: PathBuf,
    text: String,
}

impl Level {
    /// The files of the saga, in order.
    pub fn saga() -> Fallible<Vec<PathBuf>> {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("state/levels");
        let mut paths = Vec::new();
        for entry in fs::read_dir(folder)? {
            paths.push(entry?.path());
        }
        paths.retain(|path| path.extension().is_some_and(|extension| extension == "txt"));
        paths.sort();
        Ok(paths)
    }

    pub fn read(path: PathBuf) -> Fallible<Self> {
        let name = path.display().to_string();
        let text = fs::read_to_string(&path).map_err(|error| format!("error: {name}: {error}"))?;
        let document = Document::read(&text).map_err(|it| it.message(&name).as_str().to_owned())?;
        let state = document.state;
        if state.position.goals.is_empty() {
            return Err(format!("error: {name} has no `> goal:`, so it cannot be won").into());
        }
        Ok(Self { number: state.notes.level.unwrap_or(1), start: state.position, path, text })
    }

    /// `07-jelly-patch.txt` is "jelly patch".
    pub fn name(&self) -> String {
        let stem = self.path.file_stem().unwrap_or_default().to_string_lossy();
        stem.trim_start_matches(|c: char| c.is_ascii_digit() || c == '-').replace('-', " ")
    }

    /// The goals, as the file words them.
    pub fn goal(&self) -> &str {
        self.text.lines().find_map(|line| line.strip_prefix("> goal:")).unwrap_or_default().trim()
    }

    /// Replaces the file's moves, stars, solution and grade, which then come last.
    pub fn write(
        &self,
        [one, two, three]: [u64; 3],
        solution: &[Swap],
        grade: &str,
    ) -> Fallible<()> {
        let tuned = ["> moves:", "> stars:", "> solution:", "// grade:"];
        let kept =
            self.text.lines().filter(|line| !tuned.iter().any(|name| line.starts_with(name)));
        let mut lines: Vec<String> = kept.map(str::to_owned).collect();
        lines.push(format!("> moves: {}", self.start.moves));
        lines.push(format!("> stars: {one} {two} {three}"));
        for swaps in solution.chunks(SWAPS_PER_LINE) {
            let keys: Vec<String> = swaps.iter().map(Swap::to_string).collect();
            lines.push(format!("> solution: {}", keys.join(" ")));
        }
        lines.push(format!("// grade: {grade}"));
        Ok(fs::write(&self.path, lines.join("\n") + "\n")?)
    }
}
