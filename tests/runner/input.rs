//! Input is only input, from whatever keyboard, clipboard or terminal it comes.

use crate::sandbox::{OPENING, RUNNER, SMALL, Sandbox, eventually, frame};
use crate::terminal::Terminal;

const ASK_ATTRIBUTES: &str = "\x1b[c";
const ATTRIBUTES: &str = "\x1b[?62;22c";

fn wait_for_query(game: &Terminal, query: &str) {
    eventually("a query", || String::from_utf8_lossy(&game.bytes()).contains(query));
}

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
fn no_part_of_a_sequence_is_played_and_none_stops_the_input() {
    let sandbox = Sandbox::new(OPENING);
    let mut game = sandbox.play_plain("");
    game.send("\x1b[<0;0;0M\x1b[<0;0;0m\x1b[<32;0;65535M\x1b[M   \x1b[32;0;0M\x1b[0;0R");
    game.send("\x1b\x1b[A\x1b\x1b[<0;99;49M\x1b[?997;2n\x1b]11;rgb:00/aa/00\x07 ");
    game.wait_for_frame(&frame(OPENING, "up space"));
    // The rest of this arrow comes only when its Esc has been taken for a key.
    game.send("\x1b");
    game.wait_for_frame(&frame(OPENING, "up"));
    game.send("[A");
    game.wait_for_frame(&frame(OPENING, "up up"));
    game.send("q");
    wait_for_query(&game, ASK_ATTRIBUTES);
    game.send(ATTRIBUTES);
    assert_eq!(game.wait_for_exit(), 0);
    assert_eq!(sandbox.game(), frame(OPENING, "up up"));
}

#[test]
fn keys_round_the_reply_about_the_background_are_kept_and_the_reply_sets_the_theme() {
    let ground = |screen: &vt100::Screen| screen.cell(0, 0).unwrap().bgcolor();
    let light = ground(&Sandbox::new(OPENING).play("--theme light").screen());
    let sandbox = Sandbox::new(OPENING);
    let mut game = sandbox.launch("--theme auto", (80, 24));
    wait_for_query(&game, "\x1b]11;?");
    game.send(&format!("c\x1b]11;rgb:ffff/ffff/ffff\x07l{ATTRIBUTES} "));
    game.wait_for("f4, holds f4");
    assert_eq!(ground(&game.screen()), light);
}

#[test]
fn mouse_reports_that_are_on_their_way_at_the_end_do_not_reach_the_shell() {
    let mut sandbox = Sandbox::new(OPENING);
    sandbox.set("RUNNER", RUNNER);
    let line = r#""$RUNNER" --plain --state state.txt; echo next; read line; echo "<$line>""#;
    let mut shell = sandbox.spawn(&["sh", "-c", line], (100, 50));
    shell.wait_for_frame(OPENING);
    assert_eq!(shell.screen().mouse_protocol_mode(), vt100::MouseProtocolMode::ButtonMotion);
    shell.send("\x1b[<0;99;49Mq");
    wait_for_query(&shell, ASK_ATTRIBUTES);
    assert_eq!(shell.screen().mouse_protocol_mode(), vt100::MouseProtocolMode::None);
    shell.send(&format!("\x1b[<32;98;49M\x1b[<0;98;49m{ATTRIBUTES}"));
    shell.wait_for("next");
    shell.send("typed\n");
    shell.wait_for("<typed>");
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
