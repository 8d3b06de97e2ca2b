//! A build that does not end can be left, says what it is waiting for, and holds up nobody else.

use std::fs;

use crate::sandbox::{OPENING, RUNNER, Ran, SMALL, Sandbox, eventually, frame};
use crate::terminal::Terminal;

/// Once there is a file `hold`, the next build starts a compiler that never ends.
fn sticking() -> Sandbox {
    let mut sandbox = Sandbox::new(OPENING);
    sandbox.wrap_cargo(
        r#"if rm "$SANDBOX/hold" 2>/dev/null; then sleep 600 & echo $! > "$SANDBOX/pid"; wait; fi
           exec "$REAL" "$@""#,
    );
    sandbox
}

fn stuck_game(sandbox: &Sandbox) -> Terminal {
    let mut game = sandbox.play_plain("--strict");
    sandbox.write("hold", "");
    game.send("l");
    wait_for_the_compilers_start(sandbox);
    game
}

fn wait_for_the_compilers_start(sandbox: &Sandbox) {
    eventually("the compiler's start", || sandbox.read("pid").ends_with('\n'));
}

fn wait_for_the_compilers_end(sandbox: &Sandbox) {
    let pid = sandbox.read("pid");
    let state = || Ran::of(sandbox.command("ps").args(["-o", "stat=", "-p", pid.trim()])).out;
    eventually("the compiler's end", || matches!(state().trim().chars().next(), None | Some('Z')));
}

#[test]
fn every_way_out_ends_the_compiler_and_keeps_the_key() {
    let ways: [fn(&mut Terminal); 4] =
        [|it| it.send("q"), |it| it.send("\x03"), |it| it.signal("HUP"), |it| it.signal("KILL")];
    for leave in ways {
        let sandbox = sticking();
        let mut game = stuck_game(&sandbox);
        eventually("the key in the file", || sandbox.game() == frame(OPENING, "right"));
        leave(&mut game);
        game.wait_for_exit();
        wait_for_the_compilers_end(&sandbox);
        assert_eq!(sandbox.game(), frame(OPENING, "right"));
    }
}

#[test]
fn so_do_a_saved_edit_and_a_new_game() {
    let sandbox = sticking();
    let game = stuck_game(&sandbox);
    sandbox.save(SMALL);
    game.wait_for_frame(&frame(SMALL, "show"));
    wait_for_the_compilers_end(&sandbox);

    let sandbox = sticking();
    let mut game = stuck_game(&sandbox);
    game.send("n");
    game.wait_for("> moves: 30");
    wait_for_the_compilers_end(&sandbox);
    game.send("u");
    game.wait_for_frame(&frame(OPENING, "right"));
}

#[test]
fn a_command_in_a_terminal_says_what_it_waits_for_and_ctrl_c_ends_its_compiler() {
    for command in ["step", "play"] {
        let sandbox = sticking();
        sandbox.write("hold", "");
        let mut terminal = sandbox.spawn(&[RUNNER, "--state", "state.txt", command], (80, 24));
        terminal.wait_for("/ Waiting for the compiler");
        terminal.wait_for("- Waiting for the compiler");
        wait_for_the_compilers_start(&sandbox);
        terminal.send("\x03");
        terminal.wait_for_exit();
        wait_for_the_compilers_end(&sandbox);
    }
}

#[test]
fn a_game_that_is_stopped_in_a_build_blocks_no_other() {
    let sandbox = sticking();
    let game = stuck_game(&sandbox);
    game.wait_for("Waiting for the compiler");
    game.signal("STOP");
    let mut other = Sandbox::without_stage(SMALL);
    other.set("XDG_CACHE_HOME", sandbox.cache());
    assert_eq!(other.run("step up").succeeds(), frame(SMALL, "up"));
    game.signal("KILL");
}

#[test]
fn a_slow_build_says_what_it_is_waiting_for() {
    let mut sandbox = Sandbox::new(OPENING);
    sandbox.wrap_cargo(r#"while [ -f "$SANDBOX/hold" ]; do sleep 0.05; done; exec "$REAL" "$@""#);
    let mut game = sandbox.play("--strict");
    sandbox.write("hold", "");
    game.send("cl");
    game.wait_for("Waiting for the compiler");
    game.wait_for("building");
    fs::remove_file(sandbox.path("hold")).unwrap();
    game.wait_for("(2 so far)");
}

#[test]
fn a_win_is_saved_though_another_game_is_stopped_with_the_progress_locked() {
    let sandbox = Sandbox::new(include_str!("../../state/levels/01-first-steps.txt"));
    sandbox.write("data/meta-crush/progress.json.lock", "");
    let lock = fs::File::open(sandbox.path("data/meta-crush/progress.json.lock")).unwrap();
    lock.lock().unwrap();
    sandbox.run("step --write a4-b4 d3-d4 e3-e4 settle").succeeds();
    assert!(sandbox.read("data/meta-crush/progress.json").contains("\"stars\": 3"));
}
