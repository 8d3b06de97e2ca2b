//! The files in `tests/released/`, which an earlier release saved, open whole and play on alike.

use std::fs;
use std::path::Path;

use crate::sandbox::{PACKAGE, Sandbox, frame};

const GAMES: [(&str, u64); 4] =
    [("classic", 9_061), ("level-16", 12_540), ("level-30", 22_480), ("endless", 4_260)];

fn released(name: &str) -> String {
    fs::read_to_string(Path::new(PACKAGE).join("tests/released/0.1.0").join(name)).unwrap()
}

/// The game with all its side files, and the progress of a player who has won levels 1 and 3.
fn restored(game: &str) -> Sandbox {
    let sandbox = Sandbox::new("");
    for suffix in ["", ".history", ".lock", ".replays/0001.txt"] {
        sandbox.write(&format!("state.txt{suffix}"), released(&format!("{game}.txt{suffix}")));
    }
    sandbox.write("data/meta-crush/progress.json", released("progress.json"));
    sandbox
}

/// The stars and the best score that `levels` lists.
fn earned(sandbox: &Sandbox, level: usize) -> String {
    let list = sandbox.run("levels").succeeds();
    list.lines().nth(level).unwrap()[29..43].split_whitespace().collect::<Vec<_>>().join(" ")
}

#[test]
fn a_game_in_mid_cascade_reads_back_and_settles_to_the_same_frame() {
    for (game, _) in GAMES {
        let sandbox = restored(game);
        assert_eq!(sandbox.run("step show").succeeds(), sandbox.state());
        assert_eq!(sandbox.run("step settle").succeeds(), released(&format!("{game}.settled")));
    }
}

#[test]
fn a_recording_still_reaches_its_claim() {
    for (game, claim) in GAMES {
        let verdict = restored(game).run("replay --verify").succeeds();
        assert!(verdict.ends_with(&format!("to {claim}, as claimed\n")), "{game}: {verdict}");
    }
}

#[test]
fn the_history_still_undoes_redoes_restarts_and_extends_its_recording() {
    let history: serde_json::Value = released("level-16.txt.history").parse().unwrap();
    let moment = |index: usize| history["moments"][index]["frame"].as_str().unwrap();
    let (sandbox, settled) = (restored("level-16"), released("level-16.settled"));
    let mut game = sandbox.play_plain("");
    game.wait_for_frame(&settled);
    for (key, wanted) in [("u", moment(2)), ("u", moment(1)), ("UU", &settled)] {
        game.send(key);
        game.wait_for_frame(wanted);
    }
    game.send("r");
    game.wait_for_frame(&frame(
        history["moments"][0]["cause"]["start"]["origin"].as_str().unwrap(),
        "show",
    ));
    game.quit();
    let recording = sandbox.read("state.txt.replays/0001.txt");
    assert!(recording.contains("> input: e5-e6 c6-c7 h6-h7 settle\n"), "{recording}");
    assert!(!sandbox.path("state.txt.kept-1").exists(), "the game was taken for a person's text");
}

#[test]
fn a_level_saved_in_mid_game_counts_when_it_is_won_and_the_old_stars_stay() {
    let sandbox = restored("level-16");
    assert_eq!(earned(&sandbox, 16), "- -");
    sandbox.run("step --write e6-f6 e6-f6 f4-f5 e5-e6 settle").succeeds();
    assert!(earned(&sandbox, 16).starts_with("*** "));
    assert_eq!([1, 3].map(|level| earned(&sandbox, level)), ["*** 50080", "*** 84700"]);
}

#[test]
fn an_endless_game_and_a_level_are_known_for_what_they_are() {
    restored("endless").play("").wait_for("Moves endless");
    restored("level-30").play("").wait_for("The crown");
}
