//! Input is only input, from whatever keyboard, clipboard or terminal it comes.

use crate::sandbox::{OPENING, RUNNER, SMALL, Sandbox, frame};

fn pasted(text: &str) -> String {
    format!("\x1b[200~{}\x1b[201~", text.replace('\n', "\r"))
}

#[test]
fn a_pasted_board_is_loaded_and_other_text_is_not_played() {
    let sandbox = Sandbox::new(OPENING);
    let mut game = sandbox.play_plain("");
    assert!(game.screen().bracketed_paste());
    game.send(&format!("l{}", pasted("cargo run\n")));
    game.wait_for("The pasted text was ignored: there is no board here");
    game.wait_for_frame(&frame(OPENING, "right"));
    game.send(&pasted(SMALL));
    game.wait_for_frame(&frame(SMALL, "show"));
    sandbox.wait_for_state(SMALL);
    game.send("u");
    game.wait_for_frame(&frame(OPENING, "right"));
    game.send("q");
    game.wait_for_exit();
    assert!(!game.screen().bracketed_paste());
}

#[test]
fn letters_work_under_caps_lock_and_in_cyrillic_and_other_alphabets_get_a_note() {
    let sandbox = Sandbox::new(OPENING);
    let mut game = sandbox.play_plain("");
    game.send("LLKрОо");
    game.wait_for_frame(&frame(OPENING, "right right up left down down"));
    game.send("U");
    game.wait_for("With Caps Lock on");
    game.send("λ");
    game.wait_for("switch your keyboard's layout");
    game.send("й");
    assert_eq!(game.wait_for_exit(), 0);
}

#[test]
fn a_mouse_report_from_outside_the_screen_does_nothing() {
    let sandbox = Sandbox::new(OPENING);
    let mut game = sandbox.play_plain("");
    game.send("\x1b[<0;0;0M\x1b[<0;0;0m\x1b[<32;0;65535M\x1b[M   \x1b[32;0;0M\x1b[0;0Rl");
    game.wait_for_frame(&frame(OPENING, "right"));
    game.quit();
}

#[test]
fn an_escape_sequence_in_a_bad_argument_is_shown_and_not_obeyed() {
    let title = "\x1b]0;owned\x07";
    for arguments in
        [&[title][..], &["new", "--size", title], &["step", title], &["--state", title, "check"]]
    {
        let sandbox = Sandbox::new(OPENING);
        let mut terminal = sandbox.spawn(&[&[RUNNER], arguments].concat(), (200, 24));
        assert_ne!(terminal.wait_for_exit(), 0);
        let printed = String::from_utf8(terminal.bytes()).unwrap();
        assert!(printed.contains("\\u{1b}]0") && !printed.contains("\x1b]"), "{printed:?}");
    }
}

#[test]
fn a_dumb_terminal_gets_one_frame_below_another_and_no_escape_sequence() {
    let mut sandbox = Sandbox::new(SMALL);
    sandbox.set("TERM", "dumb");
    let mut game = sandbox.launch("", (80, 100));
    game.wait_for(&frame(SMALL, "show"));
    game.send(" k ");
    game.wait_for(&frame(SMALL, "b2-b1 settle"));
    game.send("q");
    assert_eq!(game.wait_for_exit(), 0);
    assert!(!game.bytes().contains(&0x1b) && game.is_cooked());
}
