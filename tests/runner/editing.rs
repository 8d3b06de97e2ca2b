//! Editing the state file while the game runs.

use std::fs;

use crate::sandbox::{OPENING, SMALL, Sandbox, eventually, frame};

#[test]
fn a_save_is_shown_whether_it_writes_in_place_or_renames() {
    let sandbox = Sandbox::new(OPENING);
    let game = sandbox.play_plain("");
    sandbox.write("state.txt", SMALL);
    game.wait_for_frame(&frame(SMALL, "show"));
    sandbox.write("new.txt", OPENING);
    fs::rename(sandbox.path("new.txt"), sandbox.path("state.txt")).unwrap();
    game.wait_for_frame(OPENING);
}

#[test]
fn a_bad_save_shows_its_refusal_beside_the_last_frame_and_waits() {
    let sandbox = Sandbox::new(OPENING);
    let mut game = sandbox.play("");
    let bad = SMALL.replace("Y B Y Y", "Y B \x1b[2J Y");
    sandbox.save(&bad);
    game.wait_for("state.txt:3:5");
    game.wait_for(r"Y B \u{1b}[2J Y");
    assert!(game.text().contains("9,009"));
    game.send("ll ");
    game.quit();
    assert_eq!(sandbox.state(), bad);
}

#[test]
fn what_was_typed_is_kept_and_r_restarts_from_it() {
    let typed = format!("// my case\n{SMALL}");
    let sandbox = Sandbox::new(&typed);
    let mut game = sandbox.play_plain("");
    assert_eq!(sandbox.state(), typed);
    game.send(" k ");
    sandbox.wait_for_state(&frame(SMALL, "b2-b1 settle"));
    game.quit();
    assert_eq!(sandbox.read("state.txt.kept-1"), typed);

    let mut game = sandbox.play_plain("");
    game.send("r");
    game.wait_for_frame(&frame(SMALL, "show"));
    sandbox.wait_for_state(&typed);
}

#[test]
fn an_edit_wins_over_a_frame_in_flight() {
    let mut sandbox = Sandbox::new(OPENING);
    sandbox.wrap_cargo(
        r#"[ -f "$SANDBOX/edit" ] && mv "$SANDBOX/edit" "$SANDBOX/state.txt"; exec "$REAL" "$@""#,
    );
    let mut game = sandbox.play_plain("--strict");
    sandbox.write("edit", SMALL);
    game.send("l");
    game.wait_for_frame(&frame(SMALL, "show"));
    game.quit();
    assert_eq!(sandbox.state(), SMALL);
}

#[test]
fn a_symbolic_link_stays_one() {
    let sandbox = Sandbox::new("");
    sandbox.write("elsewhere/real.txt", OPENING);
    fs::remove_file(sandbox.path("state.txt")).unwrap();
    std::os::unix::fs::symlink("elsewhere/real.txt", sandbox.path("state.txt")).unwrap();
    let mut game = sandbox.play_plain("");
    game.send("l");
    eventually("the key's frame", || sandbox.read("elsewhere/real.txt") == frame(OPENING, "right"));
    sandbox.write("elsewhere/real.txt", SMALL);
    game.wait_for_frame(&frame(SMALL, "show"));
    assert!(sandbox.path("state.txt").is_symlink());
}

#[test]
fn a_save_that_replaces_the_link_itself_is_followed() {
    let sandbox = Sandbox::new(OPENING);
    fs::rename(sandbox.path("state.txt"), sandbox.path("real.txt")).unwrap();
    std::os::unix::fs::symlink("real.txt", sandbox.path("state.txt")).unwrap();
    let game = sandbox.play_plain("");
    sandbox.write("new.txt", SMALL);
    fs::rename(sandbox.path("new.txt"), sandbox.path("state.txt")).unwrap();
    game.wait_for_frame(&frame(SMALL, "show"));
}

#[test]
fn the_game_goes_on_when_an_unreadable_file_comes_back_unchanged() {
    let sandbox = Sandbox::new(OPENING);
    let mut game = sandbox.play_plain("");
    fs::rename(sandbox.path("state.txt"), sandbox.path("away.txt")).unwrap();
    fs::create_dir(sandbox.path("state.txt")).unwrap();
    game.wait_for("this is a folder");
    fs::remove_dir(sandbox.path("state.txt")).unwrap();
    fs::rename(sandbox.path("away.txt"), sandbox.path("state.txt")).unwrap();
    game.wait_until("no refusal", |screen| crate::terminal::text(screen) == OPENING);
    game.send("l");
    game.wait_for_frame(&frame(OPENING, "right"));
}

#[test]
fn after_a_bad_save_undo_returns_to_the_game_and_redo_skips_nothing() {
    let sandbox = Sandbox::new(OPENING);
    let mut game = sandbox.play_plain("");
    let swapped = frame(OPENING, "e4-e3 settle");
    game.send(" k ");
    sandbox.wait_for_state(&swapped);
    for (key, wanted) in [("u", swapped.as_str()), ("u", OPENING), ("U", &swapped)] {
        if wanted != OPENING {
            sandbox.save("a typo");
            game.wait_for("error: ");
        }
        game.send(key);
        sandbox.wait_for_state(wanted);
        game.wait_until("the frame alone", |screen| crate::terminal::text(screen) == wanted);
    }
    assert_eq!(sandbox.read("state.txt.kept-1"), "a typo");
}

#[test]
fn a_file_put_back_between_launches_begins_a_game_of_its_own() {
    let sandbox = Sandbox::new(OPENING);
    sandbox.run("step --write e4-e3 settle").succeeds();
    sandbox.write("state.txt", OPENING);
    sandbox.run("step --write d4-d5 settle").succeeds();
    for (number, swap) in [(1, "e4-e3"), (2, "d4-d5")] {
        let verified = sandbox.run(&format!("replay --verify state.txt.replays/000{number}.txt"));
        assert!(verified.succeeds().starts_with(&frame(OPENING, &format!("{swap} settle"))));
    }
}

#[test]
fn a_save_stops_the_bot() {
    let sandbox = Sandbox::new(OPENING);
    let mut game = sandbox.play_plain("");
    game.send("a");
    game.wait_for("The bot is playing");
    sandbox.save(SMALL);
    game.wait_until("the edit alone", |screen| {
        crate::terminal::text(screen) == frame(SMALL, "show")
    });
}
