//! The play loop, seen through `--plain`.

use meta_crush_saga::engine::state::Random;

use crate::sandbox::{OPENING, SMALL, Sandbox, frame};
use crate::terminal::{DOWN, LEFT, RIGHT, UP};

#[test]
fn a_swap_cascades_by_itself_and_the_game_resumes() {
    for options in ["", "--strict", "--compiler-only", "--still"] {
        let sandbox = Sandbox::new(SMALL);
        let mut game = sandbox.play_plain(options);
        game.send(&format!("\r{UP} "));
        let settled = frame(SMALL, "b2-b1 settle");
        game.wait_for_frame(&settled);
        game.quit();
        assert_eq!(sandbox.state(), settled);
        sandbox.play_plain(options).wait_for_frame(&settled);
    }
}

#[test]
fn a_burst_of_keys_loses_none() {
    let sandbox = Sandbox::new(OPENING);
    let mut game = sandbox.play_plain("");
    game.send(&format!("{}{DOWN}", format!("{LEFT}{RIGHT}hl").repeat(300)));
    game.quit();
    assert_eq!(sandbox.state(), frame(OPENING, "down"));
}

/// Random keys, leaning towards swaps, as what is typed and what it means.
fn script(seed: u64) -> Vec<(&'static str, &'static str)> {
    let arrows = [("h", "left"), ("j", "down"), ("k", "up"), ("l", "right")];
    let (space, tick, mut random) = ((" ", "space"), (".", "tick"), Random { seed });
    let mut keys = Vec::new();
    while keys.len() < 30 {
        let arrow = arrows[random.below(4)];
        keys.extend_from_slice(
            &[space, arrow, space, tick, arrows[random.below(4)], tick][..3 + random.below(4)],
        );
        keys.extend((random.below(3) > 0).then_some(("\x1b", "deselect")));
    }
    keys
}

#[test]
fn look_ahead_and_strict_show_the_same_frames_and_leave_the_same_file() {
    let saga = "R  G- B  Y  R\nG  R+ @  B  Y~\nB  Y  R! G+ %\nR= R  G  1  B\nY  B$ R  G  G\n> rules: saga\n";
    for (seed, state) in [(1, OPENING), (2, saga), (3, saga)] {
        for options in ["", "--strict"] {
            let sandbox = Sandbox::new(state);
            let mut game = sandbox.play_plain(options);
            // Paused, the ticks are keys like any other, and every frame can be checked.
            game.send("p");
            let mut expected = frame(state, "show");
            for (typed, key) in script(seed) {
                expected = frame(&expected, key);
                game.send(typed);
                game.wait_for_frame(&expected);
            }
            game.quit();
            assert_eq!(sandbox.game(), expected);
            assert!(
                !expected.contains("> moves: 27") && !expected.contains("> moves: 30"),
                "no swap was made"
            );
        }
    }
}

#[test]
fn keys_that_outrun_the_compiler_leave_the_same_file() {
    for seed in 4..8 {
        let (typed, keys): (String, Vec<_>) =
            script(seed).into_iter().filter(|key| key.1 != "deselect").unzip();
        let sandbox = Sandbox::new(OPENING);
        let mut game = sandbox.play_plain("");
        game.send(&format!("p{typed}"));
        game.quit();
        assert_eq!(sandbox.game(), frame(OPENING, &keys.join(" ")));
    }
}

#[test]
fn a_key_is_answered_from_the_reel_while_the_compiler_is_held_up() {
    let mut sandbox = Sandbox::new(OPENING);
    // Only the first build ever ends.
    sandbox.wrap_cargo(r#"mkdir "$SANDBOX/built" 2>/dev/null || sleep 600; exec "$REAL" "$@""#);
    let mut game = sandbox.play_plain("");
    game.send("p k ");
    game.wait_for_frame(&frame(OPENING, "e4-e3"));
    game.quit();
}

#[test]
fn the_end_is_announced_and_a_new_game_can_be_undone() {
    let state = format!("{SMALL}> moves: 1\n");
    let sandbox = Sandbox::new(&state);
    let mut game = sandbox.play_plain("");
    game.send(" k ");
    game.wait_for("Game over: out of moves. n new game");
    game.send("n");
    game.wait_for("> moves: 30");
    game.send("u");
    game.wait_for_frame(&frame(&state, "b2-b1 settle"));
}

#[test]
fn undo_and_redo_outlive_a_restart() {
    let sandbox = Sandbox::new(OPENING);
    let mut game = sandbox.play_plain("");
    game.send(" k ");
    game.wait_for("> moves: 26");
    game.send("u");
    game.wait_for_frame(OPENING);
    game.quit();
    assert_eq!(sandbox.state(), OPENING);
    assert!(sandbox.run("replay --verify").succeeds().starts_with(OPENING));

    let mut game = sandbox.play_plain("");
    game.send("u");
    game.wait_for("Nothing to undo");
    game.send("U");
    game.wait_for_frame(&frame(OPENING, "e4-e3 settle"));
    game.quit();
    assert!(sandbox.run("replay --verify").succeeds().contains("> moves: 26"));

    let mut replay = sandbox.launch("replay --plain", (100, 50));
    replay.wait_for("End of the replay");
    replay.wait_for_frame(&frame(OPENING, "e4-e3 settle"));
    replay.send("q");
    assert_eq!(replay.wait_for_exit(), 0);
}

#[test]
fn a_second_runner_is_told_and_one_on_another_file_is_not_disturbed() {
    let (one, mut other) = (Sandbox::new(OPENING), Sandbox::without_stage(SMALL));
    other.set("XDG_CACHE_HOME", one.cache());
    let (mut first, mut second) = (one.play_plain("--strict"), other.play_plain("--strict"));
    one.run("step --write").fails(3, "in use by another meta-crush");
    let mut late = one.launch("", (200, 24));
    assert_eq!(late.wait_for_exit(), 3);
    first.send("hhhk");
    second.send("jjll");
    first.wait_for_frame(&frame(OPENING, "b3"));
    second.wait_for_frame(&frame(SMALL, "d4"));
}

#[test]
fn a_cascade_that_will_not_settle_still_ticks_and_takes_arrows() {
    let state = ("R ".repeat(26) + "\n").repeat(26) + "> rules: saga\n> colours: 3\n";
    let sandbox = Sandbox::new(&state);
    let mut game = sandbox.launch("--plain --strict", (140, 60));
    game.wait_for("> moves: ");
    game.send("p ");
    game.wait_for("the board is still moving after");
    game.send("hh");
    game.quit();
    let cursor_line = sandbox.game().lines().find(|line| line.contains('(')).unwrap().to_owned();
    assert_eq!(cursor_line.find('('), Some(2 + 5 * 11), "{cursor_line}");
}
