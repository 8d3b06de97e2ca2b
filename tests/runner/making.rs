//! `play FILE`, the user's own levels and the daily level, with the real disk and terminal.

use std::fs;

use crate::sandbox::{OPENING, PACKAGE, RUNNER, Ran, Sandbox, eventually, frame};

/// Won by `b2-b1`, which is space, up and space.
const LEVEL: &str = "R G R\nB R Y\nG Y B\n> rules: saga\n> goal: R 3\n> refill: off\n> moves: 2\n";
const DATA: &str = "data/meta-crush";

fn listed(sandbox: &Sandbox, folder: &str) -> Vec<String> {
    let name = |entry: fs::DirEntry| entry.file_name().into_string().unwrap();
    let mut names = Vec::from_iter(fs::read_dir(sandbox.path(folder)).unwrap().flatten().map(name));
    names.sort();
    names
}

#[test]
fn each_save_of_a_played_file_restarts_it_and_nothing_is_written() {
    let sandbox = Sandbox::new(OPENING);
    let level = format!("{LEVEL}> id: saga-01\n");
    sandbox.write("work/mine.txt", &level);
    let before = listed(&sandbox, "");
    let mut game = sandbox.play_plain("play --strict work/mine.txt");
    for again in ["retry", "the same text"] {
        game.send(" k ");
        game.wait_for("You won!");
        if again == "retry" {
            game.send("r")
        } else {
            sandbox.write("work/mine.txt", &level)
        }
        game.wait_for_frame(&frame(&level, "show"));
    }
    sandbox.write("work/mine.txt", level.replace("goal", "gaol"));
    game.wait_for("work/mine.txt:5:3");

    let mended = level.replace("moves: 2", "moves: 9");
    let utf16 = format!("\u{feff}{}", mended.replace('\n', "\r\n"));
    let utf16 = Vec::from_iter(utf16.encode_utf16().flat_map(u16::to_le_bytes));
    sandbox.write("work/new", &utf16);
    fs::rename(sandbox.path("work/new"), sandbox.path("work/mine.txt")).unwrap();
    game.wait_for_frame(&frame(&mended, "show"));
    game.send(" k ");
    game.wait_for("You won!");
    game.quit();
    assert_eq!(fs::read(sandbox.path("work/mine.txt")).unwrap(), utf16);
    assert_eq!((listed(&sandbox, "work"), listed(&sandbox, "")), (vec!["mine.txt".into()], before));
    assert_eq!(sandbox.state(), OPENING);
}

#[test]
fn a_missing_file_or_an_impossible_day_is_a_clear_error() {
    let sandbox = Sandbox::new(OPENING);
    sandbox.run("play none.txt").fails(1, "there is no such file\n --> none.txt:1:1");
    for day in ["2026-02-30", "26-1-5", "today"] {
        sandbox.run(&format!("new --daily {day}")).fails(2, "YYYY-MM-DD");
    }
    assert_eq!(sandbox.state(), OPENING);
}

#[test]
fn a_level_in_the_named_folder_is_played_from_the_map_and_its_stars_are_listed() {
    let sandbox = Sandbox::new(OPENING);
    let (list, folder) = (sandbox.run("levels").succeeds(), sandbox.path(DATA).join("levels"));
    assert!(list.ends_with(&format!(" {}\n", folder.display())) && folder.is_dir(), "{list}");
    let mut game = sandbox.play("");
    sandbox.write(&format!("{DATA}/levels/bad.txt"), LEVEL.replace("goal", "gaol"));
    sandbox.write(&format!("{DATA}/levels/Gifts/a\x1b[2J.txt"), LEVEL);
    game.send("s");
    game.wait_for("▸ 1 ◂");
    game.send(&"j".repeat(99));
    game.wait_for("Gifts");
    game.send("j\r");
    game.wait_for("In 2 moves");
    game.send("\r k ");
    game.wait_for("New best!");
    game.quit();

    let list = sandbox.run("levels").succeeds();
    let words = Vec::from_iter(list.split_whitespace()).join(" ");
    assert!(words.contains("Yours: bad refused: bad.txt:5:3: "), "{list}");
    assert!(words.contains("Gifts: a\\u{1b}[2J *"), "{list}");
    assert_eq!(listed(&sandbox, &format!("{DATA}/levels")), ["Gifts", "bad.txt"]);
}

#[test]
fn a_days_level_is_made_once_and_the_card_of_its_win_verifies() {
    // A Monday, whose level is the quickest to make.
    const DAY: &str = "2024-01-01";
    let sandbox = Sandbox::new("");
    sandbox.run(&format!("new --daily {DAY}")).succeeds();
    let level = sandbox.read(&format!("{DATA}/daily/{DAY}.txt"));
    assert!(level.contains(&format!("> id: daily-{DAY}\n")) && sandbox.state() == level);
    let lines = level.lines().filter_map(|line| line.strip_prefix("> solution:"));
    let solution = String::from_iter(lines);
    let won = sandbox.run(&format!("step --write {solution} settle"));
    let score = won.out.lines().find_map(|line| line.strip_prefix("> score: ")).unwrap();
    let file = format!("{DATA}/daily/{DAY}-won-{score}.txt");
    assert_eq!(won.error, sandbox.read(&file));
    assert!(sandbox.run(&format!("replay --verify {file}")).succeeds().contains(score));

    let mut game = sandbox.play("");
    game.send("y");
    let proof = won.error.lines().last().unwrap();
    game.wait_for(&format!("\n{proof}\n"));
    eventually("the mouse to be let go", || {
        game.screen().mouse_protocol_mode() == vt100::MouseProtocolMode::None
    });
    game.send("y");
    game.wait_for("Sent to the clipboard");
    eventually("the copy", || String::from_utf8_lossy(&game.bytes()).contains("\x1b]52;c;"));
    game.send(&format!("\x1b[200~Look:\r> {}\x1b[201~", proof.to_uppercase()));
    game.wait_until("the verdict", |it| {
        it.contents().contains("A shared win") && it.contents().contains(score)
    });
    game.send("q");
    game.wait_for_exit();
    game.wait_for(proof);

    sandbox.write(&format!("{DATA}/daily/{DAY}.txt"), format!("// kept\n{level}"));
    sandbox.run(&format!("new --daily {DAY}")).succeeds();
    assert!(sandbox.state().starts_with("// kept\n"));
}

#[test]
fn the_card_in_the_manual_verifies_from_standard_input() {
    let sandbox = Sandbox::new("");
    let mut verify = sandbox.command(RUNNER);
    verify
        .args(["replay", "--verify", "-"])
        .stdin(fs::File::open(format!("{PACKAGE}/docs/playing.md")).unwrap());
    let verdict = Ran::of(&mut verify).succeeds();
    assert!(verdict.contains("wins in 6 swaps, with 97920 points and 3 stars"), "{verdict}");
}
