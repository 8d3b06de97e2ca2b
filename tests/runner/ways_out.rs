//! However the game ends, the terminal is restored and the file holds a whole game.

use std::io::Read;

use portable_pty::{PtyPair, PtySize, native_pty_system};

use crate::sandbox::{OPENING, RUNNER, Ran, Sandbox, eventually, frame};
use crate::terminal::Terminal;

#[path = "../../src/runner/host/terminal.rs"]
pub mod runner_terminal;

#[track_caller]
fn assert_restored(terminal: &Terminal) {
    terminal.wait_until("the shell's screen", |screen| {
        let has_mouse = screen.mouse_protocol_mode() != vt100::MouseProtocolMode::None;
        !screen.alternate_screen() && !screen.hide_cursor() && !has_mouse
    });
    eventually("the shell's settings", || terminal.is_cooked());
}

#[test]
fn quit_ctrl_c_and_sigterm_save_every_key_and_restore_the_terminal() {
    let ways: [fn(&mut Terminal); 3] =
        [|it| it.send("q"), |it| it.send("\x03"), |it| it.signal("TERM")];
    for leave in ways {
        let sandbox = Sandbox::new(OPENING);
        let mut game = sandbox.play_plain("");
        assert!(!game.is_cooked());
        game.send("lk");
        game.wait_for_frame(&frame(OPENING, "f3"));
        leave(&mut game);
        assert_eq!(game.wait_for_exit(), 0);
        assert_restored(&game);
        assert_eq!(frame(&sandbox.state(), "show"), frame(OPENING, "f3"));
    }
}

#[test]
fn a_failed_write_ends_the_game_with_the_file_whole() {
    let sandbox = Sandbox::new(OPENING);
    let mut game = sandbox.play("");
    sandbox.write("state.txt.draft/in the way", "");
    game.send("l");
    assert_eq!(game.wait_for_exit(), 3);
    assert_restored(&game);
    assert!(game.text().contains("cannot write state.txt"));
    assert_eq!(sandbox.state(), OPENING);
}

#[test]
fn a_panic_restores_the_terminal() {
    if std::env::var_os("PANIC_NOW").is_some() {
        runner_terminal::take().unwrap();
        panic!("on purpose");
    }
    let mut sandbox = Sandbox::without_stage("");
    sandbox.set("PANIC_NOW", "1");
    sandbox.set("RUST_BACKTRACE", "0");
    let this = std::env::current_exe().unwrap();
    let mut child =
        sandbox.spawn(&[this.to_str().unwrap(), "--nocapture", "a_panic_restores"], (80, 24));
    assert_eq!(child.wait_for_exit(), 101);
    assert_restored(&child);
    assert!(child.text().contains("on purpose"));
}

#[test]
fn after_kill_9_the_next_launch_goes_on() {
    let sandbox = Sandbox::new(OPENING);
    let mut game = sandbox.play_plain("");
    game.send("p k ");
    let swapped = frame(OPENING, "e4-e3");
    eventually("the keys in the file", || frame(&sandbox.state(), "show") == swapped);
    game.signal("KILL");
    game.wait_for_exit();

    let mut game = sandbox.play_plain("");
    game.wait_for_frame(&frame(OPENING, "e4-e3 settle"));
    game.send("u");
    game.wait_for_frame(OPENING);
    assert!(!sandbox.path("state.txt.kept-1").exists());
}

#[test]
fn a_terminal_that_closes_is_a_way_to_quit() {
    let sandbox = Sandbox::new(OPENING);
    let PtyPair { master: terminal, slave } =
        native_pty_system().openpty(PtySize::default()).unwrap();
    let mut game = slave
        .spawn_command(sandbox.in_terminal(&[RUNNER, "--plain", "--state", "state.txt"]))
        .unwrap();
    let (mut screen, mut byte) = (Vec::new(), [0]);
    let mut output = terminal.try_clone_reader().unwrap();
    while !screen.ends_with(b"moves:") {
        output.read_exact(&mut byte).unwrap();
        screen.extend(byte);
    }
    drop((output, terminal, slave));
    assert_eq!((game.wait().unwrap().exit_code(), sandbox.state().as_str()), (0, OPENING));
}

/// The game as a job of an interactive shell, which has `pid` from it.
fn in_a_shell(sandbox: &mut Sandbox) -> Terminal {
    sandbox.set("RUNNER", RUNNER);
    sandbox.set("PS1", "$ ");
    sandbox.script("game", r#"echo $$ > pid; exec "$RUNNER" --plain --state state.txt"#);
    let mut shell = sandbox.spawn(&["bash", "--norc", "--noediting", "-i"], (100, 50));
    shell.send("set -b; ./game\n");
    shell.wait_for_frame(OPENING);
    shell
}

#[test]
fn ctrl_z_and_the_signal_suspend_and_fg_resumes() {
    for by_key in [true, false] {
        let mut sandbox = Sandbox::new(OPENING);
        let mut shell = in_a_shell(&mut sandbox);
        match by_key {
            true => shell.send("\x1a"),
            false => {
                _ = Ran::of(sandbox.command("sh").args(["-c", "kill -s TSTP $(cat pid)"]))
                    .succeeds()
            }
        }
        shell.wait_for("Stopped");
        assert_restored(&shell);
        shell.send("fg\n");
        shell.wait_for_frame(OPENING);
        shell.send("l");
        shell.wait_for_frame(&frame(OPENING, "right"));
        shell.send("q");
        shell.wait_for("Stopped");
        assert_restored(&shell);
    }
}

#[test]
fn a_suspended_game_stops_again_after_bg_and_ends_at_kill() {
    let mut sandbox = Sandbox::new(OPENING);
    let mut shell = in_a_shell(&mut sandbox);
    shell.send("l\x1a");
    shell.wait_for("Stopped");
    shell.send("bg\n");
    shell.wait_until("a second stop", |screen| screen.contents().matches("Stopped").count() > 1);
    shell.send("kill %1\n");
    shell.wait_for("Done");
    assert_restored(&shell);
    assert_eq!(sandbox.game(), frame(OPENING, "right"));
}
