//! A file of the user's as a level. It is played as a copy with an `> id:` that the game gives it,
//! so it needs none of its own, and cannot pass for the level that it was copied from.

use std::path::Path;

use super::id::GameId;
use super::level::Level;
use crate::engine::kit::digest;
use crate::engine::read::{Document, Scan};
use crate::engine::{Cannon, Cell, Field, Position};
use crate::failure::one_line;
use crate::files::Unreadable;

/// The levels in one folder.
#[derive(Clone)]
pub struct Pack {
    pub name: String,
    pub levels: Vec<Result<Level, RefusedFile>>,
}

impl Pack {
    /// A copied file keeps its `> name:`, so levels that share one go by their files' names too.
    pub fn new(name: String, mut levels: Vec<Result<Level, RefusedFile>>) -> Self {
        let names = Vec::from_iter(levels.iter().flatten().map(|it| it.name().to_owned()));
        for level in levels.iter_mut().flatten() {
            if names.iter().filter(|&name| name == level.name()).count() > 1 {
                level.tell_apart();
            }
        }
        Self { name, levels }
    }
}

/// A file that is no level.
#[derive(Clone, Debug)]
pub struct RefusedFile {
    pub name: String,
    /// As `FILE:LINE:COLUMN`.
    pub place: String,
    pub cause: String,
    pub help: String,
}

impl Level {
    /// From what was read at `path`, which is within the user's folder of levels.
    pub fn own(path: &Path, text: Result<String, Unreadable>) -> Result<Self, RefusedFile> {
        let name = one_line(&path.file_stem().unwrap_or_default().to_string_lossy());
        let file = path.to_string_lossy();
        let refused = |message: &str| RefusedFile::of(&name, message);
        let text = text.map_err(|unreadable| refused(&unreadable.message(&file)))?;
        let read = |text| Document::read(text).map_err(|it| refused(it.message(&file).as_str()));
        let document = read(&text)?;
        let id = GameId::Own(fingerprint(&document.state.position));
        let copy = with_id(&text, &document, &id.to_string());
        read(&copy)?;
        Ok(Self::new(id, copy, name))
    }
}

impl RefusedFile {
    /// Takes a refusal apart, since there is seldom room for its excerpt.
    fn of(name: &str, message: &str) -> Self {
        let part = |mark: &str| {
            let line = message.lines().find_map(|line| line.trim_start().strip_prefix(mark));
            one_line(line.unwrap_or_default())
        };
        let (place, cause, help) = (part("--> "), part("error: "), part("= help: "));
        Self { name: name.into(), place, cause, help }
    }
}

fn with_id(text: &str, document: &Document<'_>, id: &str) -> String {
    let Some(old) = document.fields.get(Field::Id) else {
        let copy = format!("{text}\n> id: {id}\n");
        // In a file that is quoted from a message, `>` marks no field, but quotes still do.
        let is_quoted = Document::read(&copy).is_err();
        return if is_quoted { format!("{text}\n> \"id\": \"{id}\"\n") } else { copy };
    };
    let from_end = |rest: Scan<'_>, more: usize| {
        let start = text.char_indices().rev().take(rest.length() + more).last();
        start.map_or(text.len(), |(at, _)| at)
    };
    let (start, end) = (from_end(old.after(), old.length()), from_end(old.after(), 0));
    format!("{}{id}{}", &text[..start], &text[end..])
}

/// Stars are kept under this, so it must not change. They follow a level that is moved, renamed or
/// reworded, and a change to what is played makes a new level.
pub fn fingerprint(position: &Position) -> u64 {
    let Position { board, terrain, rules, mode, score, moves, random, refill, .. } = position;
    let Position { colours, goals, stars, finale, .. } = position;
    let mut words = format!("{} {rules} {mode} {score} {moves} {}", board.size(), random.seed);
    words += &format!(" {refill} {colours} {goals} {finale}");
    words.extend(stars.iter().flatten().map(|score| format!(" {score}")));
    words.extend(board.size().squares().map(|square| format!(" {}", board.cell(square))));
    words.extend(terrain.portals().map(|it| format!(" portal {} {}", it.entry, it.exit)));
    words.extend(terrain.links().map(|link| format!(" belt {link}")));
    words.extend(terrain.cannons().iter().map(|Cannon { column, piece, every, wait, loaded }| {
        format!(" cannon {column} {} {every} {wait} {loaded}", Cell::of(*piece))
    }));
    digest(&[words.as_bytes()])
}

#[cfg(test)]
mod tests {
    use super::*;

    const LEVEL: &str = "R G R\nB R Y\nG Y B\n> rules: saga\n> goal: R 3";

    fn own(text: &str) -> Level {
        Level::own(Path::new("pack/mine.txt"), Ok(text.into())).unwrap()
    }

    #[test]
    fn however_a_level_is_written_its_copy_has_the_same_id() {
        let quoted = String::from_iter(LEVEL.lines().map(|line| format!("> {line}\n")));
        let others = [
            format!("\u{feff}// é\n{LEVEL}\n> id: saga-01 // é\n> tip: é"),
            format!("{LEVEL}\n> ID = \"daily-2026-12-25\"").replace('\n', "\r"),
            format!("```\r\n{LEVEL}\r\n> level: 3\r\n> solution: b2-b1\r\n```"),
            quoted,
            LEVEL.into(),
        ];
        for text in others {
            let level = own(&text);
            assert_eq!(
                level.state().notes.id.unwrap().to_string(),
                "own-594a2bdaea3db847",
                "{text}"
            );
            assert!(
                level.state().position == Document::read(LEVEL).unwrap().state.position,
                "{text}"
            );
        }
    }

    #[test]
    fn a_change_to_what_is_played_makes_another_level() {
        let mut seen = vec![own(LEVEL).id, own(&LEVEL.replace("G Y B", "G Y B~")).id];
        let fields = "moves: 9, seed: 1, stars: 1 2 3, colours: 6, refill: off, finale: on, \
                      portal: a3-c1, belt: a1 b1 c1, cannon: a & 2, cannon: a & 3";
        for field in fields.split(", ") {
            let id = own(&format!("{LEVEL}\n> {field}")).id;
            assert!(!seen.contains(&id) && seen[0] != seen[1], "{field}");
            seen.push(id);
        }
    }

    #[test]
    fn a_level_goes_by_its_name_or_else_by_its_files() {
        assert_eq!(own(LEVEL).title(), "mine");
        assert_eq!(own(&format!("{LEVEL}\n> name: Crème brûlée")).title(), "Crème brûlée");
    }

    #[test]
    fn namesakes_in_a_pack_go_by_their_files_too() {
        let level = |(file, name): (&str, &str)| {
            Level::own(Path::new(file), Ok(format!("{LEVEL}\n> name: {name}")))
        };
        let files = [("a.txt", "Ice"), ("b.txt", "Ice"), ("c.txt", "Fire"), ("Ice.txt", "")];
        let pack = Pack::new(String::new(), files.map(level).into());
        let names = Vec::from_iter(pack.levels.iter().flatten().map(Level::name));
        assert_eq!(names, ["Ice (a)", "Ice (b)", "Fire", "Ice"]);
    }

    #[test]
    fn a_refused_file_keeps_its_place_and_its_cause_and_its_name_stays_text() {
        let text = LEVEL.replace("goal", "gaol");
        let refused = Level::own(Path::new("a\x1b[2J\n\u{202e}.txt"), Ok(text)).unwrap_err();
        assert_eq!(refused.name, "a\\u{1b}[2J\\u{a}\\u{202e}");
        assert_eq!(refused.place, format!("{}.txt:5:3", refused.name));
        assert!(refused.cause.contains("`gaol`") && refused.help.contains("goal"), "{refused:?}");
    }
}
