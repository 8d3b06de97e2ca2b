//! The workshop's commands on real files, with the real cargo.

use std::fs;
use std::os::unix::fs::{PermissionsExt, symlink};

use crate::sandbox::{RUNNER, Ran, SMALL, Sandbox, eventually, frame};

/// Of its legal swaps, `c1-c2` clears red and `c4-c3` does not.
const PUZZLE: &str =
    "R R G\nB Y R\nG G B\nY B G\n> rules: saga\n> refill: off\n> moves: 1\n> goal: R 3\n";

#[test]
fn check_lists_the_goals_and_warns_on_standard_error() {
    let sandbox = Sandbox::new(PUZZLE.replace("R 3", "R 3, cherries 2"));
    for command in ["check", "check state.txt", "check --compiler-only state.txt"] {
        let ran = sandbox.run(command);
        assert!(
            ran.error.contains("warning: the goal `cherries 2` cannot be met"),
            "{}",
            ran.error
        );
        assert!(ran.error.contains("state.txt:8:14"), "{}", ran.error);
        assert!(ran.succeeds().ends_with("keys to play: 0\ngoals: R 3, cherries 2\n"));
    }
}

#[test]
fn two_commands_mend_and_prove_many_files_and_go_on_after_a_bad_one() {
    let sandbox = Sandbox::new("");
    let level =
        |solution: &str| format!("{PUZZLE}{solution}// grade: easy\n").replace('\n', "\r\n");
    sandbox.write("good.txt", level("> solution: c2-c1\n"));
    sandbox.write("real/lost.txt", level("> solution: a1-a2\n"));
    sandbox.write("real/lost.txt.draft", "mine");
    sandbox.write("new.txt", level(""));
    sandbox.write("bad.txt", "R G\n");
    sandbox.write("hopeless.txt", PUZZLE.replace("R 3", "R 4"));
    symlink("real/lost.txt", sandbox.path("lost.txt")).unwrap();
    fs::set_permissions(sandbox.path("new.txt"), fs::Permissions::from_mode(0o640)).unwrap();

    let proved = sandbox.run("prove lost.txt bad.txt good.txt new.txt");
    assert_eq!(
        (proved.status, proved.out.as_str()),
        (1, "good.txt: wins in 1 swap, with 60 points and 1 star\n")
    );
    let places = proved.error.lines().filter_map(|line| Some(line.split_once(": error: ")?.0));
    assert_eq!(Vec::from_iter(places), ["lost.txt:9:13", "bad.txt:1:1", "new.txt:9:15"]);

    let solved = sandbox.run("solve --write lost.txt hopeless.txt good.txt new.txt");
    assert_eq!((solved.status, solved.out.lines().count()), (4, 3), "{}", solved.error);
    assert!(solved.error.contains("hopeless.txt:8:9: error: the goal `R 4` cannot be met"));
    assert_eq!(sandbox.read("good.txt"), level("> solution: c2-c1\n"));
    for mended in ["real/lost.txt", "new.txt"] {
        assert_eq!(sandbox.read(mended), level("> solution: c1-c2\n"));
    }
    assert!(sandbox.path("lost.txt").is_symlink() && sandbox.read("real/lost.txt.draft") == "mine");
    assert_eq!(fs::metadata(sandbox.path("new.txt")).unwrap().permissions().mode() & 0o777, 0o640);
    sandbox.run("prove --compiler-only lost.txt good.txt new.txt").succeeds();
    assert_eq!(sandbox.run("solve --write bad.txt hopeless.txt").status, 1);
}

#[test]
fn rate_writes_the_stars_and_for_a_grade_the_moves_and_nothing_else() {
    let level = |lines: &str| {
        let text = format!("\u{feff}// é\n{PUZZLE}// end\n").replace("> moves: 1", lines);
        text.replace('\n', "\r\n")
    };
    let sandbox = Sandbox::new(level("> moves: 9 // many\n> stars: 1 2 3"));
    let before = sandbox.state();
    sandbox.run("rate --grade easy").fails(2, "--write");
    sandbox.run("rate --write --grade hard").fails(1, "no number of moves from 1 to 60");
    assert_eq!(sandbox.state(), before);
    let said = sandbox.run("rate --write --grade easy state.txt").succeeds();
    assert!(said.ends_with("state.txt: wrote `> moves: 1` and `> stars: 30 59 60`\n"), "{said}");
    assert_eq!(sandbox.state(), level("> moves: 1 // many\n> stars: 30 59 60"));

    sandbox.write("state.txt", PUZZLE.replace("R 3", "R 9"));
    let hopeless = sandbox.run("rate --write");
    assert!(hopeless.status == 1 && hopeless.error.contains("no stars to write"));
    assert_eq!(sandbox.state(), PUZZLE.replace("R 3", "R 9"));
}

#[test]
fn prove_takes_a_file_either_way_and_its_name_stays_one_line_of_text() {
    let level = format!("{PUZZLE}> solution: c2-c1\n");
    let sandbox = Sandbox::new(&level);
    assert!(sandbox.run("prove").succeeds().starts_with("state.txt: wins"));
    Ran::of(sandbox.command(RUNNER).arg("prove")).fails(2, "prove FILE...");
    let name = "a\x1b[2J\n\u{202e}";
    sandbox.write(name, &level);
    let proof = Ran::of(sandbox.command(RUNNER).args(["prove", name])).succeeds();
    assert!(proof.starts_with("a\\u{1b}[2J\\u{a}\\u{202e}: wins"), "{proof}");
}

#[test]
fn without_cargo_nothing_is_proved_or_written() {
    let mut sandbox = Sandbox::new(PUZZLE);
    sandbox.wrap_cargo("echo 'error: out of order' >&2; exit 101");
    for command in ["prove state.txt state.txt", "solve --write", "rate", "generate"] {
        sandbox.run(command).fails(3, "out of order");
    }
    assert_eq!(sandbox.state(), PUZZLE);
}

#[test]
fn a_search_shows_its_progress_and_builds_in_a_copy_of_the_stage_that_frames_do_not_use() {
    let mut sandbox = Sandbox::new(SMALL);
    sandbox.run("step").succeeds();
    sandbox.write("level.txt", PUZZLE);
    // It holds a search halfway, and logs what cargo compiles.
    sandbox.wrap_cargo(
        r#"for word; do case $word in */Cargo.toml) stage=${word%/*}; esac; done
           echo "$stage" >> "$SANDBOX/stages"
           if [ "$(head -n 1 "$stage/order.txt")" = rate ]; then
               echo '50 100' > "$stage/progress.txt"
               while [ ! -f "$SANDBOX/go" ]; do sleep 0.05; done
           fi
           exec "$REAL" "$@" 2>> "$SANDBOX/log""#,
    );
    let mut search = sandbox.spawn(&[RUNNER, "rate", "level.txt"], (80, 24));
    search.wait_for("[===============>              ]");
    search.wait_for("Searching, 50%");
    assert_eq!(sandbox.run("step up").succeeds(), frame(SMALL, "up"));
    sandbox.write("go", "");
    assert_eq!(search.wait_for_exit(), 0);
    eventually("the rating", || search.text().starts_with("random: "));

    let stages = sandbox.read("stages");
    assert!(stages.lines().map(|stage| stage.contains("-search-")).eq([true, false]), "{stages}");
    assert!(!sandbox.read("log").contains("meta-crush-saga"), "the engine was built again");
}
