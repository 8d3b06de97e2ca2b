//! What is kept of results, and that none is lost on the way to the disk.

use jiff::civil::Date;

use super::*;
use crate::engine::Mode;
use crate::save::Best;

const RELEASED: [&str; 2] = [
    include_str!("../../../../tests/released/0.1.0/progress.json"),
    include_str!("../../../../tests/released/0.2.0/progress.json"),
];

fn won(id: GameId, score: u64, on_time: bool) -> Win {
    Win { id, best: Best { stars: 1, score, on_time, ..Best::default() } }
}

struct TestFolder(tempfile::TempDir);

impl TestFolder {
    fn with(progress: impl AsRef<[u8]>) -> Self {
        let folder = Self(tempfile::tempdir().unwrap());
        fs::write(folder.path(), progress).unwrap();
        folder
    }

    fn path(&self) -> PathBuf {
        self.0.path().join("progress.json")
    }

    fn open(&self, state: &str) -> ProgressFile {
        ProgressFile::at(self.path(), &self.0.path().join(state))
    }

    fn win(&self, state: &str, win: &Win) -> Result<()> {
        let mut file = self.open(state);
        file.enter(win);
        file.finish()
    }

    fn results(&self) -> serde_json::Value {
        let file: serde_json::Value = fs::read_to_string(self.path()).unwrap().parse().unwrap();
        file["results"].clone()
    }
}

#[test]
fn the_files_of_both_releases_open_whole_and_change_only_with_the_next_win() {
    let first = serde_json::json!({
        "saga-01": {"stars": 3, "score": 50080},
        "saga-03": {"stars": 3, "score": 84700},
        "saga-09": {"stars": 1, "score": 5},
    });
    let line = "c7-c8 f9-g9 b8-b9 d5-e5 c9-d9 c6-c7";
    let second = serde_json::json!({
        "saga-01": {"stars": 3, "score": 53440, "helped": true},
        "saga-09": {"stars": 1, "score": 5},
        "own-874e3df21a623f0b": {"stars": 1, "score": 87060},
        "daily-2026-12-28": {"stars": 3, "score": 97920, "line": line, "on_time": true},
        "classic": {"stars": 0, "score": 562},
        "endless": {"stars": 0, "score": 1200},
    });
    for (released, wanted) in RELEASED.into_iter().zip([first, second]) {
        let marked = format!("\u{feff}{released}");
        let wide = Vec::from_iter(marked.encode_utf16().flat_map(u16::to_le_bytes));
        for bytes in [released.as_bytes(), marked.as_bytes(), &wide] {
            let folder = TestFolder::with(bytes);
            assert!(!folder.open("a").load().unwrap().is_empty());
            assert_eq!(fs::read(folder.path()).unwrap(), bytes);
            folder.win("a", &won(GameId::Level(9), 5, false)).unwrap();
            assert_eq!(folder.results(), wanted);
        }
    }
}

#[test]
fn a_result_that_cannot_be_stored_is_an_error_and_waits_until_it_can() {
    let (folder, win) = (TestFolder::with(RELEASED[0]), won(GameId::Level(9), 5, false));
    let writable = fs::metadata(folder.path()).unwrap().permissions();
    let mut read_only = writable.clone();
    read_only.set_readonly(true);
    fs::set_permissions(folder.path(), read_only).unwrap();
    let error = folder.win("a", &win).unwrap_err().to_string();
    assert!(
        error.contains("progress.json: it is read-only") && error.contains("a.progress"),
        "{error}"
    );
    assert_eq!(folder.open("a").load().unwrap().best(win.id), Some(&win.best));
    assert_eq!(fs::read_to_string(folder.path()).unwrap(), RELEASED[0]);

    fs::set_permissions(folder.path(), writable).unwrap();
    folder.open("a").load().unwrap();
    assert!(
        folder.results()["saga-09"]["score"] == 5 && !folder.0.path().join("a.progress").exists()
    );
}

#[cfg(unix)]
#[test]
fn a_link_stays_one_and_its_target_gets_the_win() {
    let folder = TestFolder::with(RELEASED[0]);
    fs::rename(folder.path(), folder.0.path().join("synced")).unwrap();
    std::os::unix::fs::symlink("synced", folder.path()).unwrap();
    folder.win("a", &won(GameId::Level(9), 5, false)).unwrap();
    assert!(folder.path().is_symlink() && folder.results()["saga-09"]["score"] == 5);
}

#[test]
fn clearing_takes_one_result_and_leaves_the_rest() {
    let folder = TestFolder::with(RELEASED[0]);
    folder.open("a").clear(GameId::Level(1)).unwrap();
    assert_eq!(folder.results(), serde_json::json!({"saga-03": {"stars": 3, "score": 84700}}));
}

#[test]
fn games_that_win_at_once_lose_no_win() {
    let folder = &TestFolder::with(RELEASED[0]);
    std::thread::scope(|scope| {
        for game in 1..=3_usize {
            let win = move |it| {
                folder.win(&game.to_string(), &won(GameId::Level(10 * game + it), 1, false))
            };
            scope.spawn(move || (1..=4).for_each(|it| win(it).unwrap()));
        }
    });
    assert_eq!(folder.results().as_object().unwrap().len(), 2 + 3 * 4);
}

#[test]
fn the_mark_of_help_goes_with_the_best_score() {
    let (mut progress, id) = (Progress::default(), GameId::Dealt(Mode::Counted));
    for (score, helped, marked) in
        [(5, true, true), (4, false, true), (5, false, false), (5, true, false), (6, true, true)]
    {
        progress.enter(&Win { id, best: Best { score, helped, ..Best::default() } });
        assert_eq!(progress.best(id).unwrap().helped, marked);
    }
}

#[test]
fn a_streak_is_of_days_won_on_time_and_today_does_not_break_it() {
    let day = |day: i64| Date::constant(2026, 12, 25) + jiff::Span::new().days(day);
    let mut progress = Progress::default();
    for (offset, on_time) in [(0, true), (1, true), (2, true), (3, false), (6, true), (7, true)] {
        progress.enter(&won(GameId::Daily(day(offset)), 5, on_time));
    }
    progress.enter(&won(GameId::Daily(day(1)), 9, false));
    let streaks = Vec::from_iter((-1..10).map(|offset| progress.streak(day(offset))));
    assert_eq!(streaks, [0, 1, 2, 3, 3, 0, 0, 1, 2, 2, 0]);
    assert_eq!(progress.longest_streak(), 3);
}
