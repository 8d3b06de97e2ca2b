//! Levels, progress, hints and the solver.

use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;

use crate::sandbox::{OPENING, PACKAGE, Sandbox, eventually, frame};

const NEARLY_WON: &str = "R G R
B R Y
G Y B
> rules: saga
> level: 1
> goal: R 3
> refill: off
> moves: 2
> stars: 10 20 9000
";
const PROGRESS: &str = "data/meta-crush/progress.json";

/// One swap from a win of level 1, which is space, down and space.
fn level_one_nearly_won() -> Sandbox {
    let sandbox = Sandbox::new("");
    sandbox.run("new --level 1").succeeds();
    sandbox.run("step --write a4-b4 d3-d4 settle e3").succeeds();
    sandbox
}

#[test]
fn a_players_own_level_leaves_the_progress_alone() {
    let sandbox = Sandbox::new(NEARLY_WON);
    assert!(sandbox.run("step --write b2-b1 settle").succeeds().contains("> status: won"));
    assert_eq!(sandbox.read(PROGRESS), "");
}

fn first_level(sandbox: &Sandbox) -> Vec<String> {
    let list = sandbox.run("levels").succeeds();
    let files = fs::read_dir(format!("{PACKAGE}/state/levels")).unwrap().count();
    assert_eq!(list.lines().take_while(|line| !line.is_empty()).count(), 1 + files);
    list.lines().nth(1).unwrap().split_whitespace().map(String::from).collect()
}

#[test]
fn a_win_is_stored_and_leads_to_the_next_level() {
    let sandbox = level_one_nearly_won();
    let mut game = sandbox.play("");
    game.send("i");
    game.wait_for("Hint: swap ");
    game.send(" j  ");
    game.wait_for("53,440 points   New best!");
    game.wait_for("and a hint or an undo");
    game.send("\r");
    game.wait_for("Level 2: ");
    game.send("s");
    game.send("h");
    game.wait_for("★★★ 53,440");
    game.send("ll\r");
    game.wait_for("Level 3: ");
    game.send("se");
    game.wait_for("Moves endless");
    game.quit();
    assert!(
        sandbox.state().contains("> moves: 1000000000")
            && sandbox.state().contains("> mode: endless")
    );
    assert_eq!(first_level(&sandbox)[3..5], ["***", "53440"]);
    assert_eq!(sandbox.run("levels").succeeds().matches("(best with help)\n").count(), 1);
}

#[test]
fn the_bots_win_is_not_the_players_even_if_a_later_command_finishes_it() {
    let sandbox = level_one_nearly_won();
    sandbox.run("step --write auto auto auto").succeeds();
    sandbox.write("state.txt", sandbox.state() + "\n");
    assert!(sandbox.run("step --write settle").succeeds().contains("> status: won"));
    assert_eq!(first_level(&sandbox)[3..5], ["-", "-"]);
}

#[test]
fn a_win_outlives_a_kill_in_its_last_cascade_and_whatever_replaces_the_game() {
    let sandbox = level_one_nearly_won();
    let mut game = sandbox.play_plain("");
    game.send("p j ");
    eventually("the last swap", || frame(&sandbox.state(), "settle").contains("> status: won"));
    eventually("the result", || sandbox.read(PROGRESS).contains("53440"));
    assert!(!game.text().contains("status"));
    game.signal("KILL");
    game.wait_for_exit();
    sandbox.run("new").succeeds();
    assert_eq!(first_level(&sandbox)[3..5], ["***", "53440"]);
}

#[test]
fn a_changed_copy_of_a_level_or_a_typed_grid_earns_nothing() {
    let (sandbox, level) =
        (Sandbox::new(""), include_str!("../../state/levels/01-first-steps.txt"));
    sandbox
        .write("copy.txt", level.replace("moves: 19", "moves: 999").replace("> id: saga-01\n", ""));
    sandbox.run("new --from copy.txt").succeeds();
    assert!(
        sandbox.run("step --write a4-b4 d3-d4 e3-e4 settle").succeeds().contains("> status: won")
    );
    assert_eq!(sandbox.read(PROGRESS), "");
}

#[test]
fn a_win_that_cannot_be_stored_is_kept_and_said_and_goes_in_when_it_can() {
    let (sandbox, empty) = (level_one_nearly_won(), r#"{"version": 3, "results": {}}"#);
    let set_mode =
        |mode| fs::set_permissions(sandbox.path(PROGRESS), Permissions::from_mode(mode)).unwrap();
    sandbox.write(PROGRESS, empty);
    set_mode(0o444);
    let mut game = sandbox.play_plain("");
    game.send("p j ");
    game.wait_for("read-only");
    game.send("q");
    assert_eq!((game.wait_for_exit(), sandbox.read(PROGRESS).as_str()), (3, empty));
    assert_eq!(first_level(&sandbox)[3..5], ["***", "53440"]);

    let game = sandbox.play_plain("");
    set_mode(0o644);
    eventually("the result", || sandbox.read(PROGRESS).contains("53440"));
    game.quit();
}

#[test]
fn a_read_only_file_is_left_alone_and_named() {
    let (sandbox, config) = (Sandbox::new(OPENING), "config/meta-crush/config.toml");
    let before = sandbox.read(config);
    for name in [config, "state.txt"] {
        fs::set_permissions(sandbox.path(name), Permissions::from_mode(0o444)).unwrap();
    }
    sandbox.run("step --write up").fails(3, "cannot write state.txt: it is read-only");
    let mut game = sandbox.launch("", (250, 24));
    game.wait_for("Moves");
    game.send("ol");
    game.wait_for("config.toml: it is read-only");
    assert_eq!((sandbox.read(config), sandbox.state().as_str()), (before, OPENING));
}

#[test]
fn a_loss_offers_a_retry() {
    let state = NEARLY_WON.replace("R 3", "R 9");
    let sandbox = Sandbox::new(&state);
    let mut game = sandbox.play_plain("");
    game.send(" k ");
    game.wait_for("r retry");
    game.send("r");
    game.wait_for_frame(&frame(&state, "show"));
    assert_eq!(sandbox.read(PROGRESS), "");
}

#[test]
fn progress_of_format_1_is_read() {
    let sandbox = Sandbox::new("");
    sandbox.write(PROGRESS, r#"{"version": 1, "levels": {"1": {"stars": 3, "score": 12345}}}"#);
    assert_eq!(first_level(&sandbox)[3..5], ["***", "12345"]);
}

#[test]
fn history_of_format_1_is_read() {
    let (before, after) = (frame(NEARLY_WON, "show"), frame(NEARLY_WON, "b2-b1 settle"));
    let sandbox = Sandbox::new(&after);
    let moments = format!(
        r#"[{{"cause": {{"start": {{"origin": {before:?}, "recording": 1}}}}, "frame": {before:?}, "settled": true}},
            {{"cause": {{"swap": "b2-b1"}}, "frame": {after:?}, "settled": true}}]"#
    );
    sandbox.write(
        "state.txt.history",
        format!(r#"{{"version": 1, "moments": {moments}, "done": 2}}"#),
    );
    let mut game = sandbox.play_plain("");
    game.send("uu");
    game.wait_for_frame(&before);
}

#[test]
fn damaged_progress_is_set_aside_and_newer_progress_left_alone() {
    let sandbox = level_one_nearly_won();
    sandbox.write(PROGRESS, "{\"version\": 1, \"lev");
    let ran = sandbox.run("step --write e3-e4 settle");
    assert!(ran.error.contains("progress.json.damaged-1"), "{}", ran.error);
    assert_eq!(sandbox.read(&format!("{PROGRESS}.damaged-1")), "{\"version\": 1, \"lev");
    assert_eq!(first_level(&sandbox)[3], "***");

    sandbox.write(PROGRESS, r#"{"version": 4, "levels": []}"#);
    sandbox.run("levels").fails(3, "newer release");
    assert_eq!(sandbox.read(PROGRESS), r#"{"version": 4, "levels": []}"#);
}

#[test]
fn a_hint_is_the_swap_that_auto_plays_and_a_dead_board_has_none() {
    let sandbox = Sandbox::new("");
    let level = sandbox.run("new --level 5").succeeds();
    let hinted = sandbox.run("step hint").succeeds();
    let hint = hinted.lines().find_map(|line| line.strip_prefix("> hint: ")).unwrap();
    assert_eq!(sandbox.run("step auto").succeeds(), frame(&level, hint));
    assert_eq!(frame(&hinted, "show"), hinted);

    let dead = "R G B\nB Y R\nG R Y\n";
    sandbox.write("state.txt", dead);
    assert_eq!(sandbox.run("step hint auto").succeeds(), frame(dead, "show"));
}

#[test]
fn solve_prints_winning_keys_or_says_that_it_found_none() {
    let sandbox = Sandbox::new(NEARLY_WON);
    let keys = sandbox.run("solve").succeeds();
    assert!(frame(NEARLY_WON, &keys).contains("> status: won"));
    sandbox.write("state.txt", NEARLY_WON.replace("R 3", "R 9"));
    sandbox.run("solve").fails(4, "no winning line found within");
}

#[test]
fn a_winning_swap_that_waits_in_the_file_is_earned_when_new_replaces_it() {
    let sandbox = level_one_nearly_won();
    sandbox.write("state.txt", sandbox.state() + "> input: e3-e4\n");
    sandbox.run("new --level 2").succeeds();
    assert!(first_level(&sandbox).contains(&"53440".into()));
}
