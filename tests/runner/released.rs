//! The files in `tests/released/`, which earlier releases saved, open whole and play on alike.

use std::fs;
use std::path::Path;

use crate::sandbox::{PACKAGE, Sandbox, frame};

/// Each with the claim of its recording.
const GAMES: [(&str, u64); 7] = [
    ("0.1.0/classic", 9_061),
    ("0.1.0/level-16", 12_540),
    ("0.1.0/level-30", 22_480),
    ("0.1.0/endless", 4_260),
    ("0.2.0/classic", 495),
    ("0.2.0/level-41", 1_740),
    ("0.2.0/endless", 1_200),
];
const DATA: &str = "data/meta-crush";

fn released(name: &str) -> String {
    fs::read_to_string(Path::new(PACKAGE).join("tests/released").join(name)).unwrap()
}

/// The game with all its side files, and its release's progress.
fn restored(game: &str) -> Sandbox {
    let (sandbox, release) = (Sandbox::new(""), &game[..5]);
    for suffix in ["", ".history", ".lock", ".replays/0001.txt"] {
        sandbox.write(&format!("state.txt{suffix}"), released(&format!("{game}.txt{suffix}")));
    }
    sandbox.write(&format!("{DATA}/progress.json"), released(&format!("{release}/progress.json")));
    sandbox
}

/// The stars and the best score that `levels` lists.
fn earned(sandbox: &Sandbox, level: usize) -> String {
    let list = sandbox.run("levels").succeeds();
    list.lines().nth(level).unwrap()[29..43].split_whitespace().collect::<Vec<_>>().join(" ")
}

fn best(sandbox: &Sandbox, id: &str) -> serde_json::Value {
    let progress: serde_json::Value =
        sandbox.read(&format!("{DATA}/progress.json")).parse().unwrap();
    progress["results"][id].clone()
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
    let history: serde_json::Value = released("0.1.0/level-16.txt.history").parse().unwrap();
    let moment = |index: usize| history["moments"][index]["frame"].as_str().unwrap();
    let (sandbox, settled) = (restored("0.1.0/level-16"), released("0.1.0/level-16.settled"));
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
fn a_level_saved_in_mid_game_counts_if_its_history_has_the_opening_and_the_old_stars_stay() {
    let keys = "step --write e6-f6 e6-f6 f4-f5 e5-e6 settle";
    let sandbox = restored("0.1.0/level-16");
    assert_eq!(earned(&sandbox, 16), "- -");
    sandbox.run(keys).succeeds();
    assert!(earned(&sandbox, 16).starts_with("*** "));
    assert_eq!([1, 3].map(|level| earned(&sandbox, level)), ["*** 50080", "*** 84700"]);

    let sandbox = restored("0.1.0/level-16");
    fs::remove_file(sandbox.path("state.txt.history")).unwrap();
    assert!(sandbox.run(keys).succeeds().contains("> status: won"));
    assert_eq!(earned(&sandbox, 16), "- -");

    let sandbox = restored("0.2.0/level-41");
    sandbox.run("step --write f2-f3 a6-b6 c4-c5 f5-f6").succeeds();
    assert_eq!(best(&sandbox, "saga-41")["helped"], true);
}

#[test]
fn a_level_that_was_saved_unchanged_in_mid_game_or_killed_a_swap_behind_still_counts() {
    let history: serde_json::Value = released("0.1.0/level-16.txt.history").parse().unwrap();
    let before_last = history["moments"][2]["frame"].as_str().unwrap();
    let mut saved_again = history.clone();
    let start = serde_json::json!({"start": {"origin": format!("{before_last}\n")}});
    let moment = serde_json::json!({"cause": start, "frame": before_last, "settled": true});
    saved_again["moments"].as_array_mut().unwrap().insert(3, moment);
    saved_again["done"] = (history["done"].as_u64().unwrap() + 1).into();

    let (unchanged, behind) = (restored("0.1.0/level-16"), restored("0.1.0/level-16"));
    unchanged.write("state.txt.history", saved_again.to_string());
    behind.write("state.txt", format!("{before_last}> input: h6-h7\n"));
    for sandbox in [unchanged, behind] {
        sandbox.run("step --write e6-f6 e6-f6 f4-f5 e5-e6 settle").succeeds();
        assert!(earned(&sandbox, 16).starts_with("*** "));
        let recording = sandbox.read("state.txt.replays/0001.txt");
        assert!(recording.contains("> input: e5-e6 c6-c7 h6-h7 e6-f6 "), "{recording}");
    }
}

#[test]
fn a_dealt_game_goes_on_counting() {
    for (game, keys, id) in [
        ("0.2.0/classic", "d4-e4 c3-c4 settle", "classic"),
        ("0.2.0/endless", "settle", "endless"),
        ("0.1.0/endless", "settle", "endless"),
    ] {
        let sandbox = restored(game);
        fs::remove_file(sandbox.path(&format!("{DATA}/progress.json"))).unwrap();
        let end = sandbox.run(&format!("step --write {keys}")).succeeds();
        assert!(end.contains(&format!("> score: {}\n", best(&sandbox, id)["score"])), "{game}");
    }
}

#[test]
fn an_endless_game_and_a_level_are_known_for_what_they_are() {
    restored("0.1.0/endless").play("").wait_for("Moves endless");
    restored("0.1.0/level-30").play("").wait_for("The crown");
    let sandbox = Sandbox::new("");
    sandbox.run("new --rules saga --moves 600000000").succeeds();
    sandbox.launch("", (120, 24)).wait_for("Moves 600,000,000");
}

#[test]
fn own_levels_daily_results_shares_and_the_configuration_carry_over() {
    let sandbox = restored("0.2.0/classic");
    for name in ["levels/mine.txt", "daily/2026-12-28.txt", "daily/2026-12-28-won-97920.txt"] {
        sandbox.write(&format!("{DATA}/{name}"), released(&format!("0.2.0/{name}")));
    }
    sandbox.configure(&released("0.2.0/config.toml"));
    let list = sandbox.run("levels").succeeds();
    assert!(Vec::from_iter(list.split_whitespace()).join(" ").contains("mine * 87060"), "{list}");
    let verified = sandbox.run(&format!("replay --verify {DATA}/daily/2026-12-28-won-97920.txt"));
    assert!(verified.succeeds().contains("to 97920, as claimed"));
    let mut game = sandbox.play("");
    game.send("o");
    game.wait_for("Motion               ◂ off ▸");
}
