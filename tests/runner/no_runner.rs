//! The two loops that need no runner, each in a copy of the package.

use std::fs;
use std::path::{Path, PathBuf};

use crate::sandbox::{OPENING, Ran, SMALL, Sandbox, copy_package, eventually, frame, kept};
use crate::terminal::{Terminal, UP, text};

/// Whatever a user does to warnings, the frame is one, and the loop goes on after it.
const LOOP: &str = "export RUSTFLAGS=-Dwarnings CARGO_BUILD_WARNINGS=allow
    while cargo saga; do :; done";

fn package(name: &str) -> (PathBuf, PathBuf) {
    let package = kept(name);
    let _ = fs::remove_dir_all(package.join("state"));
    copy_package(&package);
    let state = package.join("state/current_state.txt");
    fs::write(&state, SMALL).unwrap();
    (package, state)
}

fn shell(sandbox: &mut Sandbox, package: &Path, line: &str) -> Terminal {
    sandbox.set("PACKAGE", package);
    sandbox.spawn(&["bash", "-c", &format!("cd \"$PACKAGE\" && {line}")], (100, 40))
}

/// The compiler indents what it shows.
fn wait_for_frame(terminal: &Terminal, frame: &str) {
    let trimmed =
        |text: &str| text.lines().map(|line| line.trim().to_owned() + "\n").collect::<String>();
    terminal.wait_until(frame, |screen| trimmed(&text(screen)).contains(&trimmed(frame)));
}

#[test]
#[ignore = "builds a copy of the package; `.ci/run` runs it"]
fn a_loop_of_one_cargo_command_is_a_whole_game() {
    let (mut sandbox, (package, state)) = (Sandbox::new(""), package("no runner"));
    let mut game = shell(&mut sandbox, &package, LOOP);
    wait_for_frame(&game, &frame(SMALL, "show"));
    game.send("\x1b[200~a q\x1b[201~");
    game.wait_for("pasted text is skipped");
    game.send(&format!(" {UP} "));
    let settled = frame(SMALL, "b2-b1 settle");
    wait_for_frame(&game, &settled);
    game.send("q");
    game.wait_for_exit();
    assert!(game.is_cooked() && !game.screen().bracketed_paste());
    assert_eq!(fs::read_to_string(&state).unwrap(), settled);
    assert_eq!(fs::read_to_string(package.join("state/current_state.txt.kept-1")).unwrap(), SMALL);
    fs::copy(package.join("state/current_state.txt.replays/0001.txt"), sandbox.path("game.txt"))
        .unwrap();
    assert!(sandbox.run("replay --verify game.txt").succeeds().starts_with(&settled));

    // A bad file is shown, not an error, and the loop goes on once it is mended.
    fs::write(&state, "R G B\nG Q R\nB R G\n").unwrap();
    let mut game = shell(&mut sandbox, &package, LOOP);
    game.wait_for("`Q` is not a gem");
    fs::write(&state, OPENING).unwrap();
    game.send("x");
    wait_for_frame(&game, OPENING);
    game.send("q");
    game.wait_for_exit();

    // Without the opt-in, a build in a terminal neither waits nor writes.
    fs::write(&state, SMALL).unwrap();
    let check =
        "RUSTFLAGS=-Dwarnings cargo check --no-default-features --target-dir target/no-runner";
    assert_eq!(shell(&mut sandbox, &package, check).wait_for_exit(), 0);
    // Nor does one with the opt-in and no terminal.
    if cfg!(target_os = "linux") {
        Ran::of(
            sandbox
                .command("setsid")
                .args(["-w", "cargo", "saga"])
                .env("RUSTFLAGS", "-Dwarnings")
                .current_dir(&package),
        )
        .fails(101, "needs a terminal");
    }
    assert_eq!(fs::read_to_string(&state).unwrap(), SMALL);

    fits_the_usual_terminal_with_its_warning_in_view(&package, &state);

    fs::write(package.join("src/renderer/output.rs"), "compile_error!(\"a real error\");").unwrap();
    let mut game = shell(&mut sandbox, &package, LOOP);
    game.wait_for_exit();
    assert!(game.is_cooked() && game.text().contains("a real error"));
}

/// No test of its own, which would build the package once more.
fn fits_the_usual_terminal_with_its_warning_in_view(package: &Path, state: &Path) {
    const CROWN: &str = include_str!("../../state/levels/30-the-crown.txt");
    let mut sandbox = Sandbox::new("");
    sandbox.set("PACKAGE", package);
    for start in [OPENING, CROWN] {
        fs::write(state, start).unwrap();
        let line = format!("cd \"$PACKAGE\" && {LOOP}");
        let mut game = sandbox.spawn(&["bash", "-c", &line], (80, 24));
        game.wait_for("q quits");
        game.send("i");
        game.wait_for("> hint: ");
        // The next turn is listening, so cargo has printed all that it will.
        game.wait_until("the next turn", vt100::Screen::bracketed_paste);
        let shown = game.text();
        let lines = Vec::from_iter(shown.lines());
        assert!(lines[0].contains("warning: ") && lines[1].contains("Meta crush saga"), "{shown}");
        let whole = frame(start, "show");
        let rows =
            whole.lines().filter(|it| it.starts_with(" |") && it.contains(char::is_alphabetic));
        for wanted in rows.chain(["> score: ", "> moves: ", "q quits"]) {
            assert!(shown.contains(wanted), "no `{wanted}` in:\n{shown}");
        }
        game.send("q");
        game.wait_for_exit();
    }
}

#[test]
#[ignore = "builds a copy of the package; `.ci/run` runs it"]
fn the_shell_script_is_a_whole_game() {
    let (mut sandbox, (package, state)) = (Sandbox::new(""), package("shell loop"));
    fs::write(&state, OPENING).unwrap();
    let mut game = shell(&mut sandbox, &package, "scripts/loop");
    wait_for_frame(&game, OPENING);
    game.send(" k ");
    let settled = frame(OPENING, "e4-e3 settle");
    eventually("the cascade's end", || fs::read_to_string(&state).unwrap() == settled);
    game.send("q");
    assert_eq!(game.wait_for_exit(), 0);
}
