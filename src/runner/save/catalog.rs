//! The levels in the data folder: the user's own, which are only read, and each day's, which is
//! made once and kept.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use jiff::civil::Date;

use super::versioned;
use crate::failure::{one_line, warn};
use crate::levels::{self, Catalog, Level, Pack};
use crate::sources::OWN_RULES;
use crate::wire::order::Day;
use crate::wire::{Answer, Order, Request, Subject};
use crate::{files, places};

pub fn load() -> Result<Catalog> {
    Ok(load_from(places::levels()?, &places::days()?))
}

/// For when the folder is named to the user, who will want to copy a file into it.
pub fn browse() -> Result<Catalog> {
    let catalog = load()?;
    _ = fs::create_dir_all(&catalog.folder);
    Ok(catalog)
}

fn load_from(folder: PathBuf, days: &Path) -> Catalog {
    let mut packs = Vec::new();
    gather(&folder, Path::new(""), &mut packs, &mut BTreeSet::new());
    let day = |name: PathBuf| levels::date(name.to_str()?.strip_suffix(".txt")?);
    let kept = |day: Date| Some((day, kept(days, day)?));
    let made = names(days).into_iter().filter_map(day).filter_map(kept).collect();
    Catalog { folder, packs, days_folder: days.into(), days: made }
}

/// Adds the pack in the folder `inner` of `root`, and those within it.
fn gather(root: &Path, inner: &Path, packs: &mut Vec<Pack>, seen: &mut BTreeSet<PathBuf>) {
    // A link may lead back to a folder above it.
    if !fs::canonicalize(root.join(inner)).is_ok_and(|folder| seen.insert(folder)) {
        return;
    }
    let paths = names(&root.join(inner)).into_iter().map(|name| inner.join(name));
    let (folders, files): (Vec<_>, Vec<_>) = paths.partition(|path| root.join(path).is_dir());
    let is_text =
        |path: &&PathBuf| path.extension().is_none_or(|it| it.eq_ignore_ascii_case("txt"));
    let read = |path: &PathBuf| Level::own(path, files::read_text(&root.join(path)));
    let name = one_line(&inner.to_string_lossy());
    let name = if name.is_empty() { Catalog::YOURS.into() } else { name };
    let levels = files.iter().filter(is_text).map(read);
    let levels = levels.filter(|it| !it.as_ref().is_err_and(|file| is_about_the_pack(&file.name)));
    packs.push(Pack::new(name, levels.collect()));
    for folder in folders.iter().filter(|it| it.extension().is_none_or(|it| it != "replays")) {
        gather(root, folder, packs, seen);
    }
}

/// Whether a file that is no level was never meant as one, like `README` or `LICENSE-MIT`.
fn is_about_the_pack(name: &str) -> bool {
    let word = name.split(['-', '_', '.']).next().unwrap_or_default().to_lowercase();
    let usual = "readme license licence unlicense copying notice authors credits changelog changes";
    usual.split(' ').any(|it| it == word)
}

/// What a folder holds, apart from what editors and systems leave there, with `9` before `10`.
fn names(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let mut names = Vec::from_iter(entries.map(|entry| PathBuf::from(entry.file_name())));
    names.retain(|name| {
        let name = name.to_string_lossy();
        !name.starts_with(['.', '#']) && !name.ends_with('~') && name != "__MACOSX"
    });
    names.sort_by_cached_key(|name| {
        let stem = name.file_stem().unwrap_or_default().to_string_lossy().to_lowercase();
        let runs = stem.as_bytes().chunk_by(|a, b| a.is_ascii_digit() && b.is_ascii_digit());
        let rank = |run: &[u8]| match str::from_utf8(run).ok().and_then(|it| it.parse().ok()) {
            Some(number) => (b'0', number),
            None => (run[0], 0_u64),
        };
        (Vec::from_iter(runs.map(rank)), name.clone())
    });
    names
}

/// Unless other rules made it, as those of a checkout that was edited and built again.
fn kept(days: &Path, day: Date) -> Option<Level> {
    let read = |ending: &str| files::read_text(&days.join(format!("{day}.{ending}"))).ok();
    let is_ours = read("rules").is_none_or(|it| it.trim() == OWN_RULES.to_string());
    Level::daily(day, read("txt").filter(|_| is_ours)?)
}

/// That day's level, which takes a `build` unless it is kept. A failure to keep it is only warned of.
pub fn daily(day: Date, build: impl FnOnce(&Order) -> Result<Answer>) -> Result<Level> {
    let days = places::days()?;
    if let Some(level) = kept(&days, day) {
        return Ok(level);
    }
    let subject = Subject::Daily(Day::named(&day.to_string()).context("no such day has a level")?);
    let Answer { text, build, .. } = build(&Order::new(Request::Generate, subject, &[]))?;
    let level = Level::daily(day, text).context("the build's output is not that day's level")?;
    if !build.has_edited_rules {
        keep(&days.join(format!("{day}.txt")), &level.text);
        keep(&days.join(format!("{day}.rules")), &format!("{}\n", *OWN_RULES));
    }
    Ok(level)
}

/// Writes a file that another game may be writing too.
pub(super) fn keep(path: &Path, text: &str) {
    let written = versioned::lock(&path.with_file_name("lock"))
        .and_then(|_lock| files::replace(path, text.as_bytes()));
    if let Err(error) = written {
        warn(&format!("warning: cannot write {}: {error}", path.display()));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_folder_is_a_pack_in_natural_order_without_what_is_no_level() {
        let root = tempfile::tempdir().unwrap();
        let names = "b10.txt B9.TXT a .a.txt a.txt~ #a# a.txt.lock a.png a.txt.replays/1.txt \
                     x/y/deep.txt x/1.txt .git/HEAD";
        for path in names.split_whitespace().map(|name| root.path().join(name)) {
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, levels::OPENING).unwrap();
        }
        #[cfg(unix)]
        std::os::unix::fs::symlink(root.path(), root.path().join("x/loop")).unwrap();
        let listed = |pack: &Pack| {
            let names = Vec::from_iter(pack.levels.iter().flatten().map(Level::name));
            format!("{}: {}", pack.name.replace('\\', "/"), names.join(" "))
        };
        let catalog = load_from(root.path().into(), &root.path().join("none"));
        let packs = Vec::from_iter(catalog.packs.iter().map(listed));
        assert_eq!(packs, ["Yours: a B9 b10", "x: 1", "x/y: deep"]);
    }

    #[test]
    fn a_days_level_is_not_used_if_other_rules_made_it() {
        let (days, day) = (tempfile::tempdir().unwrap(), jiff::civil::date(2026, 12, 25));
        let level = Level::all()[0].text.replace("saga-01", "daily-2026-12-25");
        fs::write(days.path().join("2026-12-25.txt"), level).unwrap();
        assert!(kept(days.path(), day).is_some());
        for rules in [*OWN_RULES, *OWN_RULES ^ 1] {
            fs::write(days.path().join("2026-12-25.rules"), rules.to_string()).unwrap();
            assert_eq!(kept(days.path(), day).is_some(), rules == *OWN_RULES);
        }
    }

    #[test]
    fn a_packs_readme_and_licence_are_not_refused_levels() {
        let root = tempfile::tempdir().unwrap();
        for name in ["README", "ReadMe.txt", "LICENSE", "LICENSE-MIT", "broken.txt"] {
            fs::write(root.path().join(name), "Some words.").unwrap();
        }
        fs::write(root.path().join("notice.txt"), levels::OPENING).unwrap();
        let catalog = load_from(root.path().into(), &root.path().join("none"));
        let [Err(broken), Ok(level)] = &catalog.packs[0].levels[..] else { panic!() };
        assert_eq!((&*broken.name, level.name()), ("broken", "notice"));
    }

    #[test]
    fn a_days_file_that_is_damaged_or_another_days_is_not_kept() {
        let days = tempfile::tempdir().unwrap();
        let text = Level::all()[0].text.replace("saga-01", "daily-2026-12-25");
        let cut = text.replace("12-25", "12-27");
        let cut = &cut[..cut.find("> moves").unwrap()];
        for (day, text) in [(25, &*text), (26, &text), (27, cut), (28, "")] {
            fs::write(days.path().join(format!("2026-12-{day}.txt")), text).unwrap();
        }
        let catalog = load_from(days.path().join("none"), days.path());
        assert_eq!(Vec::from_iter(catalog.days.keys().map(|day| day.day())), [25]);
    }
}
